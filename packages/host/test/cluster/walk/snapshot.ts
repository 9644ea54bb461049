import { type ControlPlane, collectionOf, resourceOf } from "../control-plane.ts";

export const HNC = "hnc.x-k8s.io/v1alpha2";
export const RBAC = "rbac.authorization.k8s.io";
export const INHERITED_FROM = "hnc.x-k8s.io/inherited-from";
export const SUBNAMESPACE_OF = "hnc.x-k8s.io/subnamespace-of";

/** The kinds that the walk looks at. `weight` is how often users aim at one. */
export const KINDS = [
  { apiVersion: "v1", kind: "Namespace", weight: 6 },
  { apiVersion: HNC, kind: "HierarchyConfiguration", weight: 6 },
  { apiVersion: HNC, kind: "SubnamespaceAnchor", weight: 5 },
  { apiVersion: HNC, kind: "HierarchicalResourceQuota", weight: 3 },
  { apiVersion: "v1", kind: "ResourceQuota", weight: 2 },
  { apiVersion: "v1", kind: "Secret", weight: 4 },
  { apiVersion: "v1", kind: "ConfigMap", weight: 1 },
  { apiVersion: "v1", kind: "ServiceAccount", weight: 1 },
  { apiVersion: "v1", kind: "Pod", weight: 4 },
  { apiVersion: `${RBAC}/v1`, kind: "Role", weight: 1 },
  { apiVersion: `${RBAC}/v1`, kind: "RoleBinding", weight: 3 },
  { apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy", weight: 3 },
  { apiVersion: "apps/v1", kind: "Deployment", weight: 1 },
  { apiVersion: "apps/v1", kind: "ReplicaSet", weight: 1 },
  { apiVersion: "apps/v1", kind: "StatefulSet", weight: 1 },
  { apiVersion: "batch/v1", kind: "Job", weight: 1 },
  { apiVersion: "capsule.clastix.io/v1beta2", kind: "Tenant", weight: 0 },
];

/** The namespace that an object is in, or is. */
export const homeOf = ({ metadata }): string => metadata.namespace ?? metadata.name;
export const keyOf = (object) => `${object.kind} ${homeOf(object)}/${object.metadata.name}`;
export const originOf = ({ metadata }): string | undefined => metadata.labels?.[INHERITED_FROM];
export const isBeingDeleted = ({ metadata }) => metadata.deletionTimestamp !== undefined;

/** By kind, the subresources that can be written, as the API server lists them. */
export async function discoverSubresources(plane: ControlPlane) {
  const subresources = new Map<string, string[]>();
  for (const { apiVersion, kind } of KINDS) {
    const { resources } = await plane.read(apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`);
    const names = resources
      .filter(({ name }) => name.startsWith(`${resourceOf(kind)}/`))
      .filter(({ verbs }) => verbs.includes("update") || verbs.includes("create"))
      .map(({ name }) => name.split("/")[1]);
    // These open a connection to a node, or give out a credential, and store nothing.
    const storeNothing = ["attach", "exec", "portforward", "proxy", "token"];
    subresources.set(
      kind,
      names.filter((name) => !storeNothing.includes(name)),
    );
  }
  return subresources;
}

/** What the cluster admin sees of one seed's world, with the objects left in namespaces that have vanished. */
export class Snapshot {
  readonly objects;
  #byKey;

  constructor(objects) {
    this.objects = objects;
    this.#byKey = new Map(objects.map((object) => [keyOf(object), object]));
  }

  static async take(plane: ControlPlane, prefix: string) {
    const list = async ({ apiVersion, kind }) => {
      const { items } = await plane.read(collectionOf({ apiVersion, kind, metadata: {} }));
      return items.filter((item) => homeOf(item).startsWith(prefix)).map((item) => ({ apiVersion, kind, ...item }));
    };
    const lists = await Promise.all(KINDS.map(list));
    return new Snapshot(lists.flat());
  }

  all(...kinds: string[]) {
    return this.objects.filter(({ kind }) => kinds.includes(kind));
  }

  find(kind: string, home: string, name: string) {
    return this.#byKey.get(`${kind} ${home}/${name}`);
  }

  namespace(name: string) {
    return this.find("Namespace", name, name);
  }

  stateOf(name: string) {
    const namespace = this.namespace(name);
    if (!namespace) return "vanished";
    return isBeingDeleted(namespace) ? "terminating" : "live";
  }

  parentOf(name: string): string | undefined {
    const annotated = this.namespace(name)?.metadata.annotations?.[SUBNAMESPACE_OF];
    return annotated || this.find("HierarchyConfiguration", name, "hierarchy")?.spec?.parent || undefined;
  }

  /**
   * A namespace and its ancestors, nearest first. It is cut off if it is an orphan, is in or below a cycle, or hangs
   * from a terminating namespace that no longer names a parent. Then the objects do not say where it belongs.
   */
  ancestryOf(name: string) {
    const path: string[] = [];
    for (let next: string | undefined = name; next !== undefined; next = this.parentOf(next)) {
      if (path.includes(next) || !this.namespace(next)) return { path, isCutOff: true };
      path.push(next);
    }
    const highest = path[path.length - 1];
    const conditions = this.find("HierarchyConfiguration", highest, "hierarchy")?.status?.conditions ?? [];
    const isHalted = conditions.some(({ type }) => type === "ActivitiesHalted");
    return { path, isCutOff: isHalted || this.stateOf(highest) === "terminating" };
  }
}
