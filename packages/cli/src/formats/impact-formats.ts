import { type Condition, describeTarget } from "@espalier/core";
import type { TenantChange } from "@espalier/rules";
import type { GrantChange } from "../repository/grants.ts";
import type { CopyChange, Impact } from "../repository/impact.ts";
import { type Colour, count, type Paint, printable, toJson } from "./escape.ts";
import { describeCondition, markdownTable } from "./plan-formats.ts";

interface Section {
  readonly title: string;
  readonly mark: "+" | "-" | "~" | "!";
  readonly heads: readonly string[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly line: string }[];
}

const COLOURS: Record<Section["mark"], Colour> = { "+": "green", "-": "red", "~": "yellow", "!": "red" };
const NO_CHANGE = "No namespace comes, goes or moves, and none changes its tenants, modes or copies.\n";

function shown(value: unknown): string {
  return value === undefined ? "not set" : JSON.stringify(value);
}

function describeGrant({ role, subjectsAdded, subjectsRemoved }: GrantChange): string {
  return [
    role.before === null || role.before === role.after ? role.after : `${role.before} → ${role.after}`,
    ...(subjectsAdded.length > 0 ? [`now for ${subjectsAdded.join(", ")}`] : []),
    ...(subjectsRemoved.length > 0 ? [`no longer for ${subjectsRemoved.join(", ")}`] : []),
  ].join("; ");
}

/** What is destroyed comes first, and then what grants more. */
function sectionsOf(impact: Impact): Section[] {
  const names = (title: string, mark: Section["mark"], list: string[], head = "Namespace") => ({
    title,
    mark,
    heads: [head],
    rows: list.map((name) => ({ cells: [name], line: name })),
  });
  const copies = (title: string, mark: Section["mark"], list: CopyChange[]) => ({
    title,
    mark,
    heads: ["Copy", "From"],
    rows: list.map(({ target, from }) => ({
      cells: [describeTarget(target), from],
      line: `${describeTarget(target)} from ${from}`,
    })),
  });
  const conditions = (title: string, mark: Section["mark"], list: Condition[]) => ({
    title,
    mark,
    heads: ["Condition"],
    rows: list.map(describeCondition).map((line) => ({ cells: [line], line })),
  });
  const changes = (title: string, subject: string, rows: string[][]): Section => ({
    title,
    mark: "~",
    heads: [subject, "Before", "After"],
    rows: rows.map((cells) => ({ cells, line: `${cells[0]}: ${cells[1]} → ${cells[2]}` })),
  });
  const tenantSpecs = (title: string, mark: Section["mark"], isWanted: (change: TenantChange) => boolean): Section => {
    const rows = impact.tenantSpecs
      .filter(isWanted)
      .map(({ tenant, field, before, after }) => [`${tenant}, ${field}`, shown(before), shown(after)]);
    return { ...changes(title, "Tenant", rows), mark };
  };
  return [
    names("Namespaces deleted, with all that they hold", "-", impact.namespacesDeleted),
    copies("Copies lost", "-", impact.copiesLost),
    names("Planned objects lost", "-", impact.plannedLost.map(describeTarget), "Object"),
    tenantSpecs("Tenants that may now allow more", "!", ({ mayWiden }) => mayWiden),
    {
      title: "Propagated bindings that grant something else",
      mark: "!" as const,
      heads: ["Binding", "Copies", "Change"],
      rows: impact.grants.map((grant) => {
        const [source, change] = [describeTarget(grant.source), describeGrant(grant)];
        return {
          cells: [source, `${grant.copies}`, change],
          line: `${source} and ${count(grant.copies, "copy", "copies")}: ${change}`,
        };
      }),
    },
    conditions("Conditions raised", "!", impact.conditionsRaised),
    tenantSpecs("Other changes to Tenants", "~", ({ mayWiden }) => !mayWiden),
    names("Namespaces created", "+", impact.namespacesCreated),
    changes(
      "Parents changed",
      "Namespace",
      impact.moves.map(({ namespace, before, after }) => [namespace, before ?? "none", after ?? "none"]),
    ),
    changes(
      "Tenants changed",
      "Namespace",
      impact.tenants.map(({ namespace, before, after }) => [
        namespace,
        before.join(", ") || "none",
        after.join(", ") || "none",
      ]),
    ),
    changes(
      "Modes changed",
      "Resource",
      impact.modes.map(({ namespace, resource, before, after }) => [`${resource} in ${namespace}`, before, after]),
    ),
    copies("Copies gained", "+", impact.copiesGained),
    copies("Copies changed", "~", impact.copiesChanged),
    names("Planned objects gained", "+", impact.plannedGained.map(describeTarget), "Object"),
    names("Planned objects changed", "~", impact.plannedChanged.map(describeTarget), "Object"),
    conditions("Conditions cleared", "+", impact.conditionsCleared),
  ].filter(({ rows }) => rows.length > 0);
}

export const IMPACT_FORMATS: Record<"text" | "json" | "markdown", (impact: Impact, paint: Paint) => string> = {
  text: (impact, paint) =>
    sectionsOf(impact)
      .map(({ title, mark, rows }) => {
        const lines = rows.map(({ line }) => `  ${paint(COLOURS[mark], `${mark} ${printable(line)}`)}\n`);
        return `${paint("bold", `${title} (${rows.length})`)}\n${lines.join("")}`;
      })
      .join("\n") || NO_CHANGE,
  json: (impact) => toJson(impact),
  markdown(impact) {
    const tables = sectionsOf(impact).map(({ title, heads, rows }) =>
      markdownTable(
        title,
        heads,
        rows.map(({ cells }) => cells),
      ),
    );
    return `### What this change does to the cluster\n\n${tables.join("") || NO_CHANGE}`;
  },
};
