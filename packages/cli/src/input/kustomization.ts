import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { valueAt } from "@espalier/core";
import { isFields, itemsOf, quote, textOf } from "@espalier/core/helpers";
import { documentsIn, valuesIn } from "./documents.ts";

// Only kustomize builds. This reads just enough to know which files a build uses, and whether it may be run.

const FILE_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export function isKustomizationFile(path: string): boolean {
  return FILE_NAMES.includes(basename(path));
}

/** What a build needs that is never done unasked. */
export interface Obstacle {
  readonly needs: "network" | "plugin";
  readonly what: string;
}

/** All that a build uses, at any depth. Paths are real ones. */
export class Uses {
  /** Files of objects. */
  readonly resources = new Set<string>();
  /** Kustomization files, patches and whatever else changes or generates objects, outermost first. */
  readonly editors = new Set<string>();
  readonly obstacles: Obstacle[] = [];
  /** References that lead nowhere. */
  readonly missing = new Set<string>();

  add(other: Uses): void {
    for (const file of other.resources) this.resources.add(file);
    for (const file of other.editors) this.editors.add(file);
    for (const path of other.missing) this.missing.add(path);
    this.obstacles.push(...other.obstacles.filter((obstacle) => !this.obstacles.includes(obstacle)));
  }
}

export interface Kustomization {
  readonly file: string;
  readonly folder: string;
  /** A component has a meaning only as part of another. */
  readonly isComponent: boolean;
  /** One that says nothing builds nothing, though kustomize takes that for an error. */
  readonly isEmpty: boolean;
  readonly uses: Uses;
}

/** As kustomize tells an address from a path. It does so before it looks at the disk. */
const REMOTE = /^([a-z][a-z\d+]*:(\/\/|:)|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

const RESOURCE_LISTS = ["resources", "bases", "components"];
const PLUGIN_LISTS = ["generators", "transformers", "validators"];
const FILE_FIELDS = [
  "crds.*",
  "configurations.*",
  "openapi.path",
  "patches.*",
  "patches.*.path",
  "patchesStrategicMerge.*",
  "patchesJson6902.*.path",
  "replacements.*.path",
  "helmCharts.*.valuesFile",
  ...["configMapGenerator", "secretGenerator"].flatMap((list) =>
    ["files.*", "envs.*", "env"].map((field) => `${list}.*.${field}`),
  ),
];
const PLUGIN_FILE_FIELDS = ["path", "paths.*", "files.*", "envs.*", "replacements.*.path", "targetFilePath"];

function textsAt(value: unknown, field: string): string[] {
  let values = [value];
  for (const step of field.split("."))
    values = values.flatMap((each) => (step === "*" ? itemsOf(each) : [valueAt(each, [step])]));
  return values.filter((each) => typeof each === "string");
}

/** The kustomizations on disk, each read once. */
export class Kustomizations {
  readonly #byFolder = new Map<string, Kustomization | undefined>();

  /** `folder` must be a real path. */
  in(folder: string): Kustomization | undefined {
    if (this.#byFolder.has(folder)) return this.#byFolder.get(folder);
    const file = FILE_NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
    const value = file && documentsIn(file)[0]?.value;
    const isComponent = valueAt(value, ["kind"]) === "Component";
    const isEmpty = isFields(value) && Object.keys(value).every((key) => key === "apiVersion" || key === "kind");
    // Flux has a kind of the same name, and people save that under the same file name.
    const isFluxs = textOf(valueAt(value, ["apiVersion"])).startsWith("kustomize.toolkit.");
    const kustomization =
      file && !isFluxs
        ? { file: realpathSync.native(file), folder, isComponent, isEmpty, uses: new Uses() }
        : undefined;
    // Noted before it is filled, so that a cycle ends. kustomize reports that.
    this.#byFolder.set(folder, kustomization);
    kustomization?.uses.editors.add(kustomization.file);
    if (kustomization) this.follow(value, folder, kustomization.uses);
    return kustomization;
  }

  /** Adds what the content of a kustomization uses. */
  follow(content: unknown, folder: string, uses: Uses): void {
    for (const field of FILE_FIELDS) this.#followFiles(textsAt(content, field), folder, uses);
    for (const reference of PLUGIN_LISTS.flatMap((list) => textsAt(content, `${list}.*`)))
      this.#followPlugins(reference, folder, uses);
    for (const reference of RESOURCE_LISTS.flatMap((list) => textsAt(content, `${list}.*`)))
      this.#followResource(reference, folder, uses);
    if (valueAt(content, ["helmCharts"]) || valueAt(content, ["helmChartInflationGenerator"]))
      uses.obstacles.push({ needs: "plugin", what: "a Helm chart" });
  }

  #followResource(reference: string, folder: string, uses: Uses): void {
    const path = locate(reference, folder, uses);
    if (!path) return;
    const inner = statSync(path).isDirectory() ? this.in(path) : undefined;
    if (inner) uses.add(inner.uses);
    else uses.resources.add(path);
  }

  #followFiles(references: readonly string[], folder: string, uses: Uses): void {
    for (const reference of references.filter((text) => !text.includes("\n"))) {
      // A generator's file may be given as `key=path`.
      const path = locate(reference.replace(/^[\w.-]+=/, ""), folder, uses);
      if (path) uses.editors.add(path);
    }
  }

  /** Each entry is a plugin's configuration, a file of those, or a kustomization that builds them. */
  #followPlugins(reference: string, folder: string, uses: Uses): void {
    const isInline = /\n|: /.test(reference);
    const found = new Uses();
    if (!isInline) this.#followResource(reference, folder, found);
    const stored = [...found.resources].flatMap(documentsIn).map(({ value }) => value);
    for (const file of [...found.resources, ...found.editors]) uses.editors.add(file);
    uses.obstacles.push(...found.obstacles);

    for (const plugin of isInline ? valuesIn(reference) : stored) {
      const kind = textOf(valueAt(plugin, ["kind"]));
      if (valueAt(plugin, ["apiVersion"]) !== "builtin" || kind.startsWith("Helm"))
        uses.obstacles.push({ needs: "plugin", what: `the plugin ${quote(kind)}` });
      for (const field of PLUGIN_FILE_FIELDS) this.#followFiles(textsAt(plugin, field), folder, uses);
    }
  }
}

/** The real path of a reference. One that is missing has none. */
function locate(reference: string, folder: string, uses: Uses): string | undefined {
  if (REMOTE.test(reference)) {
    // An address may hold a token.
    uses.obstacles.push({ needs: "network", what: quote(reference.replace(/\/\/[^/]*@/, "//").replace(/\?.*/, "")) });
    return undefined;
  }
  const path = resolve(folder, reference);
  if (existsSync(path)) return realpathSync.native(path);
  // An inline patch may stand where a path can.
  if (!/[\s{[]/.test(reference)) uses.missing.add(path);
  return undefined;
}

export function folderOf({ real }: { readonly real: string }): string {
  return dirname(real);
}
