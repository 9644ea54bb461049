import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { run } from "../src/commands/program.ts";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const ACME = join(ROOT, "docs/examples/acme");
export const BIN = join(ROOT, "dist/bin/espalier.js");

export const yaml = (...objects) =>
  objects
    .flat()
    .map((each) => stringify(each, { version: "1.1", aliasDuplicateObjects: false }))
    .join("---\n");

/** A folder that lasts for one test. Files are text, bytes or a list of objects. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "espalier-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Array.isArray(content) ? yaml(content) : content);
  }
  return folder;
}

/** What npm tells a script about its own project must not reach the projects that tests make. */
export const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^VITEST/.test(name)),
);

/** A git repository of the working tree, so that what is not committed yet is tested too. */
export function repositoryOfWorkingTree() {
  const cwd = folderOf();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd, stdio: "pipe" });
  git("init");
  git("--work-tree", ROOT, "add", "--all");
  git("commit", "--message", "Working tree");
  return cwd;
}

/** Runs the command line in this process, in a folder that holds these files. */
export async function espalier(args, files = {}, { isTTY = false, within = "." } = {}) {
  const output = { stdout: "", stderr: "" };
  const stream = (name) => ({ isTTY, write: (text) => (output[name] += text) });
  const home = process.cwd();
  process.chdir(join(typeof files === "string" ? files : folderOf(files), within));
  try {
    return { status: await run(args, { stdout: stream("stdout"), stderr: stream("stderr") }), ...output };
  } finally {
    process.chdir(home);
  }
}

/** What `check` says, a line a finding: its place, level and rule. */
export async function placesIn(files, ...args) {
  const { stdout, stderr } = await espalier(["check", "--format", "json", ...(args.length > 0 ? args : ["."])], files);
  if (stdout === "") throw new Error(stderr);
  return JSON.parse(stdout).findings.map(({ file, line, level, rule }) => `${file}:${line} ${level} ${rule}`);
}

/** The line on which some text first stands in a file of `folderOf`. */
export function lineOf(content, text) {
  const lines = (Array.isArray(content) ? yaml(content) : content).split("\n");
  return lines.findIndex((line) => line.includes(text)) + 1;
}
