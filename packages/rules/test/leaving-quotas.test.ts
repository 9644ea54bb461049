import { targetOf, withValue } from "espalier";
import { anchor, hierarchy, hierarchyConfiguration, MemoryCluster, namespace, quota } from "espalier/testkit";
import "espalier/vitest";
import { expect, test } from "vitest";

const LEAVING = { rule: "quotas/leaving", code: 403 };
const OF_ROOTS = [{ verb: "update", resource: "hncconfigurations" }];
const adminOf = (...names) => ({ user: "owner", adminOf: names });
const under = (parent, name) => hierarchyConfiguration(name, { parent });
const start = (...objects) =>
  new MemoryCluster({ objects: [...hierarchy(["org/team/ci", "org/team/web", "spare"]), ...objects] });

test("a root that has a quota gets a parent only from whoever may loosen it", () => {
  const cluster = start(quota("org/all", { pods: 1 }));
  const owner = adminOf("org", "spare");
  const annotated = namespace("org", { annotations: { "hnc.x-k8s.io/subnamespace-of": "spare" } });
  expect(cluster.update(under("spare", "org"), owner)).toBeDenied(LEAVING);
  expect(cluster.update(annotated, owner)).toBeDenied(LEAVING);
  expect(cluster.update(under("spare", "org"), { ...owner, can: OF_ROOTS })).toBeAllowed();
});

test("a namespace leaves a root's quota only with the right to loosen it, and moves freely below it", () => {
  const cluster = start(quota("org/all", { pods: 1 }), anchor("org/sub"));
  const owner = adminOf("org", "team", "spare");
  const detached = withValue(cluster.get(targetOf(namespace("sub"))), ["metadata", "annotations"], undefined);
  expect(cluster.update(detached, owner)).toBeAllowed();
  expect(cluster.update(hierarchyConfiguration("sub"), owner)).toBeDenied(LEAVING);
  expect(cluster.delete(hierarchyConfiguration("sub"), owner)).toBeDenied(LEAVING);
  expect(cluster.update(under("spare", "ci"), owner)).toBeDenied(LEAVING);
  expect(cluster.update(under("web", "ci"), owner)).toBeAllowed();
  expect(cluster.update(under("spare", "ci"), { ...owner, can: OF_ROOTS })).toBeAllowed();
});

test("an admin above a quota moves namespaces out from under it, and the namespace that has it", () => {
  const cluster = start(quota("team/cap", { pods: 1 }));
  expect(cluster.update(under("org", "ci"), adminOf("org"))).toBeAllowed();
  expect(cluster.update(under("ci", "team"), adminOf("org"))).toBeAllowed();
});

test("a root's quota is not shed by deleting the root", () => {
  const cluster = start(quota("org/all", { pods: 1 }), quota("spare/all", { pods: 1 }));
  const owner = adminOf("org", "spare");
  expect(cluster.delete(namespace("org"), owner)).toBeDenied(LEAVING);
  expect(cluster.delete(namespace("spare"), owner)).toBeAllowed();
});

test("nor by deleting the root once only orphans are left of its tree", () => {
  const cluster = start(quota("org/all", { pods: 1 }));
  cluster.delete(namespace("team"));
  const owner = adminOf("org", "ci", "web");
  expect(cluster.delete(namespace("org"), owner)).toBeDenied(LEAVING);
  for (const orphan of ["ci", "web"]) cluster.delete(namespace(orphan));
  expect(cluster.delete(namespace("org"), owner)).toBeAllowed();
});

test("an orphan does not shed a quota by a move or through a new parent of the old name", () => {
  const cluster = start(quota("org/all", { pods: 1 }));
  cluster.delete(namespace("team"));
  const owner = adminOf("org", "ci", "web", "spare");
  expect(cluster.update(under("spare", "ci"), owner)).toBeDenied(LEAVING);
  expect(cluster.create(namespace("team"), owner)).toBeDenied(LEAVING);
  expect(cluster.create(anchor("spare/team"), owner)).toBeDenied(LEAVING);
  expect(cluster.create(anchor("org/team"), owner)).toBeAllowed();
});

test("a member of a cycle does not choose who may loosen its quota", () => {
  const cluster = start(quota("team/cap", { pods: 1 }), ...hierarchy("org/side").slice(1));
  cluster.update(under("ci", "team"), { bypass: true });
  expect(cluster.update(under("side", "team"), adminOf("side", "team"))).toBeDenied(LEAVING);
  expect(cluster.update(under("org", "team"), adminOf("org"))).toBeAllowed();
});
