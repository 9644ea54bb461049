import {
  type Cluster,
  deepEqual,
  isTerminating,
  type KubeObject,
  type Target,
  valueAt,
  type Writer,
  withValue,
} from "@espalier/core";
import { contentOf, hasContent, withContent } from "./content.ts";
import { immutableFields } from "./server-fields.ts";

export interface CopyJob {
  /** The copy that is there now. Never a user's own object. */
  readonly existing: KubeObject | undefined;
  /** From `contentOf`. */
  readonly content: KubeObject;
  readonly namespace: string | undefined;
  /** Where the content comes from, for the action's reason. */
  readonly origin: string;
  readonly cause?: Target;
}

/** Brings one copy in line with its source. Returns false if a write was needed and refused. */
export function reconcileCopy(job: CopyJob, writer: Writer, cluster: Cluster): boolean {
  const { existing, content, namespace, origin, cause } = job;
  if (!existing) {
    const copy = namespace ? withValue(content, ["metadata", "namespace"], namespace) : content;
    return writer.create(copy, `copy of ${origin}`, { cause });
  }
  if (isTerminating(existing) || hasContent(existing, content)) return true;
  const present = contentOf(existing);
  const frozen = immutableFields(existing, cluster).find(
    (steps) => !deepEqual(valueAt(present, steps), valueAt(content, steps)),
  );
  if (frozen)
    return writer.remove(existing, `its ${frozen.join(".")} cannot change, so it is made anew from ${origin}`);
  return writer.update(existing, withContent(existing, content), `differs from ${origin}`, { cause });
}
