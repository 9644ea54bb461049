import micromatch from "micromatch";
import { LIMITS } from "./limits.ts";
import { quote } from "./text.ts";

export type Matcher = (text: string) => boolean;

const MAX_STARS = 3;

/**
 * Spells out a glob's braces and splits each alternative at `/`. Returns the cause if it is bad.
 * Matching segment by segment keeps the cost of backtracking from multiplying along a path.
 */
export function expandGlob(glob: string): string[][] | string {
  const cause = refusalOf(glob);
  if (cause) return `the glob ${quote(glob)} ${cause}`;
  const alternatives = glob.includes("{") ? micromatch.braces(glob, { expand: true }) : [glob];
  for (const alternative of alternatives) {
    const left = /[{}]/.test(alternative) ? "has braces that hold no alternatives" : refusalOf(alternative);
    if (left) return `the glob ${quote(glob)} ${left}`;
    if (alternative.split("/").includes("")) return `the glob ${quote(glob)} has an empty segment`;
  }
  return alternatives.map((alternative) => alternative.split("/"));
}

function refusalOf(glob: string): string | undefined {
  if (glob.length > LIMITS.patternLength) return `is longer than ${LIMITS.patternLength} characters`;
  const refused = /\*\*|\.\.|[^\w*?[\]{},^./-]/.exec(glob)?.[0];
  if (refused) return `holds ${quote(refused)}; use only *, ?, […] and {a,b}`;
  if (glob.split("/").some((segment) => segment.split("*").length > MAX_STARS + 1)) {
    return `has more than ${MAX_STARS} * in a segment`;
  }
  const sets = glob.match(/\[\^?[\w.-]+\]/g) ?? [];
  if (/[[\]^]/.test(glob.replace(/\[\^?[\w.-]+\]/g, ""))) return "has a malformed […]";
  if (sets.some((set) => [...set.matchAll(/([\w.])-([\w.])/g)].some(([, from = "", to = ""]) => from > to))) {
    return "has a range that runs backwards";
  }
  return countAlternatives(glob) > LIMITS.globAlternatives
    ? `spells out more than ${LIMITS.globAlternatives} alternatives`
    : undefined;
}

/** Counts without spelling them out, which is what a hostile glob is after. */
function countAlternatives(glob: string): number {
  const enclosing: { done: number; current: number }[] = [];
  let group = { done: 0, current: 1 };
  for (const char of glob) {
    if (char === "{") {
      enclosing.push(group);
      group = { done: 0, current: 1 };
    } else if (char === "," && enclosing.length > 0) {
      group = { done: group.done + group.current, current: 1 };
    } else if (char === "}") {
      const outer = enclosing.pop() ?? { done: 0, current: 1 };
      group = { done: outer.done, current: outer.current * (group.done + group.current) };
    }
  }
  return enclosing.reduce((count, outer) => count * (outer.done + outer.current), group.done + group.current);
}

export function isLiteral(segment: string): boolean {
  return !/[*?[]/.test(segment);
}

/** A matcher for one segment of a glob that {@link expandGlob} accepted. */
export function segmentMatcher(segment: string): Matcher {
  return isLiteral(segment) ? (text) => text === segment : micromatch.matcher(segment, { windows: false });
}
