import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PURE_LIBRARIES = ["fast-json-patch", "fastest-levenshtein", "ipaddr.js", "micromatch", "re2js", "zod"];
const IMPURE =
  /(?<![.\w])(Date|Math\.random|console|process|globalThis|fetch|setTimeout|performance|require)\s*[.(]|\bimport\(/;

function sourcesOf(name) {
  const folder = new URL(`../../${name}/src/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.map((file) => ({
    file,
    url: new URL(file, folder),
    folder,
    text: readFileSync(new URL(file, folder), "utf8"),
  }));
}

test.each([
  ["core", PURE_LIBRARIES],
  ["rules", [...PURE_LIBRARIES, "@espalier/core", "@espalier/core/helpers"]],
])("%s imports nothing that does I/O, and has no clock, randomness or logging", (name, allowed) => {
  const sources = sourcesOf(name);
  expect(sources.length).toBeGreaterThan(20);
  for (const { file, url, folder, text } of sources) {
    for (const [, specifier] of text.matchAll(/(?:from|import) "([^"]+)";/g)) {
      const isOwn = specifier.startsWith(".") && new URL(specifier, url).href.startsWith(folder.href);
      expect(isOwn || allowed.includes(specifier), `${file} imports ${specifier}`).toBe(true);
    }
    expect(text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ""), file).not.toMatch(IMPURE);
  }
});
