import type { Pack } from "@espalier/core";
import { expandGlob, parseOrThrow, segmentMatcher } from "@espalier/core/helpers";
import * as z from "zod";
import { parseCidr } from "./endpoints/addresses.ts";
import { endpointsPack } from "./endpoints/pack.ts";
import { hierarchyPack } from "./hierarchy/pack.ts";
import { nativePack } from "./native/pack.ts";
import { compileRegex } from "./patterns.ts";
import { propagationPack } from "./propagation/pack.ts";
import { quotasPack } from "./quotas/pack.ts";
import { TENANT_LABEL } from "./tenancy/membership.ts";
import { tenancyPack } from "./tenancy/pack.ts";

export interface StandardOptions {
  readonly excludedNamespaces?: readonly string[];
  readonly includedNamespaceRegex?: string;
  readonly managedNamespaceLabels?: readonly string[];
  readonly managedNamespaceAnnotations?: readonly string[];
  readonly unpropagatedLabels?: readonly string[];
  readonly unpropagatedAnnotations?: readonly string[];
  readonly noPropagationLabels?: readonly string[];
  readonly noPropagationNames?: readonly string[];
  readonly placeholderImages?: readonly string[];
  readonly restrictedCidrs?: readonly string[];
}

/** A string that is compiled as it is read. `compile` returns the cause if it is bad. */
function compiled<T extends object>(compile: (text: string) => T | string): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const result = compile(text);
    if (typeof result !== "string") return result;
    context.addIssue(result);
    return z.NEVER;
  });
}

const regex = compiled((pattern) => compileRegex(pattern, "whole"));

const nameGlob = compiled((glob) => {
  const alternatives = glob.includes("/") ? "a namespace name holds no /" : expandGlob(glob);
  return typeof alternatives === "string" ? alternatives : alternatives.flat().map(segmentMatcher);
});

const label = compiled((text) => {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  return key === undefined || value === undefined ? "expected key=value" : { key, value };
});

const objectName = compiled((text) => {
  const [, resource, name] = /^([a-z0-9.-]+)\/([^/]+)$/i.exec(text) ?? [];
  return resource && name ? { resource, name } : "expected resource/name, such as serviceaccounts/deployer";
});

const optionsSchema = z.strictObject({
  excludedNamespaces: z.array(nameGlob).prefault(["kube-system", "kube-public", "kube-node-lease", "hnc-system"]),
  includedNamespaceRegex: z.preprocess((pattern) => (pattern === "" ? undefined : pattern), regex.optional()),
  managedNamespaceLabels: z.array(regex).default([]),
  managedNamespaceAnnotations: z.array(regex).default([]),
  unpropagatedLabels: z.array(z.string()).default([]),
  unpropagatedAnnotations: z.array(z.string()).default([]),
  noPropagationLabels: z.array(label).prefault(["cattle.io/creator=norman"]),
  noPropagationNames: z.array(objectName).default([]),
  placeholderImages: z.array(z.string()).default(["auto"]),
  restrictedCidrs: z.array(compiled(parseCidr)).optional(),
});

/** Hierarchy, propagation, tenancy, quotas and native, and endpoints if `restrictedCidrs` is set. Throws on a bad option. */
export function standardPacks(options: StandardOptions = {}): Pack[] {
  const read = parseOrThrow(optionsSchema, options, "standardPacks");
  return [
    hierarchyPack({
      excluded: read.excludedNamespaces.flat(),
      included: read.includedNamespaceRegex,
      labels: read.managedNamespaceLabels,
      annotations: read.managedNamespaceAnnotations,
      // Were it managed, editing a HierarchyConfiguration would be a way into or out of a tenant.
      reservedKeys: [TENANT_LABEL],
    }),
    propagationPack(read),
    tenancyPack(read),
    quotasPack,
    nativePack,
    ...(read.restrictedCidrs ? [endpointsPack(read.restrictedCidrs)] : []),
  ];
}
