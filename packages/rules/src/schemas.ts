import { LIMITS } from "@espalier/core/helpers";
import * as z from "zod";

// The shapes of HNC's objects. The packs read through these, and the CRDs are generated from them.

export function listOf<T extends z.ZodType>(item: T): z.ZodOptional<z.ZodNullable<z.ZodArray<T>>> {
  return z.array(item).max(LIMITS.entries).nullish();
}

export const MODES = ["Ignore", "Remove", "AllowPropagate", "Propagate"] as const;

const OLDER_MODES = ["ignore", "remove", "allowPropagate", "allowpropagate", "propagate"] as const;

type Optional<T> = T | null | undefined;

export type ModeFields = { readonly [field in "mode" | "floor" | "ceiling"]?: Optional<string> };

const mode = z.enum([...MODES, ...OLDER_MODES], `expected one of ${MODES.join(", ")}`).nullish();

const modeFields = {
  mode: mode.describe("How objects of this resource are shared with descendants."),
  floor: mode.describe("The lowest mode that namespaces may choose."),
  ceiling: mode.describe("The highest mode that namespaces may choose."),
};

const exception = z.object({
  subtrees: z
    .array(z.string())
    .max(LIMITS.entries)
    .describe("Globs over a namespace's path from its root. Each covers what it matches and all below."),
  ...modeFields,
});

const entryFields = {
  ...modeFields,
  exceptions: listOf(exception).describe("Other settings for some subtrees. The last that covers a namespace wins."),
};

const byResource = { group: z.string().nullish(), resource: z.string() };
const byKind = { apiVersion: z.string(), kind: z.string() };

export const resourceReference: z.ZodType<{ group?: Optional<string>; resource: string }> = z.object(byResource);
export const kindReference: z.ZodType<{ apiVersion: string; kind: string }> = z.object(byKind);
export const overrideValues: z.ZodType<ModeFields> = z.object(modeFields);
export const entryValues: z.ZodType<ModeFields & { exceptions?: Optional<(ModeFields & { subtrees: string[] })[]> }> =
  z.object(entryFields);

function inBothSpellings(fields: z.ZodRawShape): z.ZodRawShape {
  return {
    resources: listOf(z.object({ ...byResource, ...fields })).describe("How each resource is shared."),
    types: listOf(z.object({ ...byKind, ...fields })).describe("The older spelling of resources."),
  };
}

export interface KeyValue {
  readonly key: string;
  readonly value: string;
}

export const keyValues: z.ZodType<Optional<KeyValue[]>> = listOf(z.object({ key: z.string(), value: z.string() }));
export const parentName: z.ZodType<Optional<string>> = z.string().nullish();
export const flag: z.ZodType<Optional<boolean>> = z.boolean().nullish();

const conditions = z
  .array(
    z.object({
      type: z.string(),
      status: z.string(),
      reason: z.string().optional(),
      message: z.string().optional(),
      lastTransitionTime: z.string().optional(),
      observedGeneration: z.int().optional(),
    }),
  )
  .nullish()
  .describe("What is wrong here that no write can mend.");

const managedKeys = {
  labels: keyValues.describe("Managed labels for this namespace and all below it."),
  annotations: keyValues.describe("Managed annotations for this namespace and all below it."),
};

export const hierarchyConfigurationSchema: z.ZodType = z.object({
  spec: z
    .object({
      parent: parentName.describe("The parent namespace."),
      allowCascadingDeletion: flag.describe("Lets subnamespaces here and below be deleted with their parents."),
      allowCascadingDelete: flag.describe("The older spelling of allowCascadingDeletion."),
      ...managedKeys,
      ...inBothSpellings(modeFields),
    })
    .optional(),
  status: z
    .object({ children: z.array(z.string()).nullish().describe("The namespaces just below."), conditions })
    .optional(),
});

export const anchorSchema: z.ZodType = z.object({
  spec: z.object(managedKeys).optional(),
  status: z.object({ status: z.string().optional().describe("Missing, Ok, Conflict or Forbidden.") }).optional(),
});

const resourceStatus = z.object({
  ...byResource,
  version: z.string().optional(),
  mode: z.string().optional(),
  numSourceObjects: z.int().optional(),
  numPropagatedObjects: z.int().optional(),
});

export const clusterConfigurationSchema: z.ZodType = z.object({
  spec: z.object(inBothSpellings(entryFields)).optional(),
  status: z
    .object({
      resources: z.array(resourceStatus).nullish(),
      conditions,
      unverifiedNamespaces: z
        .array(z.string())
        .nullish()
        .describe("Namespaces whose record of their ancestors was there before Espalier guarded it."),
    })
    .optional(),
});
