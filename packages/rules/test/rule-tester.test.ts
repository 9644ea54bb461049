import { withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  pod,
  priorityClass,
  quota,
  RuleTester,
  role,
  tenant,
} from "espalier/testkit";
import "espalier/vitest";
import { expect, test } from "vitest";
import { CONSTRAINTS } from "../src/tenancy/constraints/index.ts";
import { RESTRICTIONS } from "./restrictions.ts";

// The standard packs under the tester that users get: frozen inputs, only watched kinds, and a second mutation pass.

const nothing = { allowed: [] };
const lists = {
  priorityClasses: { default: "low" },
  runtimeClasses: nothing,
  storageClasses: nothing,
  containerRegistries: { allowed: ["ok.io"] },
  ingressOptions: { allowedClasses: nothing },
};
const objects = [
  clusterConfiguration([]),
  ...hierarchy(["org/team/ci", "other", "org/busy"], { org: "oil" }),
  anchor("team/sub"),
  role("org/reader"),
  role("ci/own"),
  object("rbac.authorization.k8s.io/v1", "RoleBinding", "ci/own", { roleRef: { kind: "ClusterRole", name: "admin" } }),
  tenant("oil", lists),
  priorityClass("low", 1),
  object("v1", "PersistentVolume", "theirs", { labels: { "capsule.clastix.io/tenant": "gas" } }),
  quota("org/all", { pods: 1, secrets: 1 }),
  object("v1", "ResourceQuota", "busy/hrq.hnc.x-k8s.io"),
];
const settled = new MemoryCluster({ objects });
const stored = (kind, name) =>
  settled.list(kind).find(({ metadata }) => (metadata.namespace ?? metadata.name) === name);
const inCi = (spec) => pod("ci/web", { containers: [{ name: "app", image: "ok.io/app" }], ...spec });
const create = (written) => ({ operation: "CREATE", object: written });
const update = (oldObject, path, value) => ({
  operation: "UPDATE",
  oldObject,
  object: withValue(oldObject, path, value),
});
const unlabelled = update(stored("Namespace", "org"), ["metadata", "labels", "capsule.clastix.io/tenant"], undefined);
const deletedAnchor = withValue(
  stored("SubnamespaceAnchor", "team"),
  ["metadata", "deletionTimestamp"],
  "2025-01-01T00:00:00Z",
);

const DENIED = {
  "hierarchy/configuration": create(object("hnc.x-k8s.io/v1alpha2", "HierarchyConfiguration", "ci/other")),
  "hierarchy/namespace-labels": create(namespace("new", { labels: { "org.tree.hnc.x-k8s.io/depth": "1" } })),
  "hierarchy/namespace-annotations": update(
    stored("Namespace", "sub"),
    ["metadata", "annotations", "hnc.x-k8s.io/subnamespace-of"],
    "ci",
  ),
  "hierarchy/namespace-deletion": { operation: "DELETE", oldObject: stored("Namespace", "sub") },
  "hierarchy/finalize": {
    ...update({ ...stored("Namespace", "ci"), spec: { finalizers: ["kubernetes"] } }, ["spec"], {}),
    subResource: "finalize",
  },
  "hierarchy/anchor": create(anchor("team/other")),
  "hierarchy/anchor-state": update(deletedAnchor, ["metadata", "finalizers"], undefined),
  "hierarchy/move": create(hierarchyConfiguration("other", { parent: "gone" })),
  "hierarchy/move-rights": create(hierarchyConfiguration("other", { parent: "org" })),
  "hierarchy/last-place": update(
    stored("HierarchyConfiguration", "ci"),
    ["metadata", "annotations", "espalier/releasing"],
    "1",
  ),
  "propagation/configuration": create(clusterConfiguration([{ resource: "nothing" }])),
  "propagation/lossy-write": {
    ...update(clusterConfiguration([{ resource: "secrets", mode: "Remove", floor: "Ignore" }]), ["spec"], {}),
    options: {},
  },
  "propagation/override": create(
    hierarchyConfiguration("other", { resources: [{ resource: "pods", mode: "Propagate" }] }),
  ),
  "propagation/copy-guard": { operation: "DELETE", oldObject: stored("Role", "team") },
  "propagation/selector": create(role("org/new", [], { annotations: { "propagate.hnc.x-k8s.io/none": "maybe" } })),
  "propagation/clash": create(role("org/own")),
  "tenancy/tenant": create(tenant("gas", { priorityClasses: { allowedRegex: "(" } })),
  "tenancy/membership": unlabelled,
  "tenancy/volume": create(object("v1", "PersistentVolumeClaim", "ci/data", { spec: { volumeName: "theirs" } })),
  "tenancy/priority-class": create(inCi({ priorityClassName: "high" })),
  "tenancy/runtime-class": create(inCi({ runtimeClassName: "kata" })),
  "tenancy/storage-class": create(object("v1", "PersistentVolumeClaim", "ci/data")),
  "tenancy/ingress-class": create(object("networking.k8s.io/v1", "Ingress", "ci/web")),
  "tenancy/container-registry": create(pod("ci/web")),
  "quotas/quota": create(quota("team/all", { pods: "many" })),
  "quotas/loosening": { operation: "DELETE", oldObject: stored("HierarchicalResourceQuota", "org") },
  "quotas/leaving": create(hierarchyConfiguration("org", { parent: "other" })),
  "quotas/generated-guard": { operation: "DELETE", oldObject: stored("ResourceQuota", "ci") },
  "quotas/waiting": create(object("v1", "Secret", "busy/db")),
  "quotas/limit": {
    ...update(stored("ResourceQuota", "ci"), ["status", "used", "pods"], "2"),
    subResource: "status",
    userInfo: { username: "system:apiserver" },
  },
  "endpoints/restricted": create(
    object("v1", "Endpoints", "ci/web", { subsets: [{ addresses: [{ ip: "10.0.0.1" }] }] }),
  ),
};

/** A refusal for a missing right hides all others, so these requests come with the rights of their moves. */
const ADMIN_OF = {
  "hierarchy/namespace-annotations": ["team"],
  "hierarchy/move": ["gone"],
  "quotas/leaving": ["other"],
};

const MUTATED = [
  create(inCi()),
  create(namespace("new", { annotations: { "hnc.x-k8s.io/subnamespace-of": "team" } })),
  create(anchor("team/new")),
  update(stored("Namespace", "ci"), ["metadata"], { name: "ci" }),
  update(stored("Namespace", "sub"), ["metadata", "annotations"], undefined),
  update(stored("SubnamespaceAnchor", "team"), ["status"], undefined),
  update(stored("HNCConfiguration", "config"), ["status"], undefined),
];

const ONLY_WARN = ["hierarchy/managed-keys", "propagation/held-back", "quotas/move"];
const packs = standardPacks({ restrictedCidrs: ["10.0.0.0/8"] });

test.each(packs)("every rule of $name denies something, and its plan settles", (pack) => {
  const tester = new RuleTester({ pack, beside: packs, objects });
  for (const [rule, request] of Object.entries(DENIED).filter(([id]) => id.startsWith(`${pack.name}/`))) {
    expect(tester.admit(request, { user: "somebody", adminOf: ADMIN_OF[rule] })).toBeDenied({ rule });
  }
  expect(tester.neverDenied().filter((id) => !ONLY_WARN.includes(id) && !(id in RESTRICTIONS))).toEqual([]);
  expect(tester.plan().conditions.map(({ target }) => target.namespace)).toEqual(["busy"]);
});

test.each(MUTATED)("a second pass changes nothing in $object.kind $object.metadata.name", (request) => {
  const decision = new RuleTester({ pack: packs[0], beside: packs, objects }).admit(request);
  expect(decision).toBeAllowed();
  expect(decision.patch).not.toEqual([]);
});

test("a constraint is plain data", () => {
  expect(JSON.parse(JSON.stringify(CONSTRAINTS))).toStrictEqual(CONSTRAINTS);
});
