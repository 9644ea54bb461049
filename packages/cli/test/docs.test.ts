import { execFileSync, execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createEngine } from "espalier";
import { readImports, standardPacks } from "espalier/rules";
import { hierarchy, pod, priorityClass, tenant } from "espalier/testkit";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { mutateWith, validateWith } from "../../../docs/examples/pepr.ts";
import { ACME, espalier, ROOT } from "./run.ts";
import { outputPattern, PAGES, SAMPLES, samplesIn, shell, textOf } from "./samples.ts";

const { scripts } = JSON.parse(textOf("package.json"));
const node = (script, ...args) =>
  spawnSync(process.execPath, [join(ROOT, "node_modules", script), ...args], { cwd: ROOT, encoding: "utf8" });

test("every sample is of a sort that is checked", () => {
  expect(new Set(SAMPLES.map(({ language }) => language))).toEqual(new Set(["ts", "console", "yaml", "sh", "mermaid"]));
});

test("the TypeScript samples type-check against the built package, and run", () => {
  const folder = join(ROOT, "docs/.samples");
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = samplesIn("ts").map(({ text }, i) => {
    const file = join(folder, `${i}${text.includes('"vitest"') ? ".spec" : ""}.ts`);
    writeFileSync(file, text);
    return file;
  });
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--allowImportingTsExtensions", "--module", "nodenext"];
  expect(node("typescript/bin/tsc", ...flags, ...files, "docs/examples/rule-pack/pack.test.ts")).toMatchObject({
    status: 0,
    stdout: "",
  });

  const scripts = files.filter((file) => !file.endsWith(".spec.ts"));
  writeFileSync(
    join(folder, "all.spec.ts"),
    `import { test } from "vitest";\ntest.each(${JSON.stringify(scripts)})("%s", (file) => import(file));`,
  );
  writeFileSync(join(folder, "vitest.config.js"), "export default {};");
  const { status, stdout, stderr } = node("vitest/vitest.mjs", "run", "--root", folder);
  expect(status, stdout + stderr).toBe(0);
});

test.each(samplesIn("console"))("$name prints what it shows", async ({ text }) => {
  const [command, ...lines] = text.split("\n");
  const { stdout, stderr } = await espalier(command.split(" ").slice(2), ROOT);
  expect(stderr + stdout).toMatch(outputPattern(lines));
});

test.each(samplesIn("yaml"))("$name does what it says", async ({ text }) => {
  const value = parse(text);
  if (value.steps) expect((await espalier(["test", "s.yaml"], { "s.yaml": text })).status).toBe(0);
  else if (value.kind)
    expect((await espalier(["check", "m.yaml", "--cluster", ACME], { "m.yaml": text })).stdout).toBe(
      "Checked 1 object: no errors.\n",
    );
  else if (value.sync) expect(readImports(value)).toHaveLength(2);
  else {
    const files = {
      "manifests/a.yaml": hierarchy("a/b"),
      "base/manifests/a.yaml": hierarchy("a"),
      "espalier.config.ts": 'export { default } from "./docs/examples/rule-pack/espalier.config.ts";',
    };
    const options = shell(files, { GITHUB_STEP_SUMMARY: "summary.md" });
    for (const { run } of value.jobs.espalier.steps) if (run?.startsWith("npx ")) execSync(run.slice(4), options);
    expect(readFileSync(join(options.cwd, "summary.md"), "utf8")).toContain("Namespaces created (1)");
  }
});

// The cluster tests run the samples that use kubectl, and the package tests the install.
test.each(samplesIn("sh").filter(({ text }) => !text.includes("kubectl")))(
  "$name names scripts that exist",
  ({ text }) => {
    for (const line of text.trim().split("\n")) {
      const script = /^npm (?:run )?([\w:]+)/.exec(line)?.[1];
      expect([...Object.keys(scripts), "install"], line).toContain(script);
    }
  },
);

test("the demo shows a denial, a patch and a plan", () => {
  const output = execFileSync(
    process.execPath,
    ["node_modules/jiti/lib/jiti-cli.mjs", scripts.demo.split(" ").at(-1)],
    { cwd: ROOT, encoding: "utf8" },
  );
  expect(output).toMatch(/403 priority class "critical"[\s\S]*"value":"standard"[\s\S]*create Secret checkout\/tls/);
  expect(output).not.toContain("preview/tls");
});

test("the Pepr handlers mutate and validate", async () => {
  const objects = [
    tenant("oil", { priorityClasses: { default: "calm" } }),
    priorityClass("calm", 1),
    ...hierarchy("a", { a: "oil" }),
  ];
  const engine = createEngine({ packs: standardPacks(), objects });
  const requestFor = (object) => ({
    Raw: object,
    Request: { uid: "u", operation: "CREATE", object },
    Approve: () => 200,
    Deny: (_message, code) => code,
  });
  const request = requestFor(pod("a/web"));
  await mutateWith(engine)(request);
  expect(request.Raw.spec.priorityClassName).toBe("calm");
  const validate = validateWith(engine, undefined);
  expect([await validate(request), await validate(requestFor(pod("a/web", { priorityClassName: "gold" })))]).toEqual([
    200, 403,
  ]);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  for (const [link, path, anchor] of textOf(page).matchAll(/\]\(([^):#]*)(?:#([\w-]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(join(ROOT, target)), link).toBe(true);
    const headings =
      anchor &&
      textOf(target)
        .match(/^#+ .*/gm)
        .map((line) => line.replace(/^#+ /, "").toLowerCase().replaceAll(" ", "-"));
    if (anchor) expect(headings, link).toContain(anchor);
  }
});
