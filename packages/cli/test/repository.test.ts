import { clusterConfiguration, configMap, hierarchy, namespace, object, pod, role, tenant } from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { ingress } from "../../rules/test/restrictions.ts";
import { espalier, lineOf, placesIn, yaml } from "./run.ts";
import { argo, BAD, flux, GOOD, REGISTRY, running, SHOP, shopTenant } from "./shop.ts";

// What needs kustomize or Helm is tested beside the API server, in renderers.test.ts.

const variable = (text) => `$\{${text}}`;
const IMAGE_LINE = lineOf([running("web", BAD)], "image:");
const rulesIn = async (...given) => (await placesIn(...given)).map((line) => line.replace(/^\S+ /, ""));

describe("a target namespace", () => {
  const refused = [`apps/web.yaml:${IMAGE_LINE} error ${REGISTRY}`];
  const check = (delivery, manifest = running("web", BAD)) =>
    placesIn({ "cluster.yaml": [...SHOP, delivery], "apps/web.yaml": [manifest] });

  test("of Flux is every object's", async () => {
    const delivery = flux("apps", { path: "./apps", targetNamespace: "shop" });
    expect(await check(delivery)).toEqual(refused);
    expect(await check(delivery, running("default/web", BAD))).toHaveLength(1);
    expect(await check(flux("apps", { path: "./elsewhere", targetNamespace: "shop" }))).toEqual([]);
  });

  test("of Argo CD is that of the objects that name none", async () => {
    expect(await check(argo({ path: "apps" }))).toEqual(refused);
    expect(await check(argo({ path: "apps" }), running("default/web", BAD))).toEqual([]);
  });

  test("is not that of a file that Argo CD leaves out", async () => {
    expect(await check(argo({ path: "apps", directory: { exclude: "{web,job}.yaml" } }))).toEqual([]);
  });

  test("comes with Flux's common labels", async () => {
    const files = (commonMetadata) => ({
      "cluster.yaml": [SHOP[0], flux("apps", { path: "apps", commonMetadata })],
      "apps/all.yaml": [namespace("web"), running("web/a", BAD)],
    });
    expect(await rulesIn(files({ labels: { "capsule.clastix.io/tenant": "shop" } }))).toEqual([`error ${REGISTRY}`]);
    expect(await rulesIn(files(undefined))).toEqual([]);
  });

  test("that Argo CD creates has the labels that it is given", async () => {
    const managedNamespaceMetadata = { labels: { "capsule.clastix.io/tenant": "shop" } };
    const syncPolicy = { syncOptions: ["CreateNamespace=true"], managedNamespaceMetadata };
    expect(await check(argo({ path: "apps" }, { destination: { namespace: "new" }, syncPolicy }))).toEqual(refused);
  });

  test("at the top of another repository is not this one's", async () => {
    const foreign = flux("team", {
      path: "./",
      targetNamespace: "default",
      sourceRef: { kind: "GitRepository", name: "team" },
    });
    const files = {
      "cluster.yaml": [...SHOP, flux("own", { path: "./none" }), foreign],
      "web.yaml": [running("shop/web", BAD)],
    };
    expect(await rulesIn(files)).toEqual([`error ${REGISTRY}`]);
  });
});

describe("a variable", () => {
  test.each([
    [`${variable("REGISTRY")}/web`, ["warning check/variable"]],
    [variable("IMAGE"), ["warning check/variable"]],
    ["{{ .Values.image }}", ["warning check/variable"]],
    [`${variable("REGISTRY:=registry.example.com")}/web`, []],
    [`${variable("REGISTRY:-images.example.net")}/web`, [`error ${REGISTRY}`]],
    [`images.example.net/${variable("APP")}`, [`error ${REGISTRY}`]],
    [`nginx:${variable("TAG")}`, [`error ${REGISTRY}`]],
    [`registry.example.com/web:${variable("TAG")}`, []],
  ])("in the image %s gives %j", async (image, rules) => {
    expect(await rulesIn({ "all.yaml": [...SHOP, running("shop/web", image)] })).toEqual(rules);
  });

  test("takes Flux's value before its default", async () => {
    const files = (postBuild) => ({
      "cluster.yaml": [
        ...SHOP,
        flux("apps", { path: "apps", postBuild }),
        configMap("default/settings", { R: "images.example.net" }),
      ],
      "apps/web.yaml": [running("shop/web", `${variable("R:=registry.example.com")}/web`)],
    });
    const substituteFrom = [{ kind: "ConfigMap", name: "settings" }];
    expect(await rulesIn(files({ substituteFrom }))).toEqual([`error ${REGISTRY}`]);
    expect(await rulesIn(files({ substituteFrom, substitute: { R: "registry.example.com" } }))).toEqual([]);
  });
});

describe("alternatives", () => {
  test("are each judged, and are no finding where nothing rests on them", async () => {
    const files = {
      "cluster.yaml": SHOP,
      "a/all.yaml": [running("shop/web", GOOD), namespace("x", { labels: { stage: "a" } }), role("x/r")],
      "b/all.yaml": [
        running("shop/web", BAD),
        namespace("x", { labels: { stage: "b" } }),
        role("x/r", [{ verbs: ["get"] }]),
      ],
    };
    expect(await placesIn(files)).toEqual([`b/all.yaml:${IMAGE_LINE + 1} error ${REGISTRY}`]);
  });

  test.each([
    ["the tenant", [shopTenant("a")], [shopTenant("b")]],
    ["its tenants", [tenant("shop"), namespace("x", { tenant: "shop" })], [namespace("x")]],
    ["the tree", hierarchy("a/c"), hierarchy("b/c")],
    ["the modes", [clusterConfiguration([{ resource: "secrets" }])], [clusterConfiguration([])]],
    ["the copies", [...hierarchy("a/b"), role("a/r")], [role("a/r", [{ verbs: ["get"] }])]],
  ])("that make %s ambiguous are an error, and tree says so too", async (what, one, other) => {
    const files = { "one.yaml": one, "other.yaml": other };
    expect(await rulesIn(files)).toEqual(["error check/duplicate"]);
    expect((await espalier(["tree", "."], files)).stderr).toContain(`which makes ${what} ambiguous`);
  });

  test("of an Ingress collide only with those beside them", async () => {
    const cluster = [tenant("shop", { ingressOptions: { hostnameCollisionScope: "Tenant" } }), SHOP[1]];
    const pair = (one, two) => [ingress("shop/one", one), ingress("shop/two", two)];
    const blamed = async (prod) =>
      (await placesIn({ "t.yaml": cluster, "dev/a.yaml": pair("x", "w"), "prod/a.yaml": prod })).map(
        (line) => line.split(":")[0],
      );
    expect(await blamed(pair("w", "x"))).toEqual([]);
    expect(await blamed(pair("p", "p"))).toEqual(["prod/a.yaml", "prod/a.yaml"]);
  });

  test("of a Tenant each judge the manifests beside them, and both judge those that are shared", async () => {
    const files = {
      "shared.yaml": [SHOP[1], running("shop/shared", "lax.example.com/web")],
      "lax/tenant.yaml": [shopTenant("lax.example.com")],
      "lax/web.yaml": [running("shop/web", "lax.example.com/web")],
      "strict/tenant.yaml": [shopTenant("strict.example.com")],
      "strict/job.yaml": [running("shop/job", "lax.example.com/web")],
    };
    const refused = (await placesIn(files)).filter((line) => line.endsWith(REGISTRY));
    expect(refused.map((line) => line.split(":")[0])).toEqual(["shared.yaml", "strict/job.yaml"]);
  });
});

describe("nothing is passed over in silence", () => {
  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n";
  test.each([
    ["a template", `${head}  name: {{ name }}\n`, "x.yaml:1 warning check/not-judged"],
    [
      "a broken manifest with braces in its text",
      `${head}  name: a\ndata:\n  a: |\n    {{ b }}\n c: [\n`,
      "x.yaml:8 error check/unreadable",
    ],
    ["a repeated key", `${head}  name: a\n  name: b\n`, "x.yaml:5 warning check/duplicate-key"],
    [
      "a HelmRelease",
      [object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "shop/a")],
      "x.yaml:1 warning check/not-judged",
    ],
    [
      "an ApplicationSet",
      [object("argoproj.io/v1alpha1", "ApplicationSet", "shop/a")],
      "x.yaml:1 warning check/not-judged",
    ],
    [
      "a kind that is no longer served",
      [object("policy/v1beta1", "PodSecurityPolicy", "a")],
      "x.yaml:2 warning check/not-judged",
    ],
    ["a kind that never was", [object("apps/v1", "Deploy", "shop/a")], "x.yaml:2 error kubernetes/unknown"],
    ["a placeholder image", [running("shop/web", "auto")], `x.yaml:${IMAGE_LINE + 1} warning ${REGISTRY}`],
  ])("%s", async (_what, content, place) => {
    expect(await placesIn({ "cluster.yaml": SHOP, "x.yaml": content })).toEqual([place]);
  });

  test("with no Tenant at all, one warning stands for all that depends on one", async () => {
    const pods = ["a/x", "b/x", "c/x"].map((ref) => pod(ref, { priorityClassName: "gold" }));
    expect(await rulesIn({ "all.yaml": [...pods, namespace("c", { tenant: "oil" })] })).toEqual([
      "warning check/unknown",
      "warning tenancy/membership",
    ]);
  });

  test("--max-warnings fails a run that has more", async () => {
    const files = { "x.yaml": `${head}  name: a\n  name: b\n` };
    expect((await espalier(["check", ".", "--max-warnings", "1"], files)).status).toBe(0);
    expect((await espalier(["check", ".", "--max-warnings", "0"], files)).status).toBe(1);
  });
});

test("espalier.config.* is found, is named in the summary, and needs nothing installed", async () => {
  const files = {
    "espalier.config.mjs": `import { standardPacks } from "espalier/rules";
      export default { packs: standardPacks(), levels: { "${REGISTRY}": "off" } };`,
    "all.yaml": [...SHOP, running("shop/web", BAD)],
  };
  expect((await espalier(["check", "."], files)).stdout).toBe(
    "Checked 4 objects with espalier.config.mjs: no errors.\n",
  );
  expect((await espalier(["check", ".", "--no-config"], files)).status).toBe(1);
  expect((await espalier(["tree", "."], files)).stderr).toBe("note: using espalier.config.mjs\n");
});

test("SARIF has all that GitHub asks for, with paths from the top of the checkout", async () => {
  const output = async (before) => {
    const files = {
      ".git/HEAD": "",
      "deploy/all.yaml": before + yaml(SHOP, running("shop/web", BAD), running("shop/web", "other.example.net/web")),
      "deploy/chart/Chart.yaml": "name: chart\n",
      "deploy/broken.yaml": "apiVersion: v1\nkind: [\n",
    };
    return JSON.parse((await espalier(["check", ".", "--format", "sarif"], files, { within: "deploy" })).stdout)
      .runs[0];
  };
  const { results, tool } = await output("");
  expect(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual([
    "deploy/broken.yaml",
    "deploy/all.yaml",
    "deploy/all.yaml",
    "deploy/chart/Chart.yaml",
  ]);
  const text = { text: expect.stringMatching(/\w \w/) };
  for (const rule of tool.driver.rules)
    expect(rule).toMatchObject({ shortDescription: text, fullDescription: text, help: text });
  const fingerprints = (all) => all.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
  expect(new Set(fingerprints(results)).size).toBe(4);
  expect(fingerprints((await output("# moved down\n")).results)).toEqual(fingerprints(results));
});

test("explain restrictions gives each with its line, and what is left to Capsule", async () => {
  const files = { "t.yaml": [tenant("shop", { forceTenantPrefix: true, cordoned: true }), SHOP[1]] };
  expect((await espalier(["explain", "restrictions", "shop", "."], files)).stdout.split("\n")).toEqual([
    "The tenants of shop set 1 restriction.",
    "  tenancy/namespace-prefix (a namespace's name starts with the tenant's and a hyphen): by Tenant shop (t.yaml:6:3)",
    '  tenant "shop" sets fields that Espalier does not enforce: spec.cordoned: by Tenant shop (t.yaml:7:3)',
    "",
  ]);
});
