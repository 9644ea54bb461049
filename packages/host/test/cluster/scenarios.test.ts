import { fileURLToPath } from "node:url";
import { describeObject, identityOf, targetOf } from "espalier";
import { builtInResources, diff } from "espalier/helpers";
import { readScenarios } from "espalier/testkit";
import { afterEach, expect, test } from "vitest";
import { comparable, differences } from "../../../testkit/src/scenarios/compare.ts";
import { startScenario } from "../../../testkit/src/scenarios/run-scenario.ts";
import { ControlPlane, eventually } from "./control-plane.ts";
import { adminRights, grant, Operator, writerRights } from "./operator.ts";

// Any scenario will do that has no `options`, no `bypass` and no ownerReference with a made-up uid.
const NAMES = process.env.ESPALIER_SCENARIOS?.split(",") ?? [
  "hnc/anchor-annotation-removed",
  "hnc/anchor-cascade-ancestor",
  "hnc/anchor-delete-nonleaf-refused",
  "hnc/conflict-shadowing",
  "hnc/copy-guarded",
  "hnc/external-root",
  "hnc/immutable-recreated",
  "confinement/orphan-halts",
  "confinement/delete-that-orphans-needs-root",
  "confinement/restore-and-replace",
  "hnc/parent-illegal",
  "hnc/tree-labels-forged",
  "differences/clash-by-namespace-label",
  "differences/immutable-copies-replaced-on-move",
  "differences/move-by-deleting-configuration",
  "differences/orphan-takeover-needs-rights",
  "overrides/clamp-by-admin-and-restore",
  "overrides/clash-by-deletion",
  "overrides/exception-globs",
  "overrides/ignore-freezes-copies",
  "overrides/old-spelling-cascading-delete",
  "overrides/question-move-would-overwrite",
  "tenancy/default-and-global-default-nested",
  "tenancy/inherited-after-move-in",
  "tenancy/nested-tenants-intersect",
  "tenancy/templates-are-judged",
];

const KINDS = "ns,hierarchyconfigurations,subns,roles,rolebindings,secrets,configmaps,netpol,pods";
const COMPARED =
  /^(Namespace|HierarchyConfiguration|SubnamespaceAnchor|Role|RoleBinding|Secret|ConfigMap|NetworkPolicy|Pod)$/;

const isScenarios = ({ kind, metadata: { name, namespace = name } }) =>
  COMPARED.test(kind) && !/^(kube-.*|default|espalier)$/.test(namespace) && !/^(kube-root-ca\.crt|test-.*)$/.test(name);

let plane: ControlPlane;
let operator: Operator;
afterEach(() => plane?.stop());

async function expectSameObjects(memory) {
  const real = new Map((await plane.list(KINDS)).filter(isScenarios).map((each) => [identityOf(targetOf(each)), each]));
  const expected = memory.list().filter(isScenarios);
  expect([...real.keys()].sort()).toEqual(expected.map((each) => identityOf(targetOf(each))).sort());
  // The record is what a move waits for, and `comparable` leaves it out.
  const recordOf = ({ metadata }) =>
    Object.entries(metadata.annotations ?? {})
      .filter(([key]) => key.startsWith("espalier/") && !key.startsWith("espalier/native"))
      .sort();
  expect(expected.map((each) => recordOf(real.get(identityOf(targetOf(each)))))).toEqual(expected.map(recordOf));
  // The real server fills in a pod's many defaults, so there a subset must do.
  const lines = expected.flatMap((each) =>
    differences(comparable(each), comparable(real.get(identityOf(targetOf(each)))), each.kind === "Pod"),
  );
  expect(lines).toEqual([]);
}

/** Gives the step's user just the step's rights, and returns the HTTP status of the write. */
async function perform({ do: verb, object, user, adminOf = [], can = [] }, memory) {
  const { name, namespace } = object.metadata;
  const checks = can.map(({ verb: allowed, group, resource, name: only }) => ({
    verbs: [allowed],
    apiGroups: [group],
    resources: [resource],
    resourceNames: only && [only],
  }));
  const namespaces = adminOf.filter((each) => memory.get({ apiVersion: "v1", kind: "Namespace", name: each }));
  const rights = user
    ? [
        ...writerRights(user),
        ...grant(user, "checks", checks),
        ...namespaces.flatMap((each) => adminRights(user, each)),
      ]
    : [];
  if (user) await plane.apply(rights);
  // The API server's authorizer hears of roles through a watch, as the operator does of everything.
  const canI = (...question) => eventually(() => plane.must(["auth", "can-i", ...question, `--as=${user}`]));
  for (const each of user ? namespaces : []) await canI("update", "hierarchyconfigurations", "-n", each);
  if (user) await canI("create", "pods");
  await operator.caughtUp();
  if (object.kind === "Pod") await eventually(() => plane.must(["get", "serviceaccount", "default", "-n", namespace]));

  const flags = ["-v=6", ...(user ? [`--as=${user}`] : []), ...(namespace ? ["-n", namespace] : [])];
  let result: { ok: boolean; stderr: string };
  if (verb === "create") result = await plane.create(object, ...flags);
  else if (verb === "delete") result = await plane.kubectl(["delete", object.kind, name, "--wait=false", ...flags]);
  else {
    const stored = await plane.get(object.kind, namespace ? `${namespace}/${name}` : name);
    const { labels, annotations, finalizers } = object.metadata;
    const kept = object.kind === "Namespace" ? { spec: stored.spec, status: stored.status } : {};
    const patch = diff(stored, {
      ...object,
      ...kept,
      metadata: { ...stored.metadata, labels, annotations, finalizers },
    });
    result = await plane.kubectl(["patch", object.kind, name, "--type=json", "-p", JSON.stringify(patch), ...flags]);
  }
  if (user) await plane.must(["delete", "--wait=false", "--ignore-not-found", "-f", "-"], rights);
  return result.ok
    ? 200
    : Number(/verb="(?:POST|PATCH|DELETE)".* status="(\d+)/.exec(result.stderr)?.[1] ?? expect.fail(result.stderr));
}

test.each(NAMES)("%s gives the same verdicts and objects on a real API server", async (name) => {
  const [{ scenario }] = readScenarios([
    fileURLToPath(new URL(`../../../rules/test/cases/${name}.yaml`, import.meta.url)),
  ]);
  const { given = [], steps } = scenario;
  const isConfig = ({ kind }) => kind === "HNCConfiguration";
  const listed = [...given, ...steps.map(({ object }) => object)]
    .filter(isConfig)
    .flatMap(({ spec }) => spec?.resources ?? []);
  const resources = [...new Set(listed.map(({ resource }) => builtInResources.named(resource)))]
    .filter((known) => known?.namespaced && !known.kind.startsWith("Role"))
    .map(({ resource }) => ({ resource }));

  plane = await ControlPlane.start();
  const memory = startScenario(scenario);
  const config = given.find(isConfig) ?? {
    apiVersion: "hnc.x-k8s.io/v1alpha2",
    kind: "HNCConfiguration",
    metadata: { name: "config" },
  };
  operator = await Operator.install(plane, { resources, given: [config, ...given.filter((each) => !isConfig(each))] });
  await eventually(() => expectSameObjects(memory));

  for (const [i, step] of steps.entries()) {
    const status = await perform(step, memory);
    const { code } = memory[step.do](step.object, step);
    expect(status, `step ${i + 1}, ${step.do} ${describeObject(step.object)}`).toBe(code);
    await eventually(() => expectSameObjects(memory), 90_000);
  }
});
