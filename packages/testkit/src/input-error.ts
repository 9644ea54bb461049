export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Problem extends Place {
  readonly message: string;
}

/** Such as `pods.yaml:9:3`. */
export function describePlace({ file, line, column }: Place): string {
  if (file === undefined) return line === undefined ? "" : `line ${line}`;
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

export function describeProblem(problem: Problem): string {
  return [describePlace(problem), problem.message].filter(Boolean).join(": ");
}

/** Input that cannot be used, with every problem that was found in it. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

/** Runs the work on every item, so that one bad file does not hide the next. */
export function forEachOrThrow<T>(items: Iterable<T>, work: (item: T) => void): void {
  const problems: Problem[] = [];
  for (const item of items) {
    try {
      work(item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(...problems);
}
