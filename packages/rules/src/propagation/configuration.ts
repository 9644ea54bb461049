import {
  type Cluster,
  CRD,
  derive,
  type Kind,
  KindMap,
  type KubeObject,
  kindOf,
  type Namespace,
  type Resource,
  type Resources,
} from "@espalier/core";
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
    const config = cluster.get(CONFIG, CONFIG_NAME);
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

/** A value that follows from the cluster's configuration and its CRDs, and outlives a change to their statuses. */
export function fromConfiguration<T>(compute: (cluster: Cluster) => T): (cluster: Cluster) => T {
  return derive([CONFIG, CRD], compute, ({ spec }: KubeObject) => spec);
}

export const configurationOf: (cluster: Cluster) => Configuration = fromConfiguration(
  (cluster) => new Configuration(cluster),
);

/** Throws while the CRDs are not synced. Call it before taking a resource for unknown. */
export function requireDefinitions(cluster: Cluster): void {
  cluster.objects(CRD);
}

export const propagatedKinds: (cluster: Cluster) => readonly Kind[] = fromConfiguration((cluster) => {
  const { active, pending } = configurationOf(cluster);
  if (pending) requireDefinitions(cluster);
  return active.map(({ kind }) => kind);
});
