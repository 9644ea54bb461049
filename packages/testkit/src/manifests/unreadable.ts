import { LIMITS } from "@espalier/core/helpers";

/** Why a document cannot be read, and where in its text. */
export class Unreadable extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** The library quotes the alias or tag at fault, which may be a password that starts with `*` or `!`. */
export function withoutQuotation(reason: string): string {
  if (reason.includes("maxDepth")) return `nested deeper than ${LIMITS.nesting} levels`;
  if (reason === "deficient indentation") return "a bracket or a quote is not closed";
  return reason.replace(/ ?(".*"|!<.*>|: .*)/s, "");
}
