import type { KubeObject, Resource, Resources } from "@espalier/core";
import {
  builtInResources,
  expandGlob,
  type Fault,
  faultAt,
  isFields,
  parseField,
  SubtreeGlobs,
  toPointer,
} from "@espalier/core/helpers";
import { CONFIG_TARGET } from "../hnc.ts";
import { entryValues, type ModeFields } from "../schemas.ts";
import { type Entry, type EntryFault, entryFaults, readEntries } from "./entries.ts";
import { type Choice, choicesIn, disorderIn, locked, PROPAGATE, type Setting } from "./modes.ts";
import type { ClusterEntry } from "./policy.ts";

const INVALID_ENTRY = "InvalidEntry";

/** Always propagated, since that is what makes a parent's admins the admins of its children. */
export const ENFORCED: readonly Resource[] = ["roles", "rolebindings"].flatMap(
  (name) => builtInResources.named(name) ?? [],
);

export function isEnforced({ group, kind }: Resource): boolean {
  return ENFORCED.some((enforced) => enforced.group === group && enforced.kind === kind);
}

/** The entries of an HNCConfiguration that count. One with a fault is skipped whole. */
export function readClusterEntries(
  config: KubeObject,
  resources: Resources,
): { entries: ClusterEntry[]; faults: EntryFault[] } {
  const { entries: listed, faults } = readEntries(config, resources, INVALID_ENTRY);
  if (!isFields(config.spec ?? {})) faults.push({ ...faultAt(["spec"], "expected a map"), reason: INVALID_ENTRY });
  const entries = listed.flatMap((item) => {
    const own: Fault[] = [];
    const entry = compile(item, own);
    const enforced = isEnforced(item.resource);
    // The older spelling listed Roles and RoleBindings, which does no harm as long as it changes nothing.
    const harmless = item.olderSpelling && entry?.setting.floor.rank === PROPAGATE && !entry.exceptions?.length;
    if (enforced && !harmless) {
      own.push(faultAt(item.steps, `${item.resource.resource} always propagate; remove the entry`, item.written));
    }
    faults.push(...entryFaults(own, INVALID_ENTRY, item.resource));
    return entry && own.length === 0 && !enforced ? [entry] : [];
  });
  return { entries, faults };
}

function compile({ resource, written, steps }: Entry, faults: Fault[]): ClusterEntry | undefined {
  const values = parseField(entryValues, written, steps, faults);
  if (!values) return undefined;
  if (!values.mode && (values.floor || values.ceiling || values.exceptions?.length)) {
    faults.push(faultAt([...steps, "mode"], "an entry with a floor, a ceiling or exceptions needs a mode"));
    return undefined;
  }

  const settle = (fields: ModeFields, at: Entry["steps"], otherwise: Choice): Setting => {
    const choices = choicesIn(fields, CONFIG_TARGET, toPointer(at));
    const setting = { ...locked(choices.mode ?? otherwise), ...choices };
    const disorder = disorderIn(setting);
    if (disorder) faults.push(faultAt([...at, disorder.field], disorder.cause));
    return setting;
  };
  const setting = settle(values, steps, { rank: PROPAGATE, by: CONFIG_TARGET, path: toPointer(steps) });

  const globs = new SubtreeGlobs();
  const exceptions = (values.exceptions ?? []).map((exception, i) => {
    const at = [...steps, "exceptions", i];
    for (const [j, glob] of exception.subtrees.entries()) {
      const alternatives = expandGlob(glob);
      if (typeof alternatives === "string") faults.push(faultAt([...at, "subtrees", j], alternatives, glob));
      else for (const segments of alternatives) globs.add(segments, i);
    }
    return settle(exception, at, { ...setting.mode, path: toPointer(at) });
  });
  return { resource, setting, exceptions, globs: exceptions.length > 0 ? globs : undefined, written };
}
