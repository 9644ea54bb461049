import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, folderOf, ROOT } from "./run.ts";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** Every fenced block of the README and the docs. The tutorial's build on each other, and have their own test. */
export const SAMPLES = PAGES.filter((page) => page !== "docs/tutorial.md").flatMap((page) =>
  [...textOf(page).matchAll(/^( *)```(\w*)\n([\s\S]*?)^\1```/gm)].map(([, indent, language, text], i) => ({
    page,
    name: `${page} #${i + 1}`,
    language,
    text: text.replace(new RegExp(`^${indent}`, "gm"), ""),
  })),
);

/** What a `console` sample says is printed. A line of `…` stands for any lines, and `…` within a line for any text there. */
export function outputPattern(lines) {
  const parts = lines
    .join("\n")
    .split("…\n")
    .map((part) => part.replace(/[^\w\s…]/g, "\\$&").replaceAll("…", ".*"));
  return new RegExp(`^${parts.join("[^]*")}$`);
}

export const samplesIn = (language) => SAMPLES.filter((sample) => sample.language === language);

/** A scratch folder in which the docs' shell commands work: it has `docs`, and `espalier` is installed. */
export function shell(files = {}, env = {}) {
  const cwd = folderOf(files);
  if (!existsSync(join(cwd, "docs"))) symlinkSync(join(ROOT, "docs"), join(cwd, "docs"));
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/espalier"));
  writeFileSync(join(cwd, "espalier"), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  return {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...env, PATH: [cwd, env.PATH, process.env.PATH].filter(Boolean).join(":") },
  };
}
