import { applyPatch, createEngine, requestFor } from "espalier";
import { admitToHost, planImport, readImports } from "espalier/rules";
import { object, pod, priorityClass } from "espalier/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ControlPlane, eventually } from "./control-plane.ts";

const imports = readImports(
  parse(`
experimental:
  genericSync:
    import:
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, selector: { matchLabels: { sync-to-vcluster: "true" } } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, selector: { matchLabels: { sync-to-vcluster: "true" } } }
      - { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass }
`),
);

const KINDS = "clusterroles,clusterrolebindings,priorityclasses";
const RBAC = "rbac.authorization.k8s.io";
const labels = { "sync-to-vcluster": "true" };
const rules = [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }];

let host: ControlPlane;
let guest: ControlPlane;

beforeAll(async () => {
  host = await ControlPlane.start();
  guest = await ControlPlane.start();
});
afterAll(() => Promise.all([host?.stop(), guest?.stop()]));

/** Applies import plans until one is empty, and returns its conditions. */
async function settle() {
  for (let round = 0; round < 5; round++) {
    const { actions, conditions } = planImport({
      imports,
      host: await host.list(KINDS),
      guest: await guest.list(KINDS),
    });
    if (actions.length === 0) return conditions;
    for (const action of actions) {
      const { path, body } = requestFor(createEngine({ packs: [] }), action);
      if (action.type === "patch")
        await guest.must(["patch", action.target.kind, action.target.name, "--type=json", "-p", JSON.stringify(body)]);
      else await guest.must([action.type, "--raw", path, "-f", "-"], body);
    }
  }
  return expect.fail("the import does not settle");
}

test("an import settles, follows the host, and leaves the guest's own objects alone", async () => {
  const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { part: "true" } }] };
  await host.apply([
    object(`${RBAC}/v1`, "ClusterRole", "shared", { labels, rules }),
    object(`${RBAC}/v1`, "ClusterRole", "private", { labels: { part: "true" }, rules }),
    object(`${RBAC}/v1`, "ClusterRole", "aggregated", { labels, aggregationRule }),
    object(`${RBAC}/v1`, "ClusterRoleBinding", "shared", {
      labels,
      roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "shared" },
      subjects: [{ kind: "Group", name: "dev" }],
    }),
    priorityClass("gold", 1000),
    priorityClass("taken", 5),
  ]);
  await guest.apply(priorityClass("taken", 77));
  await eventually(async () => expect((await host.get("clusterrole", "aggregated")).rules).toEqual(rules));
  const own = await guest.get("priorityclass", "taken");

  expect(await settle()).toMatchObject([{ reason: "Clash", target: { kind: "PriorityClass", name: "taken" } }]);
  expect((await guest.get("clusterrole", "shared")).rules).toEqual(rules);
  expect((await guest.get("clusterrolebinding", "shared")).roleRef.name).toBe("shared");
  expect(await guest.get("clusterrole", "private")).toBeUndefined();
  const aggregated = await guest.get("clusterrole", "aggregated");
  expect([aggregated.rules, aggregated.aggregationRule]).toEqual([rules, undefined]);

  await host.must(["replace", "--force", "-f", "-"], priorityClass("gold", 2000));
  await host.must(["label", "clusterrole", "shared", "sync-to-vcluster-"]);
  await settle();
  expect((await guest.get("priorityclass", "gold")).value).toBe(2000);
  expect(await guest.get("clusterrole", "shared")).toBeUndefined();
  expect(await guest.get("priorityclass", "taken")).toEqual(own);
});

test("the default class moves from one import to another, which the server allows only in that order", async () => {
  await host.apply([priorityClass("z-first", 1, { globalDefault: true }), priorityClass("a-second", 2)]);
  await settle();
  await host.apply([
    priorityClass("z-first", 1, { globalDefault: false }),
    priorityClass("a-second", 2, { globalDefault: true }),
  ]);
  await settle();
  const defaults = (await guest.list("priorityclasses")).filter(({ globalDefault }) => globalDefault);
  expect(defaults.map(({ metadata }) => metadata.name)).toEqual(["a-second"]);
  await host.must(["delete", "priorityclass", "z-first", "a-second"]);
  await settle();
});

describe.each([
  { hostDefault: true, guestDefault: false, failure: "the integer value of priority (0) must not be provided" },
  { hostDefault: true, guestDefault: true, failure: "no PriorityClass with name guest-default was found" },
  { hostDefault: false, guestDefault: true, failure: "no PriorityClass with name guest-default was found" },
  { hostDefault: false, guestDefault: false, failure: undefined },
])("host default $hostDefault, guest default $guestDefault", ({ hostDefault, guestDefault, failure }) => {
  test("the host takes the guest's pod once it is patched", async () => {
    await host.apply(
      priorityClass("host-default", 700_000_000, { globalDefault: hostDefault, preemptionPolicy: "Never" }),
    );
    await guest.apply(priorityClass("guest-default", 9, { globalDefault: guestDefault }));
    const { spec } = JSON.parse(
      await guest.must(["create", "-f", "-", "--dry-run=server", "-o", "json"], pod("default/web")),
    );
    const synced = { ...pod(`default/web-${hostDefault}-${guestDefault}`), spec };

    const unpatched = await host.create(synced, "--dry-run=server");
    if (failure) expect(unpatched.stderr).toContain(failure);
    else expect(unpatched.ok).toBe(true);

    const decision = admitToHost(synced, {
      host: await host.list("priorityclasses"),
      guest: await guest.list("priorityclasses"),
    });
    const stored = JSON.parse(await host.must(["create", "-f", "-", "-o", "json"], applyPatch(synced, decision.patch)));
    expect(stored.spec.priority).toBe(hostDefault ? 700_000_000 : 0);
  });
});
