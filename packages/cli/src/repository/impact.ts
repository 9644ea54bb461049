import { type Condition, identityOf, type KubeObject, NAMESPACE, type Target, targetOf } from "@espalier/core";
import { compareText, contentOf, deepEqual, groupOf } from "@espalier/core/helpers";
import { effectiveModes, isCopy, type TenantChange, tenantChanges, tenantsOf } from "@espalier/rules";
import type { Change } from "./change.ts";
import { type GrantChange, grantChanges } from "./grants.ts";
import type { Repository } from "./repository.ts";

export interface CopyChange {
  readonly target: Target;
  /** The namespace of its source. */
  readonly from: string;
}

export interface NamespaceChange<T> {
  readonly namespace: string;
  readonly before: T;
  readonly after: T;
}

/** What a change to the manifests does, once both sides have settled. It holds no object's content. */
export interface Impact {
  readonly namespacesCreated: string[];
  /** With all that they hold. Those that are made anew, empty, are among the created ones too. */
  readonly namespacesDeleted: string[];
  readonly tenantSpecs: TenantChange[];
  readonly grants: GrantChange[];
  readonly moves: NamespaceChange<string | null>[];
  readonly tenants: NamespaceChange<string[]>[];
  readonly modes: (NamespaceChange<string> & { readonly resource: string })[];
  readonly copiesGained: CopyChange[];
  readonly copiesChanged: CopyChange[];
  readonly copiesLost: CopyChange[];
  /** Objects that a user's own pack makes. */
  readonly plannedGained: Target[];
  readonly plannedChanged: Target[];
  readonly plannedLost: Target[];
  readonly conditionsRaised: Condition[];
  readonly conditionsCleared: Condition[];
}

function originOf(copy: KubeObject): string {
  return copy.metadata.labels?.["hnc.x-k8s.io/inherited-from"] ?? "";
}

function byIdentity(objects: readonly KubeObject[]): Map<string, KubeObject> {
  const entries = objects.map((object) => [identityOf(targetOf(object)), object] as const);
  return new Map(entries.sort(([a], [b]) => compareText(a, b)));
}

function snapshotOf({ settled, engine, journal }: Repository) {
  const written = journal.flatMap(({ type, target }) => (type !== "delete" && settled.get(target)) || []);
  const isPlanned = (object: KubeObject) =>
    !isCopy(object) && object.kind !== "Namespace" && groupOf(object) !== "hnc.x-k8s.io";
  return {
    engine,
    namespaces: new Set(
      settled
        .list(NAMESPACE)
        .map(({ metadata }) => metadata.name)
        .sort(),
    ),
    copies: byIdentity(settled.list().filter(isCopy)),
    planned: byIdentity(written.filter(isPlanned)),
    settled,
    conditions: new Map(
      settled
        .conditions()
        .map(({ target, reason, message }) => [identityOf(target) + message, { target, reason, message }]),
    ),
  };
}

function onlyIn<T>(map: ReadonlyMap<string, T>, other: ReadonlyMap<string, T>): T[] {
  return [...map].filter(([key]) => !other.has(key)).map(([, value]) => value);
}

export function impactOf(base: Repository, { after: head, destroyed }: Change): Impact {
  const [was, is] = [snapshotOf(base), snapshotOf(head)];
  const kept = [...is.namespaces].filter((name) => was.namespaces.has(name) && !destroyed.has(name));
  const outlasting = new Set(kept);
  const changesIn = <T>(read: (side: typeof was, namespace: string) => T): NamespaceChange<T>[] =>
    kept
      .map((namespace) => ({ namespace, before: read(was, namespace), after: read(is, namespace) }))
      .filter(({ before, after }) => !deepEqual(before, after));
  const asChange = (copy: KubeObject) => ({ target: targetOf(copy), from: originOf(copy) });

  const modes = changesIn(({ engine }, namespace) =>
    Object.fromEntries(effectiveModes(engine, namespace).map(({ resource, mode }) => [resource, mode])),
  ).flatMap(({ namespace, before, after }) =>
    Object.keys({ ...before, ...after })
      .sort()
      .map((resource) => ({
        namespace,
        resource,
        before: before[resource] ?? "Ignore",
        after: after[resource] ?? "Ignore",
      }))
      .filter((change) => change.before !== change.after),
  );
  const differs = (object: KubeObject) => {
    const [old, now] = [was, is].map(({ settled }) => settled.get(targetOf(object)));
    return old !== undefined && now !== undefined && !deepEqual(contentOf(old), contentOf(now));
  };
  const planned = [...new Map([...was.planned, ...is.planned]).values()];
  const lacking = ({ settled }: typeof was) => planned.map(targetOf).filter((target) => !settled.get(target));

  return {
    namespacesDeleted: [...was.namespaces].filter((name) => !outlasting.has(name)),
    namespacesCreated: [...is.namespaces].filter((name) => !outlasting.has(name)),
    tenantSpecs: tenantChanges(base.engine, head.engine),
    grants: grantChanges([...was.copies.values()], [...is.copies.values()]),
    moves: changesIn(({ engine }, name) => engine.cluster.namespace(name)?.parent?.name ?? null),
    tenants: changesIn(({ engine }, name) =>
      tenantsOf(engine, name)
        .map((tenant) => tenant.name)
        .sort(),
    ),
    modes,
    copiesGained: onlyIn(is.copies, was.copies).map(asChange),
    copiesChanged: [...is.copies.values()]
      .filter((copy) => was.copies.has(identityOf(targetOf(copy))) && differs(copy))
      .map(asChange),
    copiesLost: onlyIn(was.copies, is.copies).map(asChange),
    plannedGained: lacking(was),
    plannedChanged: planned.filter(differs).map(targetOf),
    plannedLost: lacking(is),
    conditionsRaised: onlyIn(is.conditions, was.conditions),
    conditionsCleared: onlyIn(was.conditions, is.conditions),
  };
}
