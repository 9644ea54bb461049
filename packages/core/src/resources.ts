import * as z from "zod";
import { BUILT_IN_RESOURCES } from "./built-in-resources.ts";
import { KindMap } from "./kind-map.ts";
import type { Kind, KubeObject } from "./object.ts";
import { compareText } from "./text.ts";

/** One row of API discovery. */
export interface Resource {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly resource: string;
  readonly namespaced: boolean;
}

export function kindOf({ group, version, kind }: Resource): Kind {
  return { apiVersion: group ? `${group}/${version}` : version, kind };
}

/** The resources that are known, found by kind or by name. */
export class Resources {
  readonly #all: readonly Resource[];
  readonly #byKind = new KindMap<Resource>();

  /** Of several rows for one kind, the first counts. */
  constructor(resources: readonly Resource[]) {
    for (const row of resources) if (!this.#byKind.get(kindOf(row))) this.#byKind.set(kindOf(row), row);
    this.#all = resources.filter((row) => this.#byKind.get(kindOf(row)) === row);
  }

  of(kind: Kind): Resource | undefined {
    return this.#byKind.get(kind);
  }

  /** By plural or singular name. Without a group, the core group comes first, then the built-in ones. */
  named(name: string, group?: string): Resource | undefined {
    const matches = this.#all.filter((row) => row.resource === name || row.kind.toLowerCase() === name);
    if (group) return matches.find((row) => row.group === group);
    const rank = (row: Resource) => (row.group === "" ? 0 : builtInResources.of(kindOf(row)) ? 1 : 2);
    return matches.sort((a, b) => rank(a) - rank(b) || compareText(a.group, b.group))[0];
  }
}

export const builtInResources: Resources = new Resources(BUILT_IN_RESOURCES);

const definitionSpec = z.object({
  group: z.string(),
  scope: z.string(),
  names: z.object({ kind: z.string(), plural: z.string() }),
  versions: z.array(z.object({ name: z.string(), served: z.boolean().nullish(), storage: z.boolean().nullish() })),
});

export function resourceDefinedBy(crd: KubeObject): Resource | undefined {
  const spec = definitionSpec.safeParse(crd.spec).data;
  const served = spec?.versions.filter((version) => version.served !== false);
  const version = (served?.find(({ storage }) => storage) ?? served?.[0])?.name;
  if (!spec || version === undefined) return undefined;
  const { group, names, scope } = spec;
  return { group, version, kind: names.kind, resource: names.plural, namespaced: scope === "Namespaced" };
}
