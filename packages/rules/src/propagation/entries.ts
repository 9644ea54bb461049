import type { KubeObject, Resource, Resources } from "@espalier/core";
import { type Fault, faultAt, KindMap, kindOf, parseField, quote } from "@espalier/core/helpers";
import * as z from "zod";
import { HNC_GROUP } from "../hnc.ts";
import { kindReference, listOf, resourceReference } from "../schemas.ts";

/** A fault, with the reason under which it is recorded if it is stored anyway. */
export interface EntryFault extends Fault {
  readonly reason: string;
}

/** The first item of `spec.resources` or `spec.types` that names some resource. */
export interface Entry {
  readonly resource: Resource;
  readonly written: unknown;
  readonly steps: readonly (string | number)[];
  readonly olderSpelling: boolean;
}

export interface EntryList {
  readonly entries: readonly Entry[];
  readonly faults: EntryFault[];
  /** Whether some item, or a whole list, does not even say which resource it is about. */
  readonly illegible: boolean;
}

const anyList = listOf(z.unknown());

export function nameOf({ group, resource }: Resource): string {
  return group ? `${resource}.${group}` : resource;
}

/** Gives the faults of one entry a reason, and tells them from like faults of another resource's entry. */
export function entryFaults(faults: readonly Fault[], reason: string, resource?: Resource): EntryFault[] {
  return faults.map((fault) => ({ ...fault, reason, value: [resource && nameOf(resource), fault.value] }));
}

/** Reads both spellings as one list, in a cluster's configuration or a namespace's. */
export function readEntries({ spec }: KubeObject, resources: Resources, invalid: string): EntryList {
  const entries: Entry[] = [];
  const faults: EntryFault[] = [];
  const unreadable: Fault[] = [];
  const seen = new KindMap<Entry>();
  for (const list of ["resources", "types"]) {
    const olderSpelling = list === "types";
    for (const [i, written] of (parseField(anyList, spec?.[list], ["spec", list], unreadable) ?? []).entries()) {
      const steps = ["spec", list, i];
      const named = parseField<Reference>(
        olderSpelling ? kindReference : resourceReference,
        written,
        steps,
        unreadable,
      );
      if (!named) continue;
      const resource = resolve(named, resources);
      const [field, name] = "kind" in named ? ["kind", named.kind] : ["resource", named.resource];
      const refuse = (reason: string, cause: string) =>
        faults.push({
          ...faultAt([...steps, field], `${quote(name)} ${cause}`, "kind" in named ? named.apiVersion : named.group),
          reason,
        });

      if (!resource) refuse("ResourceNotFound", "is not a resource that the cluster is known to serve");
      else if (!resource.namespaced) refuse("ResourceNotNamespaced", "is not namespaced, so it cannot be propagated");
      else if (resource.group === HNC_GROUP) refuse(invalid, "configures the hierarchy, so it cannot be propagated");
      else if (seen.get(kindOf(resource))) refuse("MultipleConfigurationsForType", "is listed twice; the first counts");
      else entries.push(seen.set(kindOf(resource), { resource, written, steps, olderSpelling }));
    }
  }
  return { entries, faults: [...entryFaults(unreadable, invalid), ...faults], illegible: unreadable.length > 0 };
}

type Reference = z.infer<typeof kindReference> | z.infer<typeof resourceReference>;

function resolve(named: Reference, resources: Resources): Resource | undefined {
  return "kind" in named ? resources.of(named) : resources.named(named.resource, named.group ?? undefined);
}
