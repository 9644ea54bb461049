import { createHash } from "node:crypto";
import { identityOf } from "@espalier/core";
import type { Finding } from "../repository/check.ts";
import { type CheckReport, findingsAndFaults, fromCheckout, sentence } from "./check-report.ts";
import { toJson } from "./escape.ts";

/** SARIF 2.1.0, with all that GitHub's code scanning asks for. */
export function sarif(report: CheckReport): string {
  const findings = findingsAndFaults(report);
  const ids = [...new Set(findings.map(({ rule }) => rule))];
  const rules = ids.map((id) => {
    const { description, help } = report.rules.get(id) ?? {};
    const text = description || id;
    return { id, name: id, shortDescription: { text }, fullDescription: { text }, help: { text: help || text } };
  });

  // GitHub refuses a result that has no location, such as one about an object that only the plan makes.
  const firstFile = report.judged[0]?.definition.locate().file ?? ".";
  const seen = new Map<string, number>();
  const results = findings.map((finding) => {
    const { rule, level, file = firstFile, line = 1, column = 1 } = finding;
    const uri = fromCheckout(file).split("/").map(encodeURIComponent).join("/") || ".";
    const digest = digestOf(finding, uri);
    seen.set(digest, (seen.get(digest) ?? 0) + 1);
    return {
      ruleId: rule,
      ruleIndex: ids.indexOf(rule),
      level,
      // In a message, `[text](address)` would be a link.
      message: { text: sentence(finding).replace(/\[([^\]]*)\]\(/g, "\\[$1\\](") },
      locations: [
        { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } },
      ],
      partialFingerprints: { primaryLocationLineHash: `${digest}:${seen.get(digest)}` },
    };
  });
  return toJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      { tool: { driver: { name: "espalier", version: report.version, rules } }, columnKind: "utf16CodeUnits", results },
    ],
  });
}

/** Neither a moved line nor a longer allowlist makes an old alert a new one. */
function digestOf({ rule, target }: Finding, uri: string): string {
  return createHash("sha256")
    .update(JSON.stringify([rule, uri, target && identityOf(target)]))
    .digest("hex")
    .slice(0, 16);
}
