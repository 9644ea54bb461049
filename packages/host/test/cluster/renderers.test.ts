import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, lineOf, ROOT } from "../../../cli/test/run.ts";
import { argo, BAD, flux, GOOD, REGISTRY, running, SHOP } from "../../../cli/test/shop.ts";
import { tool } from "./control-plane.ts";
import { ACME, ESPALIER } from "./operator.ts";

const CASES = join(ROOT, "packages/cli/test/repositories");

/** Runs a command line on which `espalier` and only these tools can be found. */
function shell(command, cwd, tools = ["kustomize", "helm"]) {
  const bin = folderOf();
  writeFileSync(join(bin, "espalier"), `#!/bin/sh\nexec "${process.execPath}" "${ESPALIER}" "$@"\n`, { mode: 0o755 });
  for (const name of tools) symlinkSync(tool(name), join(bin, name));
  const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", command], {
    cwd,
    env: { PATH: bin, HOME: bin },
    encoding: "utf8",
  });
  return { status, stdout, output: stdout + stderr };
}

function placesIn(files, command = "espalier check .", tools?) {
  const { stdout } = shell(`${command} --format json`, typeof files === "string" ? files : folderOf(files), tools);
  return JSON.parse(stdout).findings.map(({ file, line, level, rule }) => `${file}:${line} ${level} ${rule}`);
}

const rows = JSON.parse(readFileSync(join(CASES, "expected.json"), "utf8"));

test.each(rows)("$folder: $why", ({ folder, run, exit, has, lacks }) => {
  const { status, output } = shell(run, join(CASES, folder));
  expect(status, output).toBe(exit ?? status);
  if (has) expect(output).toMatch(new RegExp(has));
  if (lacks) expect(output).not.toMatch(new RegExp(lacks));
});

describe("a kustomization", () => {
  const IMAGES = "images:\n  - name: registry.example.com/web\n    newName: images.example.net/web\n";
  const INLINE = `patches:\n  - target: { kind: Deployment }\n    patch: |\n      - op: replace\n        path: /spec/template/spec/containers/0/image\n        value: ${BAD}\n`;
  const overlay = (more, others = {}) => ({
    "cluster.yaml": SHOP,
    "base/kustomization.yaml": "resources: [web.yaml]\n",
    "base/web.yaml": [running("web", GOOD)],
    "prod/kustomization.yaml": `namespace: shop\nnamePrefix: prod-\nresources: [../base]\n${more}`,
    ...others,
  });
  const bad = [running("web", BAD)];
  const at = (file, line) => [`${file}:${line} error ${REGISTRY}`];

  test.each([
    ["its base", overlay("", { "base/web.yaml": bad }), at("base/web.yaml", lineOf(bad, "image:"))],
    ["its images", overlay(IMAGES), at("prod/kustomization.yaml", 6)],
    [
      "a patch's file",
      overlay("patches: [{ path: p.yaml }]\n", { "prod/p.yaml": bad }),
      at("prod/p.yaml", lineOf(bad, "image:")),
    ],
    [
      "a patch on one line",
      overlay(
        `patches:\n  - target: { kind: Deployment }\n    patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/image", "value": "${BAD}"}]'\n`,
      ),
      at("prod/kustomization.yaml", 6),
    ],
    ["an inline patch", overlay(INLINE), at("prod/kustomization.yaml", 9)],
    [
      "a component",
      overlay("components: [../extra]\n", { "extra/kustomization.yaml": `kind: Component\n${IMAGES}` }),
      at("extra/kustomization.yaml", 4),
    ],
  ])("is at fault in %s, built or piped", (_where, files, places) => {
    expect(placesIn(files)).toEqual(places);
    expect(placesIn(files, "kustomize build prod | espalier check - cluster.yaml")).toEqual(places);
  });

  test("is built by kubectl where there is no kustomize, and is exit 2 with neither", () => {
    expect(placesIn(overlay(IMAGES), undefined, ["kubectl"])).toEqual(at("prod/kustomization.yaml", 6));
    expect(shell("espalier check .", folderOf(overlay("")), [])).toMatchObject({
      status: 2,
      output: expect.stringMatching(
        /^Failed to read or build 1 file. Checked 3 objects.*\nerror: prod.kustomization.yaml: .*neither kustomize nor kubectl/,
      ),
    });
  });

  test("that does not build is exit 2, after the rest is judged", () => {
    const files = overlay("patches: [{ path: gone.yaml }]\n", { "web.yaml": [running("shop/web", BAD)] });
    const { status, output } = shell("espalier check .", folderOf(files));
    expect([status, output]).toEqual([
      2,
      expect.stringMatching(/container-registry.*cannot be built: prod.gone.yaml does not exist/s),
    ]);
  });

  test.each([
    ["a remote base", { "base/kustomization.yaml": "resources: [web.yaml, 'https://git.invalid/a//b?ref=v1']\n" }],
    [
      "a remote patch",
      { "base/kustomization.yaml": "resources: [web.yaml]\npatches: [{ path: 'https://files.invalid/p.yaml' }]\n" },
    ],
    ["a chart", { "base/kustomization.yaml": "resources: [web.yaml]\nhelmCharts: [{ name: a }]\n" }],
    [
      "a plugin",
      {
        "base/kustomization.yaml": "resources: [web.yaml]\ngenerators: [g.yaml]\n",
        "base/g.yaml": "apiVersion: example.com/v1\nkind: Vault\nmetadata: { name: a }\n",
      },
    ],
  ])("with %s is named, and the tool is never started", (_what, others) => {
    expect(placesIn(overlay("", others), undefined, [])).toEqual([
      "prod/kustomization.yaml:1 warning check/not-judged",
    ]);
  });

  test("that holds a broken Secret names the line, and not the value", () => {
    const files = overlay("", {
      "base/web.yaml": "apiVersion: v1\nkind: Secret\nmetadata: { name: a }\nstringData:\n  p: *hunter2\n",
    });
    const { output } = shell("espalier check .", folderOf(files));
    expect(output).toContain("cannot be built: base/web.yaml:5:");
    expect(output).not.toContain("hunter2");
  });

  test("reads no file from outside the checkout", () => {
    const generator = (path) => `configMapGenerator: [{ name: a, namespace: default, files: [${path}] }]\n`;
    const statusWith = (path) => {
      const folder = folderOf({
        outside: "private",
        "repo/inside": "public",
        "repo/.git/HEAD": "",
        "repo/app/kustomization.yaml": generator(path),
      });
      return shell("espalier check .", join(folder, "repo")).status;
    };
    expect([statusWith("../inside"), statusWith("../../outside")]).toEqual([0, 2]);
  });

  test("gets the namespace, images and components of Flux, through a Kustomization that another one delivers", () => {
    const images = [{ name: "registry.example.com/web", newName: "images.example.net/web" }];
    const inner = [flux("web", { path: "./base", targetNamespace: "shop", images, components: ["../extra"] })];
    const files = {
      "cluster.yaml": [...SHOP, flux("apps", { path: "./apps" })],
      "apps/kustomization.yaml": "resources: [web.yaml]\n",
      "apps/web.yaml": inner,
      "base/kustomization.yaml": "resources: [web.yaml]\n",
      "base/web.yaml": [running("web", GOOD)],
      "extra/kustomization.yaml": "kind: Component\nresources: [job.yaml]\n",
      "extra/job.yaml": [running("job", "other.example.net/job")],
    };
    expect(placesIn(files)).toEqual([
      ...at("apps/web.yaml", lineOf(inner, "newName")),
      ...at("extra/job.yaml", lineOf(bad, "image:")),
    ]);
  });

  test("gets the namespace and images of Argo CD", () => {
    const cluster = [...SHOP, argo({ path: "base", kustomize: { images: [`registry.example.com/web=${BAD}`] } })];
    const { "prod/kustomization.yaml": _overlay, ...files } = overlay("", { "cluster.yaml": cluster });
    expect(placesIn(files)).toEqual(at("cluster.yaml", lineOf(cluster, BAD)));
  });
});

test("a chart is named as not rendered, and piped in, its findings point to its templates", () => {
  const folder = folderOf({ "cluster.yaml": SHOP });
  mkdirSync(join(folder, "charts"));
  execFileSync(tool("helm"), ["create", "charts/shop"], { cwd: folder });
  expect(placesIn(folder)).toEqual(["charts/shop/Chart.yaml:1 warning check/not-judged"]);

  const template = "charts/shop/templates/deployment.yaml";
  const line = lineOf(readFileSync(join(folder, template), "utf8"), " image: ");
  expect(placesIn(folder, "helm template charts/shop --skip-tests | espalier check - cluster.yaml -n shop")).toEqual([
    `${template}:${line} error ${REGISTRY}`,
  ]);
  expect(shell(`helm template charts/shop | espalier check - --cluster ${ACME} -n checkout`, folder).status).toBe(0);
});
