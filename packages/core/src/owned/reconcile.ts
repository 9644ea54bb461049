import { deepEqual, isFields, itemsOf, valueAt, withValue } from "../json.ts";
import { describeObject, isTerminating, type KubeObject, NAMESPACE, targetOf } from "../object.ts";
import type { KeepDetails, Pack, PlanContext } from "../pack.ts";
import { textOf } from "../text.ts";
import { contentOf, hasContent, withContent } from "./content.ts";
import { markOn } from "./marks.ts";
import { withImpliedFields } from "./server-defaults.ts";
import { filledInFields, immutableFields, type Steps } from "./server-fields.ts";

/** An object that a pack wants to exist. */
export interface Wanted {
  readonly pack: Pack;
  /** From `contentOf`, with the pack's mark. */
  readonly content: KubeObject;
  readonly namespace: string;
  readonly details: KeepDetails;
}

/** Makes, repairs or remakes one owned object, and touches no other. Returns whether it is, or will be, as wanted. */
export function reconcile(wanted: Wanted, context: PlanContext): boolean {
  const { pack, namespace, details } = wanted;
  const { cluster, create, update, remove, report } = context;
  const existing = cluster.get(wanted.content, wanted.content.metadata.name, namespace);
  if (existing && cluster.ownerOf(existing) !== pack) {
    const message = `pack "${pack.name}" wants ${describeObject(existing)}, which is not its own and is left as it is`;
    const described = details.describeClash?.(existing, cluster);
    report({ target: targetOf(existing), reason: "Clash", message, path: "/metadata/name", ...described });
    return false;
  }
  if (existing && isTerminating(existing)) return true;
  const { source, origin = `what pack "${pack.name}" keeps` } = details;
  const replace = (stored: KubeObject, cause: string) =>
    details.mayReplace?.() === false || remove(stored, `${cause}, so it is made anew from ${origin}`);
  if (existing && cluster.isMalformed(existing)) return replace(existing, "it is malformed");
  const content = existing ? withAdditions(wanted.content, existing, source, pack) : wanted.content;
  if (existing && (hasContent(existing, content) || hasContent(existing, withImpliedFields(content)))) return true;

  const cause = source && targetOf(source);
  const placed = namespace ? withValue(content, ["metadata", "namespace"], namespace) : content;
  if (holdsImpreciseNumber(content)) {
    const message = `${origin} holds an integer past 2^53, which cannot be copied exactly`;
    report({ target: targetOf(placed), reason: "ImpreciseNumber", message, ...(cause && { related: [cause] }) });
    return false;
  }
  if (!existing) {
    const home = namespace ? cluster.get(NAMESPACE, namespace) : undefined;
    if (home && isTerminating(home)) return false;
    return create(placed, source ? `copy of ${origin}` : `pack "${pack.name}" keeps it`, { cause });
  }

  const present = contentOf(existing);
  const changes = (steps: Steps) => !deepEqual(valueAt(present, steps), valueAt(content, steps));
  const frozen = immutableFields(existing, content, cluster).find(changes);
  if (frozen) return replace(existing, `its ${frozen.join(".")} cannot change`);
  return update(existing, withContent(existing, content), `differs from ${origin}`, { cause });
}

/** JavaScript rounds these as it reads them. Past 2^63 the API server has only floats itself. */
function holdsImpreciseNumber(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63;
  return typeof value === "object" && value !== null && Object.values(value).some(holdsImpreciseNumber);
}

/** The content with what admission added to the object, unless that was made from another source. */
function withAdditions(
  content: KubeObject,
  existing: KubeObject,
  source: KubeObject | undefined,
  pack: Pack,
): KubeObject {
  const fields = filledInFields(existing);
  if (fields.length === 0) return content;
  const present = contentOf(existing);
  const madeAt = ({ metadata }: KubeObject) => textOf(metadata.creationTimestamp);
  // A source that was made again may lack a field, which would pass for an addition.
  const isOlder = source !== undefined && madeAt(existing) !== "" && madeAt(existing) < madeAt(source);
  if (isOlder || markOn(existing, pack) !== markOn(content, pack)) return content;
  const intact = fields.filter((steps) => holdsAllOf(valueAt(present, steps), valueAt(content, steps)));
  return intact.reduce((result, steps) => withValue(result, steps, valueAt(present, steps)), content);
}

function holdsAllOf(whole: unknown, part: unknown): boolean {
  if (isFields(part)) return Object.keys(part).every((key) => holdsAllOf(valueAt(whole, [key]), part[key]));
  if (!Array.isArray(part) || !part.every(isFields)) return deepEqual(whole, part);
  return part.every((item) => itemsOf(whole).some((candidate) => holdsAllOf(candidate, item)));
}
