import { type FieldPath, isKind, type KubeObject, valueAt } from "@espalier/core";
import { textOf, toSteps } from "@espalier/core/helpers";
import { type Document, faultsOf, type Manifest, manifestsIn, type Place } from "@espalier/testkit/helpers";
import { shownPath } from "./checkout.ts";
import { documentsIn } from "./documents.ts";

type Steps = readonly (string | number)[];

interface Leaf {
  readonly steps: Steps;
  readonly value: unknown;
}

function leavesOf(value: unknown, steps: Steps = []): Leaf[] {
  if (typeof value !== "object" || value === null) return [{ steps, value }];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...steps, key]));
}

/** Traces the fields of built objects back to the files that a person would edit. Files are read only for findings. */
export class Origins {
  readonly #documents = new Map<string, Document[]>();

  /** The manifest in these files that was most likely built into this object. A build may have lengthened its name. */
  originalOf(object: KubeObject, files: Iterable<string>): Manifest | undefined {
    const candidates: Manifest[] = [];
    for (const document of [...files].flatMap((file) => this.#documentsIn(file))) {
      faultsOf(() => candidates.push(...manifestsIn(document).filter((manifest) => isKind(manifest.object, object))));
    }
    const { name, namespace } = object.metadata;
    const likeness = ({ object: { metadata } }: Manifest) =>
      name.includes(metadata.name) ? 2 * metadata.name.length + Number(metadata.namespace === namespace) : 0;
    return candidates.sort((a, b) => likeness(b) - likeness(a))[0];
  }

  /** Where a field got its value: in the original, or else in the outermost of the `editors` that has that value. */
  locate(
    object: KubeObject,
    path: FieldPath,
    original: Manifest | undefined,
    editors: Iterable<string>,
  ): Place | undefined {
    const steps = toSteps(path);
    const value = valueAt(object, steps);
    const inOriginal = (at: Steps) => original && { file: original.file, ...original.locate(at) };
    const isTraceable =
      typeof value === "string" && steps.join() !== "metadata,name" && steps.join() !== "metadata,namespace";
    if (!isTraceable || valueAt(original?.object, steps) === value) return inOriginal(steps);

    // A patch may have moved it within its list.
    const moved = leavesOf(original?.object).find((leaf) => leaf.value === value && leaf.steps.at(-1) === steps.at(-1));
    if (moved) return inOriginal(moved.steps);
    const documents = [...editors].flatMap((file) => this.#documentsIn(file));
    const namesIt = ({ text }: Document) => text.includes(original?.object.metadata.name ?? "");
    for (const document of [...documents.filter(namesIt), ...documents]) {
      const place = placeThatSets(document, steps.at(-1), value);
      if (place) return place;
    }
    // It is copied from some other field, unless only an image's tag has changed.
    const replacing = documents.find((document) => valueAt(document.value, ["replacements"]) !== undefined);
    const isRetagged = untagged(textOf(valueAt(original?.object, steps))) === untagged(value);
    return replacing && !isRetagged
      ? { file: replacing.file, ...replacing.locate(["replacements"]) }
      : inOriginal(steps);
  }

  #documentsIn(file: string): Document[] {
    const documents = this.#documents.get(file) ?? documentsIn(shownPath(file));
    this.#documents.set(file, documents);
    return documents;
  }
}

function untagged(image: string): string {
  return image.replace(/(:[\w.-]+)?(@.*)?$/, "");
}

function placeThatSets(document: Document, field: string | number | undefined, wanted: string): Place | undefined {
  for (const { steps, value } of leavesOf(document.value)) {
    if (typeof value !== "string" || value === "") continue;
    const key = steps.at(-1);
    const isNewImage = key === "newName" && untagged(wanted) === value;
    const isArgoImage = steps.at(-2) === "images" && value.endsWith(`=${wanted}`);
    const isSame = value === wanted && (key === field || key === "value" || /^\d+$/.test(`${key}`));
    const lines = value.split("\n");
    const isPatch = key === "patch" || steps.at(-2) === "patchesStrategicMerge";
    const inPatch = isPatch ? lines.findIndex((line) => line.split(/[\s"',{}[\]]+/).includes(wanted)) : -1;
    if (!isNewImage && !isArgoImage && !isSame && inPatch < 0) continue;
    const { line, column } = document.locate(steps);
    // A patch that stands in a kustomization is a block of text, which starts below its key.
    return { file: document.file, line: inPatch < 0 || lines.length === 1 ? line : line + 1 + inPatch, column };
  }
  return undefined;
}
