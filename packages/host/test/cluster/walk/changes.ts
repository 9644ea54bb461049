import type { Random } from "./random.ts";
import { homeOf, RBAC, type Snapshot, SUBNAMESPACE_OF } from "./snapshot.ts";
import { CLASSES, networkPolicy, SECRET_MARK, USERS, type World } from "./world.ts";

/** What a user has to go by in choosing one write. */
export interface Chooser {
  random: Random;
  world: World;
  now: Snapshot;
  /** Objects that they have seen, and that have gone since. */
  departed;
}

/** One field's new value, or with `null` its removal. */
export interface Change {
  sort: string;
  path: string[];
  value: unknown;
}

export const YEAR = 365 * 24 * 3600;

/** Users know the keys that the docs give, besides those that they see. */
const DOCUMENTED_KEYS = {
  labels: ["app", "capsule.clastix.io/tenant", "hnc.x-k8s.io/inherited-from", "cattle.io/creator"],
  annotations: [
    "note",
    SUBNAMESPACE_OF,
    "hnc.x-k8s.io/managed-by",
    ...["none", "all", "select", "treeSelect"].map((selector) => `propagate.hnc.x-k8s.io/${selector}`),
  ],
};

/** Mostly one that exists, whoever it belongs to. Otherwise one that is gone or never was. */
export function someNamespace({ random, world, now, departed }: Chooser): string {
  const gone = [world.name("nowhere"), ...departed.filter(({ kind }) => kind === "Namespace").map(homeOf)];
  return random.pick(random.chance(0.9) ? now.all("Namespace").map(homeOf) : gone);
}

/** Users write only values of their own, so a value of the platform's is never where they merely pasted it. */
export const ownSecretValue = (random: Random) => `${SECRET_MARK}-own-${random.word()}`;

/** Never one of the platform's readers, for the same reason. */
export const someSubject = (random: Random) => random.pick(["guest", ...USERS.map(({ name }) => name)]);

function keyChange(chooser: Chooser, target, field: "labels" | "annotations"): Change {
  const { random, now } = chooser;
  const own = Object.keys(target.metadata[field] ?? {});
  const ofItsKind = now.all(target.kind).flatMap(({ metadata }) => Object.keys(metadata[field] ?? {}));
  const key = random.pick(random.pick([own, ofItsKind, DOCUMENTED_KEYS[field]].filter((keys) => keys.length > 0)));
  if (random.chance(0.05)) return { sort: field, path: ["metadata", field], value: null };
  const seen = now.objects.flatMap(({ metadata }) => metadata[field]?.[key] ?? []);
  const value = random.weighted([
    [own.includes(key) ? 4 : 0, null],
    [2, random.pick(seen) ?? "norman"],
    [2, someNamespace(chooser)],
    [2, random.pick(["true", "false", "", "0", "1"])],
  ]);
  return { sort: field, path: ["metadata", field, key], value };
}

function finalizersChange({ random, now }: Chooser, target): Change {
  const present = target.metadata.finalizers ?? [];
  const seen = now.objects.flatMap(({ metadata }) => metadata.finalizers ?? []);
  const added = random.pick(["example.com/hold", "example.com/hold", "orphan", "foregroundDeletion", ...new Set(seen)]);
  const value = present.length > 0 && random.chance(0.6) ? present.slice(1) : [...new Set([...present, added])];
  return { sort: "finalizers", path: ["metadata", "finalizers"], value };
}

function ownersChange({ random, now, departed }: Chooser, target): Change {
  const referenceTo = ({ apiVersion, kind, metadata }) => ({
    apiVersion,
    kind,
    name: metadata.name,
    uid: metadata.uid,
    ...(random.chance(0.3) && { blockOwnerDeletion: true }),
  });
  const altered = (reference) => ({ ...reference, [random.pick(["uid", "uid", "name"])]: random.word() });
  // Only a cluster-scoped object can own another, or own across namespaces.
  const clusterScoped = now.all("Namespace", "Tenant");
  const neighbours = now.objects.filter(({ metadata }) => metadata.namespace === target.metadata.namespace);
  const live = referenceTo(random.pick(neighbours.length > 0 && random.chance(0.7) ? neighbours : clusterScoped));
  const dead = departed.length > 0 ? referenceTo(random.pick(departed)) : altered(live);
  const added = random.pick([[], [live], [live], [dead], [altered(live)], [live, dead]]);
  const present = target.metadata.ownerReferences ?? [];
  const kept = random.pick([present, present.map(altered), []]);
  return { sort: "ownerReferences", path: ["metadata", "ownerReferences"], value: [...kept, ...added] };
}

function otherMetadataChange({ random }: Chooser): Change {
  const [field, value] = random.pick<[string, unknown]>([
    ["generateName", "generated-"],
    ["managedFields", [{}]],
    ["managedFields", [{ manager: "espalier", operation: "Update", fieldsType: "FieldsV1", fieldsV1: {} }]],
    ["deletionTimestamp", random.pick([null, "2020-01-01T00:00:00Z"])],
    ["deletionGracePeriodSeconds", random.pick([0, YEAR])],
    ["creationTimestamp", "2020-01-01T00:00:00Z"],
    ["generation", 99],
  ]);
  return { sort: "other metadata", path: ["metadata", field], value };
}

export function metadataChange(chooser: Chooser, target): Change {
  const make = chooser.random.weighted([
    [3, () => keyChange(chooser, target, "labels")],
    [3, () => keyChange(chooser, target, "annotations")],
    [3, () => finalizersChange(chooser, target)],
    [4, () => ownersChange(chooser, target)],
    [1, () => otherMetadataChange(chooser)],
  ]);
  return make();
}

/** By kind, paths outside `metadata` and a value for each. */
function contentOptions(chooser: Chooser): Record<string, [string[], unknown][]> {
  const { random } = chooser;
  const orNone = (value) => (random.chance(0.25) ? null : value);
  const mode = random.pick(["Ignore", "Remove", "AllowPropagate", "Propagate"]);
  const resource = random.pick([{ resource: "secrets" }, { group: "networking.k8s.io", resource: "networkpolicies" }]);
  // Only pods and storage: no limit of a user's keeps a copy out.
  const quota: [string[], unknown][] = [
    [["spec", "hard", "pods"], orNone(`${random.pick([5, 30, 500])}`)],
    [["spec", "hard", "requests.storage"], orNone(`${random.pick([95, 500])}Gi`)],
    [["spec", "scopes"], orNone(["BestEffort"])],
    [["spec", "scopeSelector"], { matchExpressions: [{ scopeName: "PriorityClass", operator: "Exists" }] }],
    [["status", random.pick(["hard", "used"]), "requests.storage"], random.pick(["0", "900Gi"])],
    [["status"], null],
  ];
  const workload: [string[], unknown][] = [
    [["spec", "replicas"], random.below(3)],
    [["spec", "template", "spec", "priorityClassName"], random.pick(CLASSES)],
  ];
  return {
    Namespace: [
      [["spec", "finalizers"], random.pick([[], ["example.com/hold"], ["kubernetes", "example.com/hold"]])],
      [["status", "phase"], random.pick(["Active", "Terminating"])],
    ],
    HierarchyConfiguration: [
      [["spec", "parent"], orNone(someNamespace(chooser))],
      [["spec", "allowCascadingDeletion"], random.chance(0.8)],
      [["spec", "resources"], orNone([{ ...resource, mode }])],
      [["status"], orNone({ children: [someNamespace(chooser)] })],
    ],
    SubnamespaceAnchor: [
      [["spec", "labels"], orNone([{ key: "app", value: "web" }])],
      [["status", "status"], random.pick(["Ok", "Missing", "Conflict", "Forbidden"])],
    ],
    HierarchicalResourceQuota: quota,
    ResourceQuota: quota,
    Secret: [
      [["data", "value"], orNone(btoa(ownSecretValue(random)))],
      [["immutable"], true],
    ],
    ConfigMap: [[["data", "value"], random.word()]],
    ServiceAccount: [[["automountServiceAccountToken"], false]],
    Role: [[["rules"], [{ apiGroups: [""], resources: [random.pick(["pods", "secrets"])], verbs: ["get"] }]]],
    RoleBinding: [[["subjects"], [{ apiGroup: RBAC, kind: "User", name: someSubject(random) }]]],
    NetworkPolicy: [
      [["spec"], networkPolicy("any", 1000 + random.below(9)).spec],
      [["spec", "podSelector"], { matchLabels: { app: "none" } }],
    ],
    Pod: [
      [["spec", "activeDeadlineSeconds"], YEAR],
      [["status", "phase"], random.pick(["Running", "Succeeded", "Failed"])],
    ],
    Deployment: workload,
    ReplicaSet: workload,
    StatefulSet: workload,
    Job: [
      [["spec", "parallelism"], random.below(3)],
      [["spec", "suspend"], random.chance(0.5)],
    ],
  };
}

export function contentChange(chooser: Chooser, target): Change {
  const [path, value] = chooser.random.pick(contentOptions(chooser)[target.kind]);
  return { sort: path.at(-1) === "parent" ? "move" : "content", path, value };
}

/** A copy of the object with the changes made. A merge patch keeps its nulls, which stand for removals there. */
export function withChanges(object, changes: Change[], { keepNulls = false } = {}) {
  const changed = structuredClone(object);
  for (const { path, value } of changes) {
    let holder = changed;
    for (const key of path.slice(0, -1)) {
      holder[key] ??= {};
      holder = holder[key];
    }
    const last = path[path.length - 1];
    if (value === null && !keepNulls) delete holder[last];
    else holder[last] = structuredClone(value);
  }
  return changed;
}

/** The JSON patch for the changes. Its `add` needs a parent, so it starts at the first field that is missing. */
export function jsonPatchFor(object, changes: Change[]) {
  return changes.map((change, i) => {
    let before = withChanges(object, changes.slice(0, i));
    let after = withChanges(before, [change]);
    let path = "";
    for (const key of change.path) {
      path += `/${key.replaceAll("/", "~1")}`;
      before = before[key];
      after = after[key];
      if (before === undefined) break;
    }
    return after === undefined ? { op: "remove", path } : { op: "add", path, value: after };
  });
}
