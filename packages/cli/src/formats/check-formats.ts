import { describeObject, describeTarget, identityOf, targetOf } from "@espalier/core";
import { describePlace } from "@espalier/testkit/helpers";
import type { Finding } from "../repository/check.ts";
import { type CheckReport, findingsAndFaults, fromCheckout, sentence, summary } from "./check-report.ts";
import { markdown, printable, toJson, workflowCommand, xml } from "./escape.ts";
import { markdownTable } from "./plan-formats.ts";
import { sarif } from "./sarif.ts";

function text(report: CheckReport): string {
  const { paint } = report;
  const blocks = report.findings.map((finding) => {
    const { level, rule, help, via } = finding;
    const place = paint("bold", printable(describePlace(finding) || "cluster"));
    const heading = `${place}: ${paint(level === "error" ? "red" : "yellow", level)} ${paint("dim", printable(rule))}`;
    const details = [sentence(finding), via && `from: ${via}`, help && `fix: ${help}`];
    return `${heading}\n${details.map((line) => (line ? `  ${printable(line)}\n` : "")).join("")}\n`;
  });
  return blocks.join("") + summary(report);
}

function json(report: CheckReport): string {
  const { judged, skipped, known, foundConfig } = report;
  const findings = findingsAndFaults(report).map(({ help: _help, ...finding }) => finding);
  return toJson({
    checked: judged.length,
    ...(skipped > 0 && { skipped }),
    ...(known > 0 && { known }),
    config: foundConfig,
    findings,
  });
}

/** One test case for each object, which fails if the object has an error. */
function junit(report: CheckReport): string {
  const cases = new Map<string, { name: string; file: string; findings: Finding[] }>();
  for (const { object, definition } of report.judged) {
    cases.set(identityOf(targetOf(object)), {
      name: describeObject(object),
      file: definition.route.split("\n").at(-1) ?? "",
      findings: [],
    });
  }
  for (const finding of findingsAndFaults(report)) {
    const { target, file = "" } = finding;
    const key = target ? identityOf(target) : file;
    if (!cases.has(key)) cases.set(key, { name: target ? describeTarget(target) : file, file, findings: [] });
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
  const commands = findingsAndFaults(report).map((finding) => {
    const { level, rule, file, line = 1, column = 1, help } = finding;
    const place =
      file === undefined ? "" : `file=${workflowCommand(fromCheckout(file), true)},line=${line},col=${column},`;
    return `::${level} ${place}title=${workflowCommand(rule, true)}::${workflowCommand(sentence(finding) + (help ? `\n${help}` : ""))}\n`;
  });
  return commands.join("") + summary(report);
}

function asMarkdown(report: CheckReport): string {
  const table = (title: string, level: Finding["level"]) => {
    const rows = findingsAndFaults(report)
      .filter((finding) => finding.level === level)
      .map((finding) => [
        describePlace({ ...finding, file: finding.file && fromCheckout(finding.file) }),
        finding.rule,
        sentence(finding),
      ]);
    return markdownTable(title, ["Where", "Rule", "What"], rows);
  };
  return `### Espalier check\n\n${markdown(summary(report).trim())}\n\n${table("Errors", "error")}${table("Warnings", "warning")}`;
}

type Format = "text" | "json" | "sarif" | "junit" | "github" | "markdown";

export const CHECK_FORMATS: Record<Format, (report: CheckReport) => string> = {
  text,
  json,
  sarif,
  junit,
  github,
  markdown: asMarkdown,
};
