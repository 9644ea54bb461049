import type { Level, Namespace, StringMap } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { selectableLabelsOf } from "../hierarchy/metadata.ts";
import { clusterDefaultOf, isDefault } from "../tenancy/classes.ts";
import type { Constraint } from "../tenancy/constraint.ts";
import type { TenancyOptions } from "../tenancy/constraint-rule.ts";
import { CONSTRAINTS } from "../tenancy/constraints/index.ts";
import { PRIORITY } from "../tenancy/constraints/priority-class.ts";
import { defaultGiver, describeMissingDefault, type Limit, type Scene } from "../tenancy/limit.ts";
import { membershipsOf } from "../tenancy/membership.ts";
import { HOSTNAME_COLLISION } from "../tenancy/settings/hostname-collision.ts";
import { limitsOf } from "../tenancy/tenants.ts";
import { MOST_ITEMS } from "./cel-uses.ts";
import { defaultKey, FORMAT, HAS_DEFAULTS, HAS_LIMITS, limitsKey, PLACEHOLDERS, PREFIX } from "./keys.ts";
import { NotCompilable, type Row, rowsOf, spell } from "./rows.ts";

/** A restriction that keeps a namespace on the webhook. */
export interface Obstacle {
  readonly rule: string;
  readonly tenant: string;
  /** A JSON pointer into the Tenant. */
  readonly path?: string;
  /** What is the matter with it, such as "has an IPv6 range". */
  readonly cause: string;
}

/** A namespace's restrictions as the policies read them. There are no keys if there is an obstacle. */
export interface Compiled {
  readonly labels: StringMap;
  readonly annotations: StringMap;
  readonly obstacles: readonly Obstacle[];
}

const NOTHING: Compiled = { labels: {}, annotations: {}, obstacles: [] };

// A namespace's annotations share 256 KiB, and a character takes up to three bytes. With no room left, the API server
// would refuse a tightening, and the older data would stay.
const MOST_CHARACTERS = 32_000;
const MOST_OTHER_CHARACTERS = 50_000;
/** The API server stops an expression at a cost of 1,000,000. This much, for four full lists of values, stays under that. */
const MOST_COST = 800_000 / (4 * MOST_ITEMS);

/** What CEL charges to judge one value, if that has up to 240 characters. */
function costOf(rows: readonly Row[]): number {
  return rows.reduce(
    (sum, { names, pattern = "" }) => sum + 40 + names.length + names.join().length / 4 + 6 * pattern.length,
    0,
  );
}

function judgesManyValues({ subjects, name }: Constraint): boolean {
  return (
    name === "keys" ||
    subjects.some(
      ({ templatesAt, fields }) => templatesAt || fields.some(({ path }) => path.includes("*") || path.includes("+")),
    )
  );
}

/** The class of what names none, the cluster's defaults that count as naming none, and what is said if the webhook did not come. */
function defaultLine(giver: Limit | undefined, { constraint, cluster }: Scene): string | undefined {
  const { classes, noun, subjects } = constraint;
  if (!classes || (!giver && !subjects.some(({ templatesAt }) => templatesAt))) return undefined;
  const ofCluster = clusterDefaultOf(classes, cluster);
  if (!giver?.default) return ofCluster && `${ofCluster.metadata.name}\t\t`;
  const flagged = classes.defaultMeansNone
    ? [ofCluster]
    : cluster
        .objects(classes.kind)
        .values()
        .filter((each) => isDefault(each, classes));
  const names = flagged.flatMap((each) => each?.metadata.name ?? []);
  const refusal = cluster.get(classes.kind, giver.default)
    ? `the default ${noun} of tenant ${quote(giver.tenant)} cannot be filled in while Espalier is down; name ${quote(giver.default)}, or try again`
    : describeMissingDefault(constraint, giver);
  return [giver.default, names.join(" "), refusal].join("\t");
}

function compileConstraint(limits: readonly Limit[], scene: Scene): Compiled {
  const { constraint } = scene;
  const blocks: string[] = [];
  let cost = 0;
  for (const limit of limits) {
    try {
      if (constraint.name === "qos-class") throw new NotCompilable("depends on the namespace's LimitRanges");
      const rows = rowsOf(limit, scene);
      blocks.push(rows.map(spell).join("\n"));
      cost += costOf(rows);
      if (cost > MOST_COST * (judgesManyValues(constraint) ? 1 : 10))
        throw new NotCompilable("is too large for CEL's cost limit");
    } catch (error) {
      if (!(error instanceof NotCompilable)) throw error;
      return {
        ...NOTHING,
        obstacles: [{ rule: constraint.id, tenant: limit.tenant, path: limit.path, cause: error.message }],
      };
    }
  }
  const giver = defaultGiver(limits, scene);
  const line = defaultLine(giver, scene);
  // The API server fills its own default in before any webhook, which then cannot tell that from a choice.
  const isForUnnamed =
    constraint.defaulting?.kind !== "Pod" || (constraint === PRIORITY && line?.split("\t")[1] === "");
  return {
    labels: giver ? { [HAS_DEFAULTS]: isForUnnamed ? "unnamed" : "any" } : {},
    annotations: { [limitsKey(constraint)]: blocks.join("\n\n"), ...(line && { [defaultKey(constraint)]: line }) },
    obstacles: [],
  };
}

function placeholdersIn({ cluster }: Namespace, enforced: readonly Constraint[]): StringMap {
  const options = cluster.packs.find(({ name }) => name === "tenancy")?.options as TenancyOptions | undefined;
  const placeholderImages = options?.placeholderImages ?? [];
  const judgesImages = enforced.some(({ name }) => name === "registry" || name === "image");
  return judgesImages && placeholderImages.length > 0 ? { [PLACEHOLDERS]: placeholderImages.join("\n") } : {};
}

function fitsOn({ object }: Namespace, compiled: StringMap): boolean {
  const lengthOf = (entries: readonly [string, string][]) =>
    entries.reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  const others = Object.entries(object.metadata.annotations ?? {}).filter(([key]) => !key.startsWith(PREFIX));
  return lengthOf(Object.entries(compiled)) <= MOST_CHARACTERS && lengthOf(others) <= MOST_OTHER_CHARACTERS;
}

/** Only what is enforced there is compiled. Warnings come from the webhook, while that is up. */
export function compile(namespace: Namespace, levelOf: (ruleId: string) => Level): Compiled {
  const [nearest] = membershipsOf(namespace);
  if (!nearest) return NOTHING;
  const labels = () => selectableLabelsOf(namespace);
  const limitsFor = (constraint: Constraint) => limitsOf(namespace)[CONSTRAINTS.indexOf(constraint)] ?? [];
  const enforced = CONSTRAINTS.filter(
    (constraint) => levelOf(constraint.id) === "enforce" && limitsFor(constraint).length > 0,
  );
  const parts = enforced.map((constraint) =>
    compileConstraint(limitsFor(constraint), { constraint, cluster: namespace.cluster, labels }),
  );

  const { rule, setting } = HOSTNAME_COLLISION;
  const collisions = levelOf(rule.id) === "enforce" ? setting.at(namespace) : [];
  const obstacles: Obstacle[] = [
    ...parts.flatMap((part) => part.obstacles),
    ...collisions.map(({ tenant, path }) => ({ rule: rule.id, tenant, path, cause: "depends on other Ingresses" })),
  ];
  const annotations: StringMap = Object.assign({}, ...parts.map((part) => part.annotations));
  if (parts.length > 0 && !fitsOn(namespace, annotations))
    obstacles.push({
      rule: "tenancy/tenant",
      tenant: nearest.tenant,
      cause: "does not fit into the namespace's annotations",
    });
  if (obstacles.length > 0 || parts.length === 0) return { ...NOTHING, obstacles };

  const defaults = parts.map((part) => part.labels[HAS_DEFAULTS]);
  const widest = ["any", "unnamed"].find((value) => defaults.includes(value));
  return {
    labels: { [HAS_LIMITS]: FORMAT, ...(widest && { [HAS_DEFAULTS]: widest }) },
    annotations: { ...annotations, ...placeholdersIn(namespace, enforced) },
    obstacles,
  };
}
