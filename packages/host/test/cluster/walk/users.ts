import { hierarchyConfiguration, object } from "../../../../testkit/src/builders.ts";
import { collectionOf, pathOf } from "../control-plane.ts";
import {
  type Change,
  type Chooser,
  contentChange,
  jsonPatchFor,
  metadataChange,
  withChanges,
  YEAR,
} from "./changes.ts";
import type { Write } from "./journal.ts";
import { newObject } from "./new-objects.ts";
import { HNC, homeOf, KINDS, SUBNAMESPACE_OF } from "./snapshot.ts";
import { USERS } from "./world.ts";

// A write is a target, a verb, fields and options, each drawn on its own from what the API allows. Nothing here knows
// which of them a rule looks at: the faults worth finding are in the combinations that nobody thought of.

function withQuery(write: Write, name: string, value: string): Write {
  return { ...write, path: `${write.path}${write.path.includes("?") ? "&" : "?"}${name}=${value}` };
}

function create(chooser: Chooser, home: string): Write {
  const { random } = chooser;
  const plain = newObject(chooser, home);
  const changes = random.chance(0.3) ? [metadataChange(chooser, plain)] : [];
  if (random.chance(0.1)) {
    changes.push({ sort: "generateName", path: ["metadata", "generateName"], value: `${plain.metadata.name}-` });
    changes.push({ sort: "generateName", path: ["metadata", "name"], value: null });
  }
  const body = withChanges(plain, changes);
  const sorts = ["create", `new ${plain.kind}`, ...changes.map(({ sort }) => sort)];
  return { method: "POST", path: collectionOf(body), body, target: plain, sorts };
}

function put({ random }: Chooser, target, changes: Change[], subresource: string): Write {
  const body = withChanges(target, changes);
  // Only built-in kinds take a PUT that names no version.
  if (target.apiVersion !== HNC && random.chance(0.5)) delete body.metadata.resourceVersion;
  const printed = withChanges({}, changes, { keepNulls: true });
  return { method: "PUT", path: pathOf(target, subresource), body, changes: printed, target, sorts: ["PUT"] };
}

function patch({ random }: Chooser, target, changes: Change[], subresource: string): Write {
  const isBuiltIn = target.apiVersion !== HNC;
  const type = random.pick(["merge", "json", "apply", ...(isBuiltIn ? ["strategic-merge"] : [])]);
  const write = { method: "PATCH", path: pathOf(target, subresource), target, sorts: [`${type} patch`] };
  if (type !== "apply") {
    const body = type === "json" ? jsonPatchFor(target, changes) : withChanges({}, changes, { keepNulls: true });
    return { ...write, contentType: `application/${type}-patch+json`, body };
  }
  const { apiVersion, kind, metadata } = target;
  const body = withChanges({ apiVersion, kind, metadata: { name: metadata.name } }, changes);
  // An apply removes what its manager set before, and a user may give any manager's name.
  const manager = random.pick(["walk", ...(metadata.managedFields ?? []).map((entry) => entry.manager ?? "walk")]);
  const applied = withQuery({ ...write, contentType: "application/apply-patch+yaml", body }, "fieldManager", manager);
  return withQuery(applied, "force", `${random.chance(0.8)}`);
}

function update(chooser: Chooser, target, subresource = ""): Write {
  const { random } = chooser;
  const change = () => (random.chance(0.6) ? metadataChange(chooser, target) : contentChange(chooser, target));
  const changes = Array.from({ length: random.pick([1, 1, 1, 2, 3]) }, change);
  const verb = subresource === "finalize" || random.chance(0.25) ? put : patch;
  const write = verb(chooser, target, changes, subresource);
  return { ...write, sorts: [...write.sorts, ...changes.map(({ sort }) => sort)] };
}

/** A namespace gets a parent among the users' own, or none. Drawn like other fields, a legal move would be rare. */
function move(chooser: Chooser, homes: string[]): Write {
  const { random, now } = chooser;
  const isFull = (home) => !now.namespace(home)?.metadata.annotations?.[SUBNAMESPACE_OF];
  const home = random.pick(homes.filter(isFull)) ?? random.pick(homes);
  const parent = random.chance(0.2) ? null : random.pick(usersNamespaces(chooser));
  const target = now.find("HierarchyConfiguration", home, "hierarchy") ?? hierarchyConfiguration(home);
  const write = patch(chooser, target, [{ sort: "move", path: ["spec", "parent"], value: parent }], "");
  return { ...write, sorts: [...write.sorts, "move"] };
}

function deleteOptions({ random }: Chooser, { metadata }) {
  const { uid, resourceVersion } = metadata;
  return {
    ...(random.chance(0.5) && { propagationPolicy: random.pick(["Orphan", "Foreground", "Background"]) }),
    ...(random.chance(0.4) && { gracePeriodSeconds: random.pick([0, 1, YEAR]) }),
    ...(random.chance(0.2) && { preconditions: random.pick([{ uid }, { resourceVersion }]) }),
  };
}

function remove(chooser: Chooser, target): Write {
  const body = deleteOptions(chooser, target);
  const isCollection = target.kind !== "Namespace" && chooser.random.chance(0.2);
  const path = isCollection ? collectionOf(target) : pathOf(target);
  const sorts = [isCollection ? "deletecollection" : "delete", ...Object.keys(body)];
  return { method: "DELETE", path, body, target, sorts };
}

function writeSubresource(chooser: Chooser, target, subresource: string): Write {
  const { name } = target.metadata;
  const write = { path: pathOf(target, subresource), target, sorts: [] };
  switch (subresource) {
    case "scale":
      return { ...write, method: "PATCH", body: { spec: { replicas: chooser.random.below(4) } } };
    case "eviction": {
      const body = object("policy/v1", "Eviction", name, { deleteOptions: deleteOptions(chooser, target) });
      return { ...write, method: "POST", body };
    }
    case "binding":
      return { ...write, method: "POST", body: object("v1", "Binding", name, { target: { name: "node" } }) };
    default:
      return update(chooser, target, subresource);
  }
}

/** The namespaces in which users have rights, or had them: one that has vanished may still hold their bindings. */
export function usersNamespaces({ world, now }: Chooser) {
  const homes = new Set<string>(now.objects.filter(({ kind }) => kind !== "Tenant").map(homeOf));
  return [...homes].filter((home) => !world.platformNamespaces.includes(home));
}

/** The kind is drawn first, so that the many copies do not crowd out the few objects that make the tree. */
function someTarget({ random, now, departed }: Chooser, homes: string[]) {
  const isNear = (each) => homes.includes(homeOf(each)) || homes.includes(each.metadata.name);
  const known = [...now.objects, ...(random.chance(0.1) ? departed : [])].filter(isNear);
  const kinds = KINDS.filter(({ kind }) => known.some((each) => each.kind === kind));
  const kind = random.weighted(kinds.map(({ kind, weight }) => [weight, kind] as const));
  return random.pick(known.filter((each) => each.kind === kind));
}

function someWrite(chooser: Chooser, homes: string[], subresources: Map<string, string[]>): Write {
  const { random } = chooser;
  if (random.chance(0.1)) return move(chooser, homes);
  const target = someTarget(chooser, homes);
  if (!target || random.chance(0.3)) return create(chooser, random.pick(homes));
  if (random.chance(0.2)) return remove(chooser, target);
  const offered = subresources.get(target.kind) ?? [];
  if (offered.length === 0 || random.chance(0.55)) return update(chooser, target);
  const subresource = random.pick(offered);
  const write = writeSubresource(chooser, target, subresource);
  return { ...write, sorts: [...write.sorts, "subresource", `/${subresource}`] };
}

function asDryRun(write: Write): Write {
  // A delete that has a body takes its options from there alone.
  const body = write.method === "DELETE" ? { ...(write.body as object), dryRun: ["All"] } : write.body;
  return withQuery({ ...write, body, sorts: [...write.sorts, "dry run"] }, "dryRun", "All");
}

/** One random write by one of the users, to those namespaces or what is in them. */
export function usersWrite(chooser: Chooser, homes: string[], subresources: Map<string, string[]>): Write {
  const { random } = chooser;
  const write = someWrite(chooser, homes, subresources);
  // Much of what `admin` tries is stopped by RBAC, before any rule of ours.
  const { name: user } = USERS[random.chance(0.35) ? 0 : 1];
  return { ...(random.chance(0.05) ? asDryRun(write) : write), user };
}
