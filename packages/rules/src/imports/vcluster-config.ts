import { type Resources, valueAt } from "@espalier/core";
import { builtInResources, isFields, itemsOf, kindOf, parseOrThrow, quote, textOf } from "@espalier/core/helpers";
import * as z from "zod";
import { compileImports, type Import, namespacedImport } from "./imports.ts";

const CLASS_KEYS = ["priorityClasses", "storageClasses", "ingressClasses", "runtimeClasses", "csiDrivers", "csiNodes"];

const fromHostEntry = z.looseObject({
  enabled: z.union([z.boolean(), z.enum(["auto", "true", "false"])]).nullish(),
  selector: z.unknown().optional(),
  scope: z.string().nullish(),
});

/**
 * The imports in a vcluster configuration: `experimental.genericSync.import` and `sync.fromHost`.
 * `resources` names the kinds of custom resources, such as `createEngine({ packs: [], objects: host }).cluster.resources`.
 * Throws on what cannot be honoured, rather than import something other than was asked for.
 */
export function readImports(vclusterConfig: unknown, resources: Resources = builtInResources): Import[] {
  const at = (path: string) => valueAt(vclusterConfig, path.split("."));
  const generic = "experimental.genericSync.import";
  const listed = parseOrThrow(z.array(z.looseObject({})), at(generic) ?? [], generic);
  const imports: unknown[] = listed.map((entry, i) => unpatched(entry, `${generic}[${i}]`));

  refuseOtherEntries(at("sync.fromHost"));
  const custom = at("sync.fromHost.customResources");
  const entries = [
    ...CLASS_KEYS.map((key) => [key, key.toLowerCase(), at(`sync.fromHost.${key}`)] as const),
    ...Object.entries(isFields(custom) ? custom : {}).map(
      ([key, entry]) => [`customResources.${key}`, key, entry] as const,
    ),
  ];
  for (const [key, name, written] of entries) {
    const where = `sync.fromHost.${key}`;
    const entry = parseOrThrow(fromHostEntry, written ?? {}, where);
    // vcluster turns these on by itself only when the guest does its own scheduling.
    const isAuto = (entry.enabled ?? (key === "storageClasses" ? "auto" : false)) === "auto";
    if (!(isAuto ? schedulesClaims(at) : textOf(entry.enabled) === "true")) continue;
    if (entry.scope === "Namespaced") throw namespacedImport(where, name);
    const [plural = "", ...group] = name.split("/")[0]?.split(".") ?? [];
    const resource = resources.named(plural, group.join("."));
    if (!resource)
      throw new Error(`${where}: ${quote(name)} is not a known resource; the host's objects must include its CRD`);
    const { selector } = unpatched(entry, where);
    imports.push({ ...kindOf(resource), ...(selector != null && { selector }) });
  }
  compileImports(imports as Import[], resources);
  return imports as Import[];
}

/** Events are about objects that the guest has sent to the host, and are no import. */
const READ_OR_HARMLESS = [...CLASS_KEYS, "customResources", "events"];

function refuseOtherEntries(fromHost: unknown): void {
  for (const [key, entry] of Object.entries(isFields(fromHost) ? fromHost : {})) {
    if (READ_OR_HARMLESS.includes(key) || textOf(valueAt(entry, ["enabled"])) !== "true") continue;
    const known = [...CLASS_KEYS, "customResources"].join(", ");
    throw new Error(`sync.fromHost.${key}: this entry cannot be honoured; those that can are ${known}`);
  }
}

function schedulesClaims(at: (path: string) => unknown): boolean {
  const schedules = ["controlPlane.advanced.virtualScheduler", "sync.toHost.pods.hybridScheduling"].some(
    (path) => at(`${path}.enabled`) === true,
  );
  return (
    schedules &&
    at("sync.toHost.persistentVolumeClaims.enabled") !== false &&
    at("sync.toHost.storageClasses.enabled") !== true
  );
}

function unpatched<T extends Record<string, unknown>>(entry: T, where: string): T {
  const field = ["patches", "reversePatches"].find((key) => itemsOf(entry[key]).length > 0);
  if (field) throw new Error(`${where}.${field}: imports are copied as they are, so patches cannot be honoured`);
  return entry;
}
