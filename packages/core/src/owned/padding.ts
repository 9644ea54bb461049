import type { KubeObject } from "../object.ts";
import { toUtf8 } from "../text.ts";
import { contentOf } from "./content.ts";

// Others may add finalizers, owners and assigned fields to what the plan keeps. But etcd takes 1.5 MiB an object, and one
// that is filled to that limit can be neither updated nor, with a finalizer, deleted.

/** With this much beside it, the largest Secret still fits, with all its annotations. */
const MOST_PADDING = 128 * 1024;

function bytesOf(value: object): number {
  return toUtf8(JSON.stringify(value)).length;
}

function paddingOf({ status, ...object }: KubeObject): number {
  return bytesOf(object) - bytesOf(contentOf(object));
}

/** What is wrong with an update that leaves an owned object's content as it is, if it adds too much beside that. */
export function paddingFault(before: KubeObject, after: KubeObject): string | undefined {
  const padding = paddingOf(after);
  if (padding <= MOST_PADDING || padding <= paddingOf(before)) return undefined;
  return `the controller keeps this ${after.kind}, and others may add at most ${MOST_PADDING / 1024} KiB to it`;
}
