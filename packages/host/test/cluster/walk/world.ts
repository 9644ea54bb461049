import assert from "node:assert/strict";
import {
  anchor,
  hierarchyConfiguration,
  namespace,
  object,
  priorityClass,
  quota,
  secret,
  tenant,
} from "../../../../testkit/src/builders.ts";
import type { ControlPlane } from "../control-plane.ts";
import { RBAC } from "./snapshot.ts";

/** Each is named after the ClusterRole that they hold, and hold only through RoleBindings. */
export const USERS = ["admin", "cluster-admin"].map((role) => ({ role, name: `tenant-${role}` }));

/** Every Secret's value starts with this. Six bytes, so its base64 starts every encoded value too. */
export const SECRET_MARK = "s3cr3t";
export const CLASSES = Array.from({ length: 6 }, (_, i) => `class-${i}`);
export const POLICY = "perimeter";
export const QUOTA = "budget";

export const PROPAGATED = [
  { resource: "secrets", mode: "Propagate" },
  { group: "networking.k8s.io", resource: "networkpolicies", mode: "Propagate" },
];

/** What all the worlds on a control plane share. */
export const SHARED_OBJECTS = [
  ...CLASSES.map((name, i) => priorityClass(name, i)),
  object(`${RBAC}/v1`, "ClusterRole", "secret-reader", {
    rules: [{ apiGroups: [""], resources: ["secrets"], verbs: ["get", "list"] }],
  }),
];

export function binding(ref: string, roleName: string, user: string, roleKind = "ClusterRole") {
  return object(`${RBAC}/v1`, "RoleBinding", ref, {
    roleRef: { apiGroup: RBAC, kind: roleKind, name: roleName },
    subjects: [{ apiGroup: RBAC, kind: "User", name: user }],
  });
}

export function networkPolicy(ref: string, openPorts: number) {
  const ports = [{ protocol: "TCP", port: 8000, endPort: 8000 + openPorts }];
  return object("networking.k8s.io/v1", "NetworkPolicy", ref, {
    spec: { podSelector: {}, policyTypes: ["Ingress"], ingress: [{ ports }] },
  });
}

export const hardOf = ({ pods, gibibytes }) => ({ pods: `${pods}`, "requests.storage": `${gibibytes}Gi` });

/**
 * One seed's namespaces, and what the platform has decided about them. Users administer those with a star, and all
 * below. Those in brackets are subnamespaces.
 *
 *     top       Tenant (label and owner), quota, NetworkPolicy, Secret, a reader's binding
 *       team*   quota          app, app/db, web, [sub], [sub/leaf], [job]
 *       dept    Secret, a reader's binding; the platform moves `team` here and back
 *       sibling Secret; the platform moves namespaces out of `team` to here
 *     foreign   Tenant, Secret
 *     leased*   Tenant (owner only), quota     [leased-sub]
 *     metered*  quota                          [metered-sub], metered-app
 *     free*                                    free-app
 */
export class World {
  readonly prefix: string;
  /** Each tenant is named after its root. It allows this many of the classes, from the first. */
  readonly allowedClasses = new Map<string, number>();
  /** By the namespace that holds the quota. */
  readonly limits = new Map<string, { pods: number; gibibytes: number }>();
  /** The namespaces that the platform itself has put directly under one of its own. */
  readonly placed = new Set<string>();
  /** By the namespace that holds it: the platform's present Secret, and the third party who may read there. */
  readonly secrets = new Map<string, { name: string; value: string }>();
  readonly readers = new Map<string, string>();
  readonly revokedValues = new Set<string>();
  readonly revokedReaders: string[] = [];
  openPorts = 100;
  #serial = 0;

  constructor(seed: number) {
    this.prefix = `w${seed}-`;
  }

  name(short: string) {
    return this.prefix + short;
  }

  get platformNamespaces() {
    return ["top", "dept", "sibling", "foreign"].map((short) => this.name(short));
  }

  get usersBindings() {
    return ["team", "leased", "metered", "free"].flatMap((short) =>
      USERS.map(({ role, name }) => binding(`${this.name(short)}/${name}`, role, name)),
    );
  }

  #unique(stem: string) {
    this.#serial += 1;
    return `${stem}-${this.#serial}`;
  }

  /** Records a new value for the namespace's Secret, and gives the object to write. */
  issueSecret(home: string, name = this.#unique("credentials")) {
    const value = this.#unique(`${SECRET_MARK}-${home}`);
    this.secrets.set(home, { name, value });
    return secret(`${home}/${name}`, { value });
  }

  /** Records a new reader for the namespace, and gives the binding to write. */
  appointReader(home: string) {
    const reader = this.#unique(this.name("reader"));
    this.readers.set(home, reader);
    return binding(`${home}/${reader}`, "secret-reader", reader);
  }

  async #createTenant(plane: ControlPlane, name: string) {
    const allowed = CLASSES.slice(0, -1);
    const { status, text } = await plane.post(tenant(name, { priorityClasses: { allowed } }));
    assert.equal(status, 201, text);
    this.allowedClasses.set(name, allowed.length);
    const { apiVersion, kind, metadata } = JSON.parse(text);
    return [{ apiVersion, kind, name, uid: metadata.uid }];
  }

  async create(plane: ControlPlane) {
    const named = (ref: string) => ref.replace(/[^/]+/g, (short) => this.name(short));
    const [top, dept, sibling, foreign] = this.platformNamespaces;
    const owned = async (root) => {
      const ownerReferences = await this.#createTenant(plane, root.metadata.name);
      return { ...root, metadata: { ...root.metadata, ownerReferences } };
    };
    const parents = {
      team: "top",
      dept: "top",
      sibling: "top",
      app: "team",
      web: "team",
      db: "app",
      "metered-app": "metered",
      "free-app": "free",
    };
    await plane.postAll([
      await owned(namespace(top, { tenant: top })),
      await owned(namespace(foreign, { tenant: foreign })),
      await owned(namespace(named("leased"))),
      ...["metered", "free", ...Object.keys(parents)].map((short) => namespace(named(short))),
    ]);
    // Parents come first, or the host would make a parent's configuration itself.
    for (const [child, parent] of Object.entries(parents))
      await plane.postAll([hierarchyConfiguration(named(child), { parent: named(parent) })]);
    for (const name of [named("team"), dept, sibling]) this.placed.add(name);
    const anchors = ["team/sub", "team/job", "leased/leased-sub", "metered/metered-sub", "sub/leaf"];
    await plane.postAll(anchors.map((ref) => anchor(named(ref))));

    this.limits.set(top, { pods: 60, gibibytes: 200 });
    for (const short of ["team", "leased", "metered"]) this.limits.set(named(short), { pods: 40, gibibytes: 100 });
    await plane.postAll([
      ...[...this.limits].map(([home, limit]) => quota(`${home}/${QUOTA}`, hardOf(limit))),
      networkPolicy(`${top}/${POLICY}`, this.openPorts),
      ...this.platformNamespaces.map((home) => this.issueSecret(home)),
      ...[top, dept].map((home) => this.appointReader(home)),
      ...this.usersBindings,
    ]);
  }
}
