import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";

/** The folder of each library that has code in a bundle. */
function bundledFolders(bundle: Rolldown.OutputBundle): string[] {
  const files = Object.values(bundle).flatMap((output) => (output.type === "chunk" ? output.moduleIds : []));
  return [...new Set(files.flatMap((file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? []))];
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

/** Writes the licence notices of what a bundle holds, beside it. */
export const licenceNotices: Rolldown.Plugin = {
  name: "licence-notices",
  generateBundle(_options, bundle) {
    const notices = bundledFolders(bundle).map(noticeOf).sort();
    const source = `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
  },
};
