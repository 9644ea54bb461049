import { createEngine } from "espalier";
import { standardPacks } from "espalier/rules";
import { expect, test } from "vitest";
import { SERVER_FIELDS, STAMPED_LABELS } from "../../core/src/owned/server-fields.ts";
import { EXCLUSIONS } from "../src/propagation/exclusions.ts";
import { TRACKING_KEYS } from "../src/tracking-keys.ts";

const code = (names) => [...new Set(names)].map((name) => `\`${name}\``).join(", ");
const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function ruleRow({ id, description, match, mutate }) {
  const kinds = [match]
    .flat()
    .flatMap(({ kinds }) =>
      typeof kinds === "function"
        ? `${id.startsWith("quotas/") ? "charged" : "propagated"} kinds`
        : kinds.map((kind) => kind.kind ?? kind),
    );
  return [code([id]), `${description}.`, [...new Set(kinds)].join(", "), mutate ? "Yes" : ""];
}

function fieldRow([kind, { assigned = [], immutable = [] }]) {
  const cell = (groups) =>
    groups
      .map(
        ({ fields, when, whenBoth }) => code(fields.map((steps) => steps.join("."))) + (when || whenBoth ? " †" : ""),
      )
      .join(", ");
  return [kind, cell(assigned), cell(immutable)];
}

test("the rule reference is what the rules and their tables say", async () => {
  const { packs } = createEngine({ packs: standardPacks({ restrictedCidrs: [] }) });
  const page = `# Rules

This page is generated from the rules. Set a rule's level by its id, with [the option \`levels\`](api.md#levels).

${table(
  ["Rule", "Holds that", "Judges", "Mutates"],
  packs.flatMap(({ rules }) => rules.map(ruleRow)),
)}

## Copies

These keys of deployment tools and replicators stay off copies:

- Labels: ${code(TRACKING_KEYS.labels)}
- Annotations: ${code(TRACKING_KEYS.annotations)}

A source never propagates if it has one of the \`noPropagationLabels\` or \`noPropagationNames\`, or if:

${EXCLUSIONS.map(([cause]) => `- ${cause}`).join("\n")}

Server-assigned fields are neither copied nor compared, and nor are the labels that Capsule stamps:
${code(STAMPED_LABELS)}. Each account keeps the \`NAME-dockercfg-…\` pull Secret that OpenShift gave it. A change to an immutable field makes the copy anew. A Pod's
copy may hold more than its source, since admission fills in limits and volumes.

${table(["Kind", "Server-assigned", "Immutable"], Object.values(SERVER_FIELDS).flatMap(Object.entries).map(fieldRow))}

† Only with \`immutable: true\`, for a Service that is not headless or that keeps having such a field, and for a Job without \`manualSelector\`.
`;
  await expect(page).toMatchFileSnapshot("../../../docs/rules.md");
});
