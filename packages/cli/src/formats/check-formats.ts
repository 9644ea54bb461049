import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { describeObject, describeTarget, identityOf, targetOf } from "@espalier/core";
import { describePlace } from "@espalier/testkit/helpers";
import type { CheckResult, Finding } from "../repository/check.ts";
import { count, type Paint, printable, toJson, workflowCommand, xml } from "./escape.ts";

export interface CheckReport extends CheckResult {
  readonly skipped: number;
  readonly version: string;
  readonly paint: Paint;
}

function summary({ judged, findings, skipped }: CheckReport): string {
  const errors = findings.filter(({ level }) => level === "error").length;
  const warnings = findings.length - errors;
  const verdict = [
    errors > 0 ? count(errors, "error") : "no errors",
    ...(warnings > 0 ? [count(warnings, "warning")] : []),
  ];
  const others = skipped > 0 ? ` Skipped ${count(skipped, "file")} without Kubernetes objects.` : "";
  return `Checked ${count(judged.length, "object")}: ${verdict.join(", ")}.${others}\n`;
}

function sentence({ target, message }: Finding): string {
  return `${describeTarget(target)}: ${message}`;
}

function text(report: CheckReport): string {
  const { paint } = report;
  const blocks = report.findings.map((finding) => {
    const { level, rule, help } = finding;
    const place = paint("bold", printable(describePlace(finding) || "cluster"));
    const heading = `${place}: ${paint(level === "error" ? "red" : "yellow", level)} ${paint("dim", printable(rule))}`;
    return `${heading}\n  ${printable(sentence(finding))}\n${help ? `  fix: ${printable(help)}\n` : ""}\n`;
  });
  return blocks.join("") + summary(report);
}

function json({ judged, findings, skipped }: CheckReport): string {
  const shown = findings.map(({ help: _help, ...finding }) => finding);
  return toJson({ checked: judged.length, ...(skipped > 0 && { skipped }), findings: shown });
}

/** Code hosts match findings to files by their path from the checkout, with forward slashes. */
function fromCheckout(file: string): string {
  const path = relative(".", file);
  return (path.startsWith("..") ? file : path).replaceAll(sep, "/");
}

function sarif({ findings, version }: CheckReport): string {
  const rules = [
    ...new Map(findings.map(({ rule, help }) => [rule, { id: rule, ...(help && { help: { text: help } }) }])).values(),
  ];
  const uriOf = (file: string) =>
    isAbsolute(file) ? pathToFileURL(file).href : file.split("/").map(encodeURIComponent).join("/");
  const results = findings.map((finding) => {
    const { rule, level, file, line, column } = finding;
    const physicalLocation = file && {
      artifactLocation: { uri: uriOf(fromCheckout(file)) },
      region: { startLine: line, startColumn: column },
    };
    return {
      ruleId: rule,
      level,
      message: { text: sentence(finding) },
      locations: physicalLocation ? [{ physicalLocation }] : [],
    };
  });
  const driver = { name: "espalier", version, rules };
  return toJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", results }],
  });
}

/** One test case for each object, which fails if the object has an error. */
function junit({ judged, findings }: CheckReport): string {
  const cases = new Map<string, { name: string; file: string; findings: Finding[] }>();
  for (const { object, manifest } of judged) {
    cases.set(identityOf(targetOf(object)), { name: describeObject(object), file: manifest.file ?? "", findings: [] });
  }
  for (const finding of findings) {
    const key = identityOf(finding.target);
    if (!cases.has(key))
      cases.set(key, { name: describeTarget(finding.target), file: finding.file ?? "", findings: [] });
    cases.get(key)?.findings.push(finding);
  }

  const details = (list: Finding[]) =>
    xml(list.map((found) => `${describePlace(found)}: ${found.message} [${found.rule}]`).join("\n"));
  let failures = 0;
  const lines = [...cases.values()].map(({ name, file, findings: own }) => {
    const errors = own.filter(({ level }) => level === "error");
    const warnings = own.filter(({ level }) => level === "warning");
    const failure =
      errors[0] &&
      `<failure type="${xml(errors[0].rule)}" message="${xml(errors[0].message)}">${details(errors)}</failure>`;
    if (failure) failures++;
    const output = warnings.length > 0 ? `<system-out>${details(warnings)}</system-out>` : "";
    return `    <testcase classname="${xml(file)}" name="${xml(name)}">${failure ?? ""}${output}</testcase>\n`;
  });
  const totals = `tests="${cases.size}" failures="${failures}" errors="0"`;
  const suite = `  <testsuite name="espalier" ${totals}>\n${lines.join("")}  </testsuite>\n`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n${suite}</testsuites>\n`;
}

function github(report: CheckReport): string {
  const commands = report.findings.map((finding) => {
    const { level, rule, file, line, column, help } = finding;
    const place =
      file === undefined ? "" : `file=${workflowCommand(fromCheckout(file), true)},line=${line},col=${column},`;
    return `::${level} ${place}title=${workflowCommand(rule, true)}::${workflowCommand(sentence(finding) + (help ? `\n${help}` : ""))}\n`;
  });
  return commands.join("") + summary(report);
}

export const CHECK_FORMATS: Record<"text" | "json" | "sarif" | "junit" | "github", (report: CheckReport) => string> = {
  text,
  json,
  sarif,
  junit,
  github,
};
