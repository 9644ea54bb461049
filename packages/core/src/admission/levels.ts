import * as z from "zod";
import type { TreeShape } from "../cluster/cluster.ts";
import { inherit } from "../cluster/derive.ts";
import type { Namespace } from "../cluster/namespace.ts";
import { expandGlob } from "../globs.ts";
import { isTerminating } from "../object.ts";
import type { Level } from "../rule.ts";
import { SubtreeGlobs } from "../subtrees.ts";

/** Without `subtrees`, an entry covers everything, cluster-scoped objects too. */
export interface LevelEntry {
  readonly level: Level;
  readonly subtrees?: readonly string[];
}

const FROM_LAXEST: readonly Level[] = ["off", "warn", "enforce"];

const level = z.enum(["enforce", "warn", "off"]);
const glob = z.string().superRefine((text, context) => {
  const alternatives = expandGlob(text);
  if (typeof alternatives === "string") context.addIssue(alternatives);
});
const entries = z.array(z.strictObject({ level, subtrees: z.array(glob).min(1).optional() }));

/** One level, or a list. A union would hide which field of the list is wrong. */
export const levelsSchema: z.ZodType = z.unknown().superRefine((value, context) => {
  const { error } = (Array.isArray(value) ? entries : level).safeParse(value);
  for (const { message, path } of error?.issues ?? []) context.addIssue({ code: "custom", message, path });
});

export function strictestOf(levels: readonly Level[]): Level {
  return FROM_LAXEST.findLast((each) => levels.includes(each)) ?? "off";
}

interface Position {
  readonly globs: readonly SubtreeGlobs[];
  /** The last entry that covers the namespace, or -1. */
  readonly entry: number;
}

/** A rule's levels across the tree. The last entry that covers a namespace wins, and with none the rule is enforced. */
export class SubtreeLevels {
  readonly strictest: Level;
  /** Where no glob matches. */
  readonly elsewhere: Level;
  readonly #entries: readonly LevelEntry[];
  readonly #positionOf: (namespace: Namespace) => Position;

  constructor(entries: readonly LevelEntry[]) {
    const general = entries.findLastIndex(({ subtrees }) => !subtrees);
    this.#entries = entries;
    this.elsewhere = entries[general]?.level ?? "enforce";
    this.strictest = strictestOf([this.elsewhere, ...entries.slice(general + 1).map((entry) => entry.level)]);

    const all = new SubtreeGlobs();
    for (const [i, { subtrees = [] }] of entries.entries()) {
      for (const segments of subtrees.flatMap<string | string[]>(expandGlob))
        if (Array.isArray(segments)) all.add(segments, i);
    }
    const top: Position = { globs: [all], entry: general };
    this.#positionOf = inherit<Position>((namespace, above = top) => {
      const globs = above.globs.flatMap((left) => left.descend(namespace.name));
      return { globs, entry: Math.max(above.entry, ...globs.map(({ exception }) => exception)) };
    });
  }

  /** Without the strictest level there, becoming an orphan or joining a cycle would be a way out of a strict subtree. */
  at(namespace: Namespace, shape: TreeShape | undefined): Level {
    const top = namespace.path()[0] ?? namespace;
    const isCutOff = top.inCycle || isTerminating(top.object) || shape?.parentOf(top.object, top.cluster) !== undefined;
    if (isCutOff) return this.strictest;
    return this.#entries[this.#positionOf(namespace).entry]?.level ?? "enforce";
  }
}
