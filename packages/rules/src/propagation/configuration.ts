import {
  type Cluster,
  CRD,
  derive,
  type Kind,
  type KubeObject,
  type Namespace,
  type Resource,
  type Resources,
} from "@espalier/core";
import { KindMap, kindOf } from "@espalier/core/helpers";
import { hierarchyOf } from "../hierarchy/specs.ts";
import { CONFIG, CONFIG_NAME, CONFIG_TARGET } from "../hnc.ts";
import { ENFORCED, readClusterEntries } from "./cluster-entries.ts";
import type { EntryFault } from "./entries.ts";
import { IGNORE, locked, PROPAGATE } from "./modes.ts";
import { hasOverrides, type Overrides, readOverrides } from "./overrides.ts";
import { type ClusterEntry, Policy } from "./policy.ts";

function lockedAt(rank: number, resource: Resource): ClusterEntry {
  return { resource, setting: locked({ rank, by: CONFIG_TARGET, path: "/spec/resources" }) };
}

/** The plan writes the status all the time, and that must not undo all that follows from the spec. */
function withoutStatus({ apiVersion, kind, metadata: { name }, spec }: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name }, spec };
}

/** The cluster's HNCConfiguration, compiled. */
export class Configuration {
  readonly faults: readonly EntryFault[];
  /** Roles, RoleBindings and the good entries. */
  readonly listed: readonly Policy[];
  /** Those that some namespace may raise above `Ignore`. No other resource is watched or touched. */
  readonly active: readonly Policy[];
  /** Whether an entry may name a custom resource whose CRD has yet to be synced. */
  readonly pending: boolean;
  readonly #resources: Resources;
  readonly #policies = new KindMap<Policy>();
  readonly #overrides = new WeakMap<object, Overrides>();

  constructor(cluster: Cluster) {
    this.#resources = cluster.resources;
    const config = cluster.indexed(withoutStatus, CONFIG).get(CONFIG_NAME);
    const { entries, faults } = config ? readClusterEntries(config, this.#resources) : { entries: [], faults: [] };
    this.faults = faults;
    this.listed = [...ENFORCED.map((resource) => lockedAt(PROPAGATE, resource)), ...entries].map((entry) =>
      this.#add(entry),
    );
    this.active = this.listed.filter(({ highest }) => highest > IGNORE);
    this.pending = !cluster.isSynced(CRD) && faults.some(({ reason }) => reason === "ResourceNotFound");
  }

  activePolicy(kind: Kind): Policy | undefined {
    const policy = this.#policies.get(kind);
    return policy && policy.highest > IGNORE ? policy : undefined;
  }

  /** An unlisted resource is locked at `Ignore`. */
  policyFor(resource: Resource): Policy {
    return this.#policies.get(kindOf(resource)) ?? this.#add(lockedAt(IGNORE, resource));
  }

  overridesAt({ cluster, object }: Namespace): Overrides | undefined {
    const spec = hierarchyOf(cluster, object);
    if (!spec || !hasOverrides(spec.object)) return undefined;
    const overrides = this.#overrides.get(spec) ?? readOverrides(spec.object, this.#resources);
    this.#overrides.set(spec, overrides);
    return overrides;
  }

  #add(entry: ClusterEntry): Policy {
    const policy = new Policy(entry, (namespace, kind) => this.overridesAt(namespace)?.of(kind));
    return this.#policies.set(policy.kind, policy);
  }
}

export const configurationOf: (cluster: Cluster) => Configuration = derive((cluster) => new Configuration(cluster));

/** Throws while the CRDs are not synced. Call it before taking a resource for unknown. */
export function requireDefinitions(cluster: Cluster): void {
  cluster.objects(CRD);
}

export const propagatedKinds: (cluster: Cluster) => readonly Kind[] = derive((cluster) => {
  const { active, pending } = configurationOf(cluster);
  if (pending) requireDefinitions(cluster);
  return active.map(({ kind }) => kind);
});
