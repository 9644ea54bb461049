import {
  type Cluster,
  deepEqual,
  isFields,
  isTerminating,
  itemsOf,
  type KubeObject,
  targetOf,
  textOf,
  valueAt,
  type Writer,
  withValue,
} from "@espalier/core";
import { originOf } from "../hnc.ts";
import { contentOf, hasContent, withContent } from "./content.ts";
import { filledInFields, immutableFields, type Steps } from "./server-fields.ts";

export interface CopyJob {
  /** The copy that is there now. Never a user's own object. */
  readonly existing: KubeObject | undefined;
  /** From `contentOf`. */
  readonly content: KubeObject;
  readonly namespace: string | undefined;
  /** Where the content comes from, for the action's reason. */
  readonly origin: string;
  readonly source: KubeObject;
}

/** Brings one copy in line with its source. Returns false if a write was needed and refused. */
export function reconcileCopy(job: CopyJob, writer: Writer, cluster: Cluster): boolean {
  const { existing, namespace, origin, source } = job;
  const content = existing ? withAdditions(job.content, existing, source) : job.content;
  if (existing && (isTerminating(existing) || hasContent(existing, content))) return true;

  const cause = targetOf(source);
  const copy = namespace ? withValue(content, ["metadata", "namespace"], namespace) : content;
  if (holdsImpreciseNumber(content)) {
    const message = `${origin} holds an integer past 2^53, which cannot be copied exactly`;
    writer.report({ target: targetOf(copy), reason: "ImpreciseNumber", message, related: [cause] });
    return false;
  }
  if (!existing) return writer.create(copy, `copy of ${origin}`, { cause });

  const present = contentOf(existing);
  const changes = (steps: Steps) => !deepEqual(valueAt(present, steps), valueAt(content, steps));
  const frozen = immutableFields(existing, content, cluster).find(changes);
  if (frozen) {
    return writer.remove(existing, `its ${frozen.join(".")} cannot change, so it is made anew from ${origin}`);
  }
  return writer.update(existing, withContent(existing, content), `differs from ${origin}`, { cause });
}

/** JavaScript rounds these as it reads them. Past 2^63 the API server has only floats itself. */
function holdsImpreciseNumber(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63;
  return typeof value === "object" && value !== null && Object.values(value).some(holdsImpreciseNumber);
}

/** The content with what admission added to the copy, if that is still a copy of this very source. */
function withAdditions(content: KubeObject, existing: KubeObject, source: KubeObject): KubeObject {
  const fields = filledInFields(existing);
  if (fields.length === 0) return content;
  const present = contentOf(existing);
  const madeAt = ({ metadata }: KubeObject) => textOf(metadata.creationTimestamp);
  // A source that was made again may lack a field, which would pass for an addition.
  const isOlder = madeAt(existing) !== "" && madeAt(existing) < madeAt(source);
  if (isOlder || originOf(existing) !== originOf(content)) return content;
  const intact = fields.filter((steps) => holdsAllOf(valueAt(present, steps), valueAt(content, steps)));
  return intact.reduce((result, steps) => withValue(result, steps, valueAt(present, steps)), content);
}

function holdsAllOf(whole: unknown, part: unknown): boolean {
  if (isFields(part)) return Object.keys(part).every((key) => holdsAllOf(valueAt(whole, [key]), part[key]));
  if (!Array.isArray(part) || !part.every(isFields)) return deepEqual(whole, part);
  return part.every((item) => itemsOf(whole).some((candidate) => holdsAllOf(candidate, item)));
}
