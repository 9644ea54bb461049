import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ACME, CLEAN_ENV, folderOf, ROOT, repositoryOfWorkingTree } from "./run.ts";

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: CLEAN_ENV, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
const tarballsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/** Installs into an empty project, and uses the import, the require, the types and the command. */
function expectWorking(specs, [core, rules, testkit]) {
  const imports = `import { createEngine, type Decision } from "${core}"; import { standardPacks } from "${rules}"; import { hierarchy, pod } from "${testkit}";`;
  const body = `const engine = createEngine({ packs: standardPacks(), objects: hierarchy("a/b", { a: "oil" }) });
    const decision: Decision = engine.admit({ operation: "CREATE", object: pod("b/web", { priorityClassName: "gold" }) });
    console.log(decision.code);`;
  const untyped = (imports + body).replace(", type Decision", "").replace(": Decision", "");
  const project = folderOf({
    "package.json": '{ "private": true, "type": "module" }',
    "use.mjs": untyped,
    "use.cjs": untyped.replace(/import (\{[^}]+\}) from ("[^"]+")/g, "const $1 = require($2)"),
    "use.ts": `${imports}${body}\n// @ts-expect-error\ndecision.code.toUpperCase();`,
  });
  run(project, "npm", "install", "--no-audit", "--no-fund", ...specs);
  expect(["use.mjs", "use.cjs"].map((file) => run(project, process.execPath, file))).toEqual(["403\n", "403\n"]);
  run(
    project,
    process.execPath,
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "use.ts",
  );
  expect(run(project, "npx", "--no", "espalier", "check", ACME)).toBe("Checked 22 objects: no errors.\n");
  return project;
}

const UMBRELLA = ["espalier", "espalier/rules", "espalier/testkit"];

test("the packed tarball works, and the example rule pack runs from it", () => {
  const packed = folderOf();
  run(ROOT, "npm", "pack", "--pack-destination", packed);
  const project = expectWorking([...tarballsIn(packed), "vitest@5"], UMBRELLA);
  for (const [folder, library] of [
    ["bin", "commander"],
    ["bin", "re2js"],
    ["host", "pino"],
  ]) {
    const notices = readFileSync(
      join(project, "node_modules/espalier/dist", folder, "THIRD-PARTY-NOTICES.txt"),
      "utf8",
    );
    expect(notices).toMatch(new RegExp(`^${library} [\\d.]+ \\(MIT\\)\\n\\n[^-]*Copyright`, "m"));
  }
  cpSync(join(project, "node_modules/espalier/docs/examples/rule-pack"), project, { recursive: true });
  expect(run(project, "npx", "--no", "vitest", "run")).toMatch(/Tests.*\d passed/);
  expect(run(project, "npx", "--no", "espalier", "test", "scenario.yaml", "--config", "espalier.config.ts")).toContain(
    "1 passed",
  );
});

test("a git URL works", () => {
  expectWorking([`git+${pathToFileURL(repositoryOfWorkingTree()).href}`], UMBRELLA);
});

test("the workspace tarballs work together", () => {
  const packed = folderOf();
  const names = ["core", "rules", "testkit", "host", "cli"];
  for (const name of names)
    run(join(ROOT, "packages", name), "npx", "--yes", "pnpm@12.31.0", "pack", "--pack-destination", packed);
  expectWorking(
    tarballsIn(packed),
    names.map((name) => `@espalier/${name}`),
  );
});
