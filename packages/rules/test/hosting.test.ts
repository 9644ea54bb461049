import { createEngine, valueAt } from "espalier";
import { crds, nativeInstallation, requiredPermissions, standardPacks, webhookRules } from "espalier/rules";
import { clusterConfiguration } from "espalier/testkit";
import { expect, test } from "vitest";

const config = clusterConfiguration([
  { resource: "secrets" },
  { resource: "configmaps", mode: "Remove" },
  { resource: "services", mode: "Ignore" },
]);
const engine = createEngine({ packs: standardPacks(), objects: [config] });

test("permissions follow the configuration, have no wildcard, and each has a reason", () => {
  const permissions = requiredPermissions(engine);
  const verbsOn = (resource) =>
    permissions.filter(({ resources }) => resources.includes(resource)).flatMap(({ verbs }) => verbs);
  expect(["secrets", "configmaps", "services", "pods", "clusterroles", "tenants"].map(verbsOn)).toEqual([
    ["list", "watch", "create", "patch", "delete"],
    ["list", "watch", "patch", "delete"],
    [],
    [],
    ["bind"],
    ["list", "watch", "patch"],
  ]);
  expect(verbsOn("roles")).toEqual(expect.arrayContaining(["escalate", "bind"]));
  expect(JSON.stringify(permissions)).not.toContain("*");
  expect(permissions.filter(({ reason }) => !reason)).toEqual([]);
});

test("webhook rules follow what the rules match, subresources included", () => {
  const sent = (rules, resource) =>
    rules
      .filter(({ resources }) => resources.includes(resource))
      .flatMap(({ operations }) => operations)
      .join();
  const { mutating, validating } = webhookRules(engine);
  expect(
    [
      "namespaces",
      "namespaces/status",
      "namespaces/finalize",
      "secrets",
      "services",
      "pods/ephemeralcontainers",
      "endpoints",
    ].map((name) => sent(validating, name)),
  ).toEqual(["CREATE,DELETE,UPDATE", "UPDATE", "UPDATE", "CREATE,DELETE,UPDATE", "CREATE,UPDATE", "UPDATE", ""]);
  expect([sent(mutating, "pods"), sent(mutating, "secrets")]).toEqual(["CREATE,UPDATE", ""]);
});

test("a kind whose resource is not known is an error, not a gap in the webhook", () => {
  const packs = [{ name: "t", rules: [{ id: "t/r", match: { kinds: ["Widget"] }, validate() {} }] }];
  expect(() => webhookRules(createEngine({ packs, objects: [] }))).toThrow(
    'the resource of kind "Widget" is not known',
  );
});

test("the CRDs keep the new fields in both spellings", () => {
  const fieldsOf = (crd, list) =>
    Object.keys(
      valueAt(crd.spec.versions[0].schema.openAPIV3Schema, [
        "properties",
        "spec",
        "properties",
        list,
        "items",
        "properties",
      ]),
    );
  expect(crds.map(({ metadata }) => metadata.name)).toEqual(
    ["hierarchyconfigurations", "subnamespaceanchors", "hncconfigurations", "hierarchicalresourcequotas"].map(
      (name) => `${name}.hnc.x-k8s.io`,
    ),
  );
  expect(fieldsOf(crds[0], "resources")).toEqual(["group", "resource", "mode", "floor", "ceiling"]);
  expect(fieldsOf(crds[2], "types")).toEqual(["apiVersion", "kind", "mode", "floor", "ceiling", "exceptions"]);
});

test("packs from another copy of the library get the same webhooks", async () => {
  const built = await import("../../../dist/rules.js");
  const objects = [clusterConfiguration([{ resource: "secrets" }])];
  const webhooksWith = (packs) => nativeInstallation(createEngine({ packs, objects }), "espalier").webhooks;
  expect(webhooksWith(built.standardPacks())).toEqual(webhooksWith(standardPacks()));
});
