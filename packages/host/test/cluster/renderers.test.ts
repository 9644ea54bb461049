import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { tool } from "./control-plane.ts";
import { ACME, ESPALIER } from "./operator.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-"));
afterAll(() => rmSync(folder, { recursive: true }));

const render = (program, ...args) => execFileSync(tool(program), args, { cwd: folder, encoding: "utf8" });
const check = (input, ...args) =>
  spawnSync(process.execPath, [ESPALIER, "check", ...args], { cwd: folder, input, encoding: "utf8" });

test("helm template passes through the check, and the chart itself is told to be rendered", () => {
  render("helm", "create", "shop");
  const rendered = render("helm", "template", "shop", "shop", "--set", "ingress.enabled=true");
  expect(check(rendered, "-", "--cluster", ACME, "-n", "checkout")).toMatchObject({
    status: 0,
    stdout: "Checked 5 objects: no errors.\n",
  });

  const critical = rendered.replace(/^( +)serviceAccountName: .*$/m, "$&\n$1priorityClassName: critical");
  const { findings } = JSON.parse(
    check(critical, "-", "--cluster", ACME, "-n", "reporting", "--format", "json").stdout,
  );
  expect(findings.map(({ line }) => critical.split("\n")[line - 1].trim())).toEqual(["priorityClassName: critical"]);

  const unrendered = check("", "shop");
  expect(unrendered.status).toBe(2);
  expect(unrendered.stderr).toMatch(/deployment\.yaml:\d+:\d+: .*pipe `helm template`/);
});

test("kustomize build passes through the check", () => {
  cpSync(ACME, join(folder, "acme"), { recursive: true });
  const files = [
    "cluster/config",
    "cluster/tenants",
    "cluster/priority-classes",
    "teams/payments/namespaces",
    "teams/payments/shared",
    "teams/payments/workloads",
  ];
  const kustomization = {
    resources: files.map((name) => `${name}.yaml`),
    configMapGenerator: [{ name: "flags", namespace: "checkout", literals: ["fast=yes"] }],
  };
  writeFileSync(join(folder, "acme/kustomization.yaml"), JSON.stringify(kustomization));
  expect(check(render("kustomize", "build", "acme"), "-")).toMatchObject({
    status: 0,
    stdout: "Checked 18 objects: no errors.\n",
  });
  expect(check("", "acme").stdout).toContain("Skipped 1 file");
});
