import type { ForestRow } from "../repository/forest.ts";
import { mermaid, type Paint, printable, toJson } from "./escape.ts";

/** A root shows all its tenants and modes, and a namespace below it only those that differ from its parent's. */
function notesFor(rows: readonly ForestRow[]): (row: ForestRow) => string[] {
  const byName = new Map(rows.map((row) => [row.name, row]));
  return ({ parent, tenants, modes, quotas = [] }) => {
    const above = parent === null ? undefined : byName.get(parent);
    const joined = tenants.filter((tenant) => !above?.tenants.includes(tenant)).map((tenant) => `tenant ${tenant}`);
    const changed = Object.entries(modes).filter(([resource, mode]) => above?.modes[resource] !== mode);
    const uses = quotas.map(
      ({ name, keys }) => `quota ${name}:${keys.map(({ key, used, limit }) => ` ${key} ${used}/${limit}`).join("")}`,
    );
    return [...joined, ...changed.map(([resource, mode]) => `${resource}=${mode}`), ...uses];
  };
}

function text(rows: readonly ForestRow[], paint: Paint): string {
  const notesOf = notesFor(rows);
  const indents = [""];
  const lines = rows.map((row) => {
    const { name, depth, isLastChild, conditions } = row;
    const indent = indents[depth] ?? "";
    indents[depth + 1] = depth === 0 ? "" : indent + (isLastChild ? "    " : "│   ");
    const branch = depth === 0 ? "" : isLastChild ? "└── " : "├── ";
    const notes = notesOf(row).map(printable).join(", ");
    const faults = conditions.map((reason) => `  ${paint("red", `! ${printable(reason)}`)}`);
    return `${indent}${branch}${paint("bold", printable(name))}${notes && `  ${paint("dim", `[${notes}]`)}`}${faults.join("")}\n`;
  });
  return lines.join("");
}

function diagram(rows: readonly ForestRow[]): string {
  const notesOf = notesFor(rows);
  // Names such as `end` and `default` mean something to Mermaid, so nodes are numbered.
  const ids = new Map(rows.map(({ name }, i) => [name, `n${i}`]));
  const lines = rows.map((row) => {
    const label = [row.name, ...notesOf(row), ...row.conditions.map((reason) => `condition ${reason}`)]
      .map(mermaid)
      .join("<br/>");
    return `  ${row.parent === null ? "" : `${ids.get(row.parent)} --> `}${ids.get(row.name)}["${label}"]\n`;
  });
  return `flowchart TD\n${lines.join("")}`;
}

export const TREE_FORMATS: Record<"text" | "mermaid" | "json", (rows: readonly ForestRow[], paint: Paint) => string> = {
  text,
  mermaid: diagram,
  json: (rows) => toJson({ namespaces: rows.map(({ depth: _depth, isLastChild: _isLast, ...row }) => row) }),
};
