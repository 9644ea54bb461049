import { isLiteral, type Matcher, segmentMatcher } from "./globs.ts";

/** The `subtrees` globs of a list of exceptions, merged by segment, so that a namespace tests only those that still can match. */
export class SubtreeGlobs {
  /** The last exception with a glob that ends here, or -1. */
  exception = -1;
  readonly #literals = new Map<string, SubtreeGlobs>();
  readonly #wildcards = new Map<string, { matches: Matcher; next: SubtreeGlobs }>();

  add(segments: readonly string[], exception: number): void {
    segments.reduce((globs: SubtreeGlobs, segment) => globs.#branch(segment), this).exception = exception;
  }

  /** What is left of the globs one namespace further down. */
  descend(name: string): SubtreeGlobs[] {
    const literal = this.#literals.get(name);
    const next = literal ? [literal] : [];
    for (const wildcard of this.#wildcards.values()) if (wildcard.matches(name)) next.push(wildcard.next);
    return next;
  }

  #branch(segment: string): SubtreeGlobs {
    const known = this.#literals.get(segment) ?? this.#wildcards.get(segment)?.next;
    if (known) return known;
    const next = new SubtreeGlobs();
    if (isLiteral(segment)) this.#literals.set(segment, next);
    else this.#wildcards.set(segment, { matches: segmentMatcher(segment), next });
    return next;
  }
}
