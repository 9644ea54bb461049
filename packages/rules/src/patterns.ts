import { LIMITS, type Matcher, quote } from "@espalier/core/helpers";
import { RE2JS } from "re2js";

export type Pattern = Matcher & { readonly source: string };

/** Compiles a pattern in Go's syntax, which matches in linear time. Returns the cause if it is bad. */
export function compileRegex(pattern: string, extent: "whole" | "anywhere"): Pattern | string {
  if (pattern.length > LIMITS.patternLength) return `the pattern is longer than ${LIMITS.patternLength} characters`;
  // Counted repeats multiply, so a short pattern can still ask for a huge program.
  const repeats = [...pattern.matchAll(/\{(\d*),?(\d*)\}/g)].map(([, least, most]) => Number(most || least));
  const weight = pattern.length * Math.max(1, ...repeats);
  if (weight > LIMITS.regexWeight) return "the pattern repeats too much: shorten it, or lower its {n,m} counts";
  try {
    const regex = RE2JS.compile(pattern);
    const matches: Matcher = extent === "whole" ? (text) => regex.testExact(text) : (text) => regex.test(text);
    return Object.assign(matches, { source: pattern });
  } catch (error) {
    return `${quote(pattern)} is not a valid RE2 pattern (${error instanceof Error ? error.message : error})`;
  }
}
