/** Past one of these, input is refused with its cause. Each lies well above what real clusters hold. */
export const LIMITS = {
  /** Levels of maps and lists in one object. */
  nesting: 200,
  /** Characters in a label selector, a glob or a regular expression. */
  patternLength: 4096,
  /** A regular expression's length times its highest `{n,m}` count. */
  regexWeight: 100_000,
  /** Alternatives that the braces of one glob may spell out. */
  globAlternatives: 256,
  /** Items in one list of a configuration: resources, exceptions, subtrees, labels. */
  entries: 5000,
} as const;
