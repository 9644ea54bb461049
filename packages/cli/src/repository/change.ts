import { type Decision, identityOf, isKind, type KubeObject, NAMESPACE, targetOf } from "@espalier/core";
import { deepEqual, fieldOf, isFields } from "@espalier/core/helpers";
import { MemoryCluster } from "@espalier/testkit";
import { type Entry, keyOf, type Repository } from "./repository.ts";

/** One write on the way from the base, and what the cluster last said to it. */
export interface Step {
  readonly operation: "create" | "update" | "delete";
  readonly entry: Entry;
  readonly decision: Decision;
}

/** What applying one set of manifests over another does, with pruning. */
export interface Change {
  readonly steps: readonly Step[];
  /** The namespaces that are deleted on the way, with all that they hold. Some may be made anew. */
  readonly destroyed: ReadonlySet<string>;
  /** The newer manifests, over those of the existing objects that outlast the change. */
  readonly after: Repository;
}

interface Write {
  readonly was: Entry | undefined;
  readonly is: Entry | undefined;
}

const isAnswered = ({ allowed, code }: Decision) => allowed || code === 404;

/** Makes the change on the settled base. Like a GitOps tool it tries again until nothing more passes, so any order will do. */
export function changeFrom(base: Repository, head: Repository): Change {
  const [old, now] = [base.applied, head.applied];
  const written = [...now]
    .map(([key, is]) => ({ was: old.get(key), is }))
    .filter(({ was, is }) => !deepEqual(was?.object, is.object));
  const removed = [...old].filter(([key]) => !now.has(key)).map(([, was]) => ({ was, is: undefined }));
  if (written.length + removed.length === 0) return { steps: [], destroyed: new Set(), after: head };

  const cluster = new MemoryCluster({ ...base.options.engine, objects: base.settled.list() });
  const namespaces = cluster.list(NAMESPACE);
  const steps = new Map<Write, Step>();
  const tryEach = (writes: readonly Write[], bypass = false) =>
    writes.filter((write) => {
      const step = perform(cluster, write, bypass);
      if (!bypass) steps.set(write, step);
      return write.is ? !step.decision.allowed : !isAnswered(step.decision);
    });
  const untilStuck = (writes: readonly Write[]): readonly Write[] => {
    const left = tryEach(writes);
    return left.length > 0 && left.length < writes.length ? untilStuck(left) : left;
  };
  const stuck = untilStuck([...written, ...removed]);
  // A refused create is told by the check of the manifests, and must not drag down what rests on it.
  const isCreate = (write: Write) => steps.get(write)?.operation === "create";
  tryEach(stuck.filter(isCreate), true);
  untilStuck(stuck.filter((write) => !isCreate(write)));

  const isSame = (namespace: KubeObject) => cluster.get(targetOf(namespace))?.metadata.uid === namespace.metadata.uid;
  const destroyed = new Set(namespaces.filter((namespace) => !isSame(namespace)).map(({ metadata }) => metadata.name));
  const deleted = new Set(
    [...steps.values()]
      .filter(({ operation, decision }) => operation === "delete" && decision.allowed)
      .map(({ entry }) => keyOf(entry)),
  );
  const outlasts = (entry: Entry) => {
    const { name, namespace = isKind(entry.object, NAMESPACE) ? name : "" } = entry.object.metadata;
    return !destroyed.has(namespace) && !deleted.has(identityOf(targetOf(entry.object)));
  };
  return {
    steps: [...steps.values()],
    destroyed,
    after: head.with({ existing: [...head.existing, ...subnamespacesOf(base, head)].filter(outlasts) }),
  };
}

/** Those that the base's anchors have made exist already, so no new restriction or newer anchor can keep them from being made. */
function subnamespacesOf(base: Repository, head: Repository): Entry[] {
  return base.desired.flatMap((entry) => {
    const target = { ...NAMESPACE, name: entry.object.metadata.name };
    const isKept =
      entry.object.kind === "SubnamespaceAnchor" &&
      head.entryFor(targetOf(entry.object)) &&
      !head.entryFor(target) &&
      !base.entryFor(target);
    const object = isKept ? base.settled.get(target) : undefined;
    const { definition, definitions } = head.entryFor(targetOf(entry.object)) ?? entry;
    return object ? [{ definition, definitions, object, existing: true }] : [];
  });
}

function perform(cluster: MemoryCluster, { was, is }: Write, bypass: boolean): Step {
  const entry = (is ?? was) as Entry;
  const stored = cluster.get(targetOf(entry.object));
  if (!is) return { operation: "delete", entry, decision: cluster.delete(entry.object, { bypass }) };
  if (!stored) return { operation: "create", entry, decision: cluster.create(is.object, { bypass }) };
  return {
    operation: "update",
    entry,
    decision: cluster.update(merged(stored, was?.object, is.object) as object, { bypass }),
  };
}

/** As `kubectl apply` does, this keeps the fields that others have written. */
function merged(stored: unknown, was: unknown, is: unknown): unknown {
  const isMapNow = isFields(is) || (is === undefined && isFields(was));
  if (!isMapNow || !isFields(stored)) return is ?? (was === undefined ? stored : undefined);
  const part = (map: unknown, key: string) => (isFields(map) ? fieldOf(map, key) : undefined);
  const keys = [...new Set([...Object.keys(stored), ...Object.keys(is ?? {})])];
  const fields = keys
    .map((key) => [key, merged(part(stored, key), part(was, key), part(is, key))])
    .filter(([, value]) => value !== undefined);
  return is === undefined && fields.length === 0 ? undefined : Object.fromEntries(fields);
}
