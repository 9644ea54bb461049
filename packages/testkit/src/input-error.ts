export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface InputFault extends Place {
  readonly message: string;
}

/** Such as `pods.yaml:9:3`. */
export function describePlace({ file, line, column }: Place): string {
  if (file === undefined) return line === undefined ? "" : `line ${line}`;
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

export function describeInputFault(fault: InputFault): string {
  return [describePlace(fault), fault.message].filter(Boolean).join(": ");
}

/** Input that cannot be used, with every fault that was found in it. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly faults: readonly InputFault[];

  constructor(...faults: InputFault[]) {
    super(faults.map(describeInputFault).join("\n"));
    this.faults = faults;
  }
}

/** What is wrong with the input of some work. Any other error is thrown on. */
export function faultsOf(work: () => void): InputFault[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof InputError) return [...error.faults];
    throw error;
  }
}

/** Runs the work on every item, so that one bad file does not hide the next. */
export function forEachOrThrow<T>(items: Iterable<T>, work: (item: T) => void): void {
  const faults = [...items].flatMap((item) => faultsOf(() => work(item)));
  if (faults.length > 0) throw new InputError(...faults);
}
