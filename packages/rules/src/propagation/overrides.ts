import { type Kind, type KubeObject, type Resource, type Resources, targetOf } from "@espalier/core";
import { type Fault, faultAt, isFields, KindMap, kindOf, parseField, toPointer } from "@espalier/core/helpers";
import { overrideValues } from "../schemas.ts";
import { type EntryFault, entryFaults, readEntries } from "./entries.ts";
import { choicesIn, disorderIn, IGNORE, type Override } from "./modes.ts";

const INVALID_OVERRIDE = "InvalidOverride";

/** What one HierarchyConfiguration overrides. */
export interface Overrides {
  readonly valid: readonly { resource: Resource; override: Override }[];
  readonly faults: readonly EntryFault[];
  /** The override that counts for a kind. A bad one is a bare `mode: Ignore`, which grants nothing. */
  of(kind: Kind): Override | undefined;
  /** The values as they were written, even in a bad override. */
  writtenFor(kind: Kind): unknown;
}

export function hasOverrides({ spec }: KubeObject): boolean {
  return spec?.resources != null || spec?.types != null;
}

export function readOverrides(hierarchy: KubeObject, resources: Resources): Overrides {
  const by = targetOf(hierarchy);
  const { entries, faults, illegible } = readEntries(hierarchy, resources, INVALID_OVERRIDE);
  const valid: Overrides["valid"][number][] = [];
  const byKind = new KindMap<{ override: Override; written: unknown }>();
  for (const { resource, written, steps } of entries) {
    const own: Fault[] = [];
    const path = toPointer(steps);
    const choices = choicesIn(parseField(overrideValues, written, steps, own) ?? {}, by, path);
    const disorder = disorderIn(choices);
    if (disorder) own.push(faultAt([...steps, disorder.field], disorder.cause));
    if (isFields(written) && written.exceptions != null) {
      own.push(faultAt([...steps, "exceptions"], "only the cluster's configuration has exceptions"));
    }
    faults.push(...entryFaults(own, INVALID_OVERRIDE, resource));
    if (own.length === 0) valid.push({ resource, override: choices });
    byKind.set(kindOf(resource), {
      override: own.length === 0 ? choices : { mode: { rank: IGNORE, by, path } },
      written,
    });
  }
  // An item that cannot be read may have been an opt-out from anything.
  const otherwise = illegible ? { mode: { rank: IGNORE, by, path: "/spec/resources" } } : undefined;
  return {
    valid,
    faults,
    of: (kind) => byKind.get(kind)?.override ?? otherwise,
    writtenFor: (kind) => byKind.get(kind)?.written,
  };
}
