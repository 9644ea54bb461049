import type { Kind, LabelSelector, Resources, Selector } from "@espalier/core";
import { KindMap, labelSelectorSchema, parseOrThrow } from "@espalier/core/helpers";
import * as z from "zod";

/** A cluster-scoped kind to bring from the host into the guest. Without a selector, all of it. */
export interface Import extends Kind {
  readonly selector?: LabelSelector;
}

/** A misspelt selector must not pass for an empty one, which would import everything. */
const selector = z.strictObject({ matchLabels: z.unknown().optional(), matchExpressions: z.unknown().optional() });

const importSchema = z.object({
  apiVersion: z.string().min(1),
  kind: z.string().min(1),
  selector: selector.pipe(labelSelectorSchema as z.ZodType<Selector, z.output<typeof selector>>).nullish(),
});

/** Each imported kind with its selectors, of which an object must pass one. Throws if an import is bad. */
export function compileImports(
  imports: readonly Import[],
  resources: Resources,
): { kind: Kind; selectors: Selector[] }[] {
  const byKind = new KindMap<{ kind: Kind; selectors: Selector[] }>();
  for (const [i, { selector, ...kind }] of parseOrThrow(z.array(importSchema), imports, "imports").entries()) {
    if (resources.of(kind)?.namespaced) throw namespacedImport(`imports[${i}]`, kind.kind);
    (byKind.get(kind) ?? byKind.set(kind, { kind, selectors: [] })).selectors.push(selector ?? []);
  }
  return byKind.values();
}

export function namespacedImport(where: string, kind: string): Error {
  return new Error(`${where}: ${kind} is namespaced, and only cluster-scoped kinds can be imported`);
}
