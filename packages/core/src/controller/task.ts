// Steps that wait for callbacks, written in a row. Promises would do, but the in-memory cluster must settle before its
// call returns, and a simulation must decide the order of every step.

type Start = (resume: (value: unknown) => void) => void;

export type Task<T> = Generator<Start, T, unknown>;

/** Starts something that answers through a callback, and gives its first answer. */
export function* answerOf<T>(start: (done: (value: T) => void) => void): Task<T> {
  return (yield start as Start) as T;
}

export function runTask<T>(task: Task<T>, done?: (value: T) => void): void {
  const advance = (first: unknown): void => {
    // A loop rather than recursion, for any number of answers that come at once.
    for (let input = first; ;) {
      const step = task.next(input);
      if (step.done) {
        done?.(step.value);
        return;
      }
      let isAnswered = false;
      let isWaiting = false;
      step.value((value) => {
        if (isAnswered) return;
        isAnswered = true;
        if (isWaiting) advance(value);
        else input = value;
      });
      isWaiting = !isAnswered;
      if (isWaiting) return;
    }
  };
  advance(undefined);
}

/** Runs a task for each item, a few at a time. */
export function* forEachAtOnce<T>(items: readonly T[], most: number, work: (item: T) => Task<void>): Task<void> {
  const waiting = items.values();
  function* worker(): Task<void> {
    for (const item of waiting) yield* work(item);
  }
  const workers = Math.min(items.length, most);
  let finished = 0;
  if (workers === 0) return;
  yield* answerOf<void>((done) => {
    const onFinished = () => {
      finished++;
      if (finished === workers) done();
    };
    for (let i = 0; i < workers; i++) runTask(worker(), onFinished);
  });
}
