import { match, strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  anchor,
  clusterConfiguration,
  configMap,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  secret,
  tenant,
} from "espalier/testkit";
import { engineOf, forest, settle, times } from "./clusters.ts";
import { duration, heapUsed, megabytes, row, table } from "./measure.ts";
import { ESPALIER, run, SCRATCH } from "./processes.ts";

const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n";
const excepting = (glob: string) =>
  JSON.stringify(clusterConfiguration([{ resource: "secrets", mode: "Remove", exceptions: [{ subtrees: [glob] }] }]));
const matching = (allowedRegex: string) => JSON.stringify(tenant("oil", { priorityClasses: { allowedRegex } }));

const HOSTILE: readonly [input: string, text: string, refusal: RegExp][] = [
  [
    "An alias bomb of 9^30 values",
    HEAD + times(31, (i) => `k${i}: &k${i} [${i ? times(9, () => `*k${i - 1}`) : "x"}]`).join("\n"),
    /aliases expand/,
  ],
  ["100,000 nested YAML lists", `${HEAD}data: ${"[".repeat(1e5)}${"]".repeat(1e5)}`, /nested deeper/],
  ["100,000 nested JSON lists", `{"data":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, /nested deeper/],
  ["A glob of 2^800 alternatives", excepting("{a,b}".repeat(800)), /alternatives/],
  ["A glob with 30 stars in a segment", excepting("*a".repeat(30)), /more than 3 \*/],
  ["A regex with nested counts", matching("((a{1000}){1000}){1000}"), /RE2/],
  ["A regex of 700,000 steps", matching(`(${"[a-z]".repeat(700)}){1000}`), /repeats too much/],
];

const listItem = (i: number) =>
  `- apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: c${i}\n    namespace: a\n  data:\n${times(50, (key) => `    key-${key}: value-${i}\n`).join("")}`;
const widelyShared = () => [
  clusterConfiguration([{ resource: "configmaps" }]),
  ...hierarchy(times(1000, (i) => `root/n${i}`)),
  configMap("root/large", { text: "x".repeat(500_000) }),
];

const LARGE: readonly [work: string, args: string[], text: () => string][] = [
  [
    "`check` of a 59 MB YAML List",
    ["check"],
    () => `apiVersion: v1\nkind: List\nitems:\n${times(47_000, listItem).join("")}`,
  ],
  [
    "`plan --format json` of a 500 KB ConfigMap with 1,000 copies",
    ["plan", "--format", "json"],
    () => JSON.stringify({ apiVersion: "v1", kind: "List", items: widelyShared() }),
  ],
];

/** Namespaces, configurations, anchors, tenants and sources come and go, each under a name that is never used again. */
function churn(engine: ReturnType<typeof engineOf>, from: number, to: number): void {
  for (let i = from; i < to; i++) {
    const name = `n${i}`;
    const objects = [
      tenant(name),
      namespace(name, { tenant: name }),
      hierarchyConfiguration(name, { parent: "t0-0-0-0" }),
      anchor(`${name}/a${i}`),
      secret(`${name}/s${i}`),
    ];
    for (const object of objects) engine.upsert(object);
    engine.plan([name]);
    for (const object of objects) engine.remove(object);
  }
}

export function benchLimits(): void {
  table("Hostile input to `espalier check`, with a 512 MB heap and 5 s", "Input", "Refused in");
  const file = join(SCRATCH, "hostile.yaml");
  for (const [input, text, refusal] of HOSTILE) {
    writeFileSync(file, text);
    const start = performance.now();
    const [node = "", ...script] = ESPALIER;
    const { stdout, stderr, signal } = spawnSync(node, ["--max-old-space-size=512", ...script, "check", file], {
      encoding: "utf8",
      timeout: 5000,
    });
    strictEqual(signal, null);
    match(stdout + stderr, refusal);
    row(input, duration((performance.now() - start) * 1000));
  }

  table("Large input, with the same heap", "Work", "Time", "Peak memory");
  for (const [work, args, text] of LARGE) {
    writeFileSync(file, text());
    const [node = "", ...script] = ESPALIER;
    const quietly = ["sh", "-c", 'exec "$@" > /dev/null', "sh"];
    const { microseconds, peakBytes } = run([...quietly, node, "--max-old-space-size=512", ...script, ...args, file]);
    row(work, duration(microseconds), megabytes(peakBytes));
  }

  table("The heap under churn", "Upserts and removes", "Heap");
  const engine = engineOf(settle(forest(1)));
  let done = 0;
  for (const rounds of [10_000, 50_000, 100_000, 200_000]) {
    churn(engine, done, rounds);
    done = rounds;
    row((rounds * 10).toLocaleString("en-US"), megabytes(heapUsed()));
  }
}
