import { type Cluster, derive, type KubeObject, type Namespace, type Rule } from "@espalier/core";
import { type Fault, toPointer } from "@espalier/core/helpers";
import type * as z from "zod";
import type { Steps } from "./constraint.ts";
import { parseWritten, writtenIn } from "./forms/written.ts";
import { membershipsOf, TENANT } from "./membership.ts";
import { allTenants, tenantNamed } from "./tenants.ts";

// A constraint judges the values in one object. What depends on other objects, or on a namespace's place, is a
// setting: the Tenant's side is described here as data too, and the file in `settings/` adds a rule.

export interface SettingDefinition<T> {
  /** Where a Tenant keeps it, the newest spelling first. */
  readonly tenantFields: readonly Steps[];
  /** If it is a map, its fields. Any other is named as not enforced. */
  readonly within?: readonly string[];
  /** Gives nothing for a value that restricts nothing. */
  readonly schema: z.ZodType<T | undefined>;
  /** The strictest value, which one that is at fault stands for. */
  readonly whenMalformed: T;
  readonly describe: (value: T) => string;
}

/** One tenant's value. */
export interface Chosen<T> {
  readonly tenant: string;
  /** A JSON pointer into the Tenant. */
  readonly path: string;
  readonly value: T;
  readonly summary: string;
  readonly isMalformed: boolean;
}

export interface Setting<T = unknown> {
  readonly readFields: readonly Steps[];
  read(tenant: KubeObject, faults?: Fault[]): Chosen<T> | undefined;
  of(cluster: Cluster, tenant: string): Chosen<T> | undefined;
  /** Those of all a namespace's tenants, nearest first. */
  at(namespace: Namespace): Chosen<T>[];
  /** While the Tenants are not known, one may have it. */
  maySomeTenantHave(cluster: Cluster): boolean;
}

export interface Restriction {
  readonly setting: Setting;
  readonly rule: Rule;
}

export function defineSetting<T>({
  tenantFields,
  within,
  schema,
  whenMalformed,
  describe,
}: SettingDefinition<T>): Setting<T> {
  function read(tenant: KubeObject, faults: Fault[] = []): Chosen<T> | undefined {
    const written = writtenIn(tenant, tenantFields);
    const known = faults.length;
    const parsed = written && parseWritten(schema, written, faults);
    const isMalformed = faults.length > known;
    const value = isMalformed ? whenMalformed : parsed;
    if (!written || value === undefined) return undefined;
    return {
      tenant: tenant.metadata.name,
      path: toPointer(written.steps),
      value,
      summary: describe(value),
      isMalformed,
    };
  }

  const kept = new WeakMap<KubeObject, Chosen<T> | undefined>();
  function readOnce(tenant: KubeObject): Chosen<T> | undefined {
    if (!kept.has(tenant)) kept.set(tenant, read(tenant));
    return kept.get(tenant);
  }

  function of(cluster: Cluster, name: string): Chosen<T> | undefined {
    const tenant = tenantNamed(cluster, name);
    return tenant && readOnce(tenant.object);
  }

  return {
    readFields: tenantFields.flatMap((steps) => within?.map((field) => [...steps, field]) ?? [steps]),
    read,
    of,
    at: (namespace) => membershipsOf(namespace).flatMap(({ tenant }) => of(namespace.cluster, tenant) ?? []),
    maySomeTenantHave: derive(
      (cluster) => !cluster.isSynced(TENANT) || allTenants(cluster).some(({ object }) => readOnce(object)),
    ),
  };
}
