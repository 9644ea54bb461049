import { distance } from "fastest-levenshtein";
import { BUILT_IN_RESOURCES } from "./built-in-resources.ts";
import { groupOf } from "./object.ts";
import { ownershipOf } from "./owned/marks.ts";
import type { Pack } from "./pack.ts";
import { kindOf, type Resource, type Resources } from "./resources.ts";
import type { KindMatch } from "./rule.ts";

export const BUILT_IN_GROUPS: ReadonlySet<string> = new Set(BUILT_IN_RESOURCES.map(({ group }) => group));

/** Whether one is likely a slip for the other. Short words differ by a letter and mean other things, as `Role` and `Rule` do. */
export function isNearly(written: string, known: string, mostSlips = 2): boolean {
  return distance(written.toLowerCase(), known.toLowerCase()) <= Math.min(Math.floor(known.length / 5), mostSlips);
}

function looksLike(name: string, { kind, resource }: Resource): boolean {
  return name.toLowerCase() === resource || isNearly(name, kind);
}

/** The resource that a kind's name was most likely meant to be. */
export function lookalikeAmong(
  name: string,
  candidates: readonly Resource[] = BUILT_IN_RESOURCES,
): Resource | undefined {
  const sameName = candidates.find(({ kind }) => kind.toLowerCase() === name.toLowerCase());
  return sameName ?? candidates.find((resource) => looksLike(name, resource));
}

/** The built-in resource that an unknown kind was most likely meant to be. A custom one may have any name. */
function meantBy(kind: KindMatch, resources: Resources): Resource | undefined {
  if (typeof kind === "string") {
    if (resources.named(kind.toLowerCase())?.kind === kind) return undefined;
    return lookalikeAmong(kind);
  }
  if (resources.of(kind) || !BUILT_IN_GROUPS.has(groupOf(kind))) return undefined;
  return lookalikeAmong(kind.kind);
}

/** A misspelt kind matches nothing, so its rule would never run and its watch would never sync. */
export function refuseMisspeltKinds(packs: readonly Pack[], resources: Resources): void {
  for (const pack of packs) {
    const matched = (pack.rules ?? []).flatMap(({ match }) => [match].flat().map(({ kinds }) => kinds));
    const lists = [pack.watches, ownershipOf(pack)?.kinds, ...matched];
    for (const kind of lists.flatMap<KindMatch>((kinds) => (Array.isArray(kinds) ? kinds : []))) {
      const meant = meantBy(kind, resources);
      if (!meant) continue;
      const advice = "Give a custom kind with its apiVersion, or list it under `resources`";
      const cause = `there is no kind ${JSON.stringify(kind)}; did you mean ${JSON.stringify(kindOf(meant))}? ${advice}`;
      throw new Error(`createEngine: pack "${pack.name}": ${cause}`);
    }
  }
}
