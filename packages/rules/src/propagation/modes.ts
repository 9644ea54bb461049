import type { Target } from "@espalier/core";
import { MODES, type ModeFields } from "../schemas.ts";

export type Mode = (typeof MODES)[number];

/** Places on the ladder of `MODES`. */
export const IGNORE = 0;
export const ALLOW_PROPAGATE = 2;
export const PROPAGATE = 3;

export const FIELDS = ["mode", "floor", "ceiling"] as const;
export type Field = (typeof FIELDS)[number];

/** A mode, and the field that chose it. */
export interface Choice {
  readonly rank: number;
  readonly by: Target;
  readonly path: string;
}

/** A mode with the range in which namespaces may change it. */
export type Setting = Readonly<Record<Field, Choice>>;

export type Override = Partial<Setting>;

export function modeName({ rank }: Pick<Choice, "rank">): Mode {
  return MODES[rank] ?? "Ignore";
}

export function locked(choice: Choice): Setting {
  return { mode: choice, floor: choice, ceiling: choice };
}

/** The choices that one entry, exception or override writes out. */
export function choicesIn(values: ModeFields, by: Target, path: string): Override {
  const choices: { [field in Field]?: Choice } = {};
  for (const field of FIELDS) {
    const rank = MODES.findIndex((mode) => mode.toLowerCase() === values[field]?.toLowerCase());
    if (rank >= 0) choices[field] = { rank, by, path: `${path}/${field}` };
  }
  return choices;
}

/** The first field that breaks floor ≤ mode ≤ ceiling, with the cause. */
export function disorderIn(choices: Override): { field: Field; cause: string } | undefined {
  for (const [low, high] of [
    ["floor", "mode"],
    ["mode", "ceiling"],
    ["floor", "ceiling"],
  ] as const) {
    const [lower, higher] = [choices[low], choices[high]];
    if (!lower || !higher || lower.rank <= higher.rank) continue;
    const cause = `the ${low} ${modeName(lower)} is above the ${high} ${modeName(higher)}`;
    return { field: low === "floor" ? low : high, cause };
  }
  return undefined;
}

/** Returns the bound itself where it binds, so that the result still says who chose it. */
export function clamp(choice: Choice, floor: Choice, ceiling: Choice): Choice {
  if (choice.rank < floor.rank) return floor;
  return choice.rank > ceiling.rank ? ceiling : choice;
}

export function fold(inherited: Setting, override: Override | undefined): Setting {
  if (!override) return inherited;
  const { floor: low, ceiling: high } = inherited;
  const floor = clamp(override.floor ?? low, low, high);
  const ceiling = clamp(override.ceiling ?? high, low, high);
  return { floor, ceiling, mode: clamp(override.mode ?? inherited.mode, floor, ceiling) };
}
