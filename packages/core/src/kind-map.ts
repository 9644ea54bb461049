import { isKind, type Kind } from "./object.ts";

/** A map keyed by group and kind. It builds no key to look one up, since every decision does that. */
export class KindMap<T> {
  readonly #byName = new Map<string, (Kind & { value: T })[]>();

  get(kind: Kind): T | undefined {
    const entries = this.#byName.get(kind.kind);
    if (entries) for (const entry of entries) if (isKind(kind, entry)) return entry.value;
    return undefined;
  }

  set({ apiVersion, kind }: Kind, value: T): T {
    const entry = { apiVersion, kind, value };
    const others = this.#byName.get(kind)?.filter((other) => !isKind(other, entry));
    this.#byName.set(kind, others ? [...others, entry] : [entry]);
    return value;
  }

  values(): T[] {
    return [...this.#byName.values()].flat().map((entry) => entry.value);
  }
}
