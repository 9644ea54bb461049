/** Parsers quote the text that they choke on, which may be a Secret's, so a syntax error gives only its name. */
export function describeError(error: unknown): string {
  if (error instanceof SyntaxError) return error.name;
  return error instanceof Error ? error.message : "it threw something that is not an Error";
}
