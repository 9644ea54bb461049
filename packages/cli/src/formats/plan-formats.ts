import {
  type Action,
  type Condition,
  describeTarget,
  type KubeObject,
  type Plan,
  type Target,
  valueAt,
} from "@espalier/core";
import { isFields, toSteps } from "@espalier/core/helpers";
import { redact, redactAction } from "@espalier/testkit/helpers";
import { count, markdown, type Paint, printable, toJson } from "./escape.ts";

export interface PlanReport extends Plan {
  /** The object that a patch applies to, for the values that it replaces. */
  readonly before: (target: Target) => KubeObject | undefined;
  readonly paint: Paint;
}

type Steps = readonly (string | number)[];

const MARKS = { create: ["+", "green"], patch: ["~", "yellow"], delete: ["-", "red"] } as const;
const IDENTITY = /^(apiVersion|kind|metadata\.(name|namespace|resourceVersion))$/;

/** A line for each leaf of a value. Lists stay whole, as a patch replaces them whole. */
function fieldLines(sign: string, value: unknown, steps: Steps): string[] {
  if (isFields(value)) return Object.entries(value).flatMap(([key, child]) => fieldLines(sign, child, [...steps, key]));
  const field = steps
    .map((step, i) => (/^[\w-]+$/.test(`${step}`) ? `${i > 0 ? "." : ""}${step}` : `[${JSON.stringify(step)}]`))
    .join("");
  return value === undefined || IDENTITY.test(field) ? [] : [`${sign} ${field}: ${JSON.stringify(value)}`];
}

function diffLines(action: Action, before: PlanReport["before"]): string[] {
  if (action.type === "delete") return [];
  if (action.type === "create") return fieldLines("+", action.object, []);
  return action.patch.flatMap((operation) => {
    const steps = toSteps(operation.path);
    const old = redact(action.target, valueAt(before(action.target), steps), steps);
    return [...fieldLines("-", old, steps), ...("value" in operation ? fieldLines("+", operation.value, steps) : [])];
  });
}

export function describeCondition({ target, reason, message }: Condition): string {
  return `${describeTarget(target)}: ${reason}: ${message}`;
}

function summary({ actions, conditions }: Plan): string {
  const counts = Object.keys(MARKS).map(
    (type) => `${actions.filter((action) => action.type === type).length} to ${type}`,
  );
  return `${actions.length > 0 ? `Plan: ${counts.join(", ")}` : "Nothing to write"}; ${count(conditions.length, "condition")}.\n`;
}

function* text(report: PlanReport): Iterable<string> {
  const { actions, conditions, before, paint } = report;
  for (const action of actions) {
    const [mark, colour] = MARKS[action.type];
    const heading = paint(colour, `${mark} ${action.type} ${printable(describeTarget(action.target))}`);
    const changes = diffLines(redactAction(action), before).map((line) => `    ${printable(line)}\n`);
    yield `${heading} ${paint("dim", `(${printable(action.reason)})`)}\n${changes.join("")}`;
  }
  for (const condition of conditions) yield `${paint("red", `! ${printable(describeCondition(condition))}`)}\n`;
  yield `${actions.length + conditions.length > 0 ? "\n" : ""}${summary(report)}`;
}

function* json({ actions, conditions }: PlanReport): Iterable<string> {
  const nested = (value: unknown, indent: string) => toJson(value).trimEnd().replaceAll("\n", `\n${indent}`);
  yield '{\n  "actions": [';
  for (const [i, action] of actions.entries()) yield `${i > 0 ? "," : ""}\n    ${nested(redactAction(action), "    ")}`;
  yield `${actions.length > 0 ? "\n  " : ""}],\n  "conditions": ${nested(conditions, "  ")}\n}\n`;
}

/** GitHub refuses a comment of more than 65,536 characters. */
const ROWS_SHOWN = 50;

/** A titled table, cut to a length that a comment can hold. Nothing if it has no rows. */
export function markdownTable(title: string, heads: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |\n`;
  const body = rows.slice(0, ROWS_SHOWN).map((cells) => row(cells.map(markdown)));
  const rest = rows.length > ROWS_SHOWN ? `\nAnd ${rows.length - ROWS_SHOWN} more.\n` : "";
  return `#### ${title} (${rows.length})\n\n${row(heads)}${row(heads.map(() => "---"))}${body.join("")}${rest}\n`;
}

/** In pieces, since a large object with many copies makes more text than memory holds. */
export const PLAN_FORMATS: Record<"text" | "json" | "markdown", (report: PlanReport) => Iterable<string>> = {
  text,
  json,
  markdown: (report) => [
    `### Espalier plan\n\n${summary(report)}\n`,
    markdownTable(
      "Writes",
      ["Write", "Object", "Why"],
      report.actions.map(({ type, target, reason }) => [type, describeTarget(target), reason]),
    ),
    markdownTable(
      "Conditions",
      ["Object", "Reason", "Message"],
      report.conditions.map(({ target, reason, message }) => [describeTarget(target), reason, message]),
    ),
  ],
};
