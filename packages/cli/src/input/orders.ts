import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { hasEnvelope } from "@espalier/core/helpers";
import { decode, faultsOf, readBytes } from "@espalier/testkit/helpers";
import micromatch from "micromatch";
import { foldersUpFrom, isWithin } from "./checkout.ts";
import type { Definition } from "./definition.ts";
import { type Delivery, deliveriesIn, mayHoldDelivery } from "./deliveries.ts";
import { valuesIn } from "./documents.ts";
import type { Part, Survey } from "./parts.ts";
import type { Order } from "./renderer.ts";

/** Finds the parts of the input that each Flux Kustomization and Argo CD Application applies. */
export class Orders {
  /** The parts that some manifest seems to apply, going by its text before any build. */
  readonly expected = new Set<Part>();
  readonly #survey: Survey;
  readonly #roots: readonly string[];
  /** Where the top of the repository may be, nearest first. */
  readonly #tops: readonly string[];
  /** The sources that are taken for this repository. */
  readonly #ownSources: ReadonlySet<string>;
  readonly #given = new Set<string>();

  constructor(survey: Survey, paths: readonly string[]) {
    this.#survey = survey;
    this.#roots = paths.filter((path) => path !== "-" && existsSync(path)).map((path) => realpathSync.native(path));
    this.#tops = [...new Set([...this.#roots, process.cwd()].flatMap(foldersUpFrom))];
    const written = writtenDeliveries(survey);
    const sources = new Set(written.map(({ delivery }) => delivery.source));
    const proven = written.filter(({ delivery }) => !isTop(delivery) && this.#folderOf(delivery) !== undefined);
    this.#ownSources = sources.size === 1 ? sources : new Set(proven.map(({ delivery }) => delivery.source));

    for (const { delivery, file } of written) {
      const folder = this.#folderOf(delivery);
      // One that applies its own folder is where it all starts.
      if (folder && !isWithin(file, folder))
        for (const part of this.#partsOf(delivery, folder)) this.expected.add(part);
    }
  }

  /** The orders among these objects that have not been given before. */
  newIn(definitions: readonly Definition[]): Order[] {
    return definitions.flatMap((by) =>
      deliveriesIn(by.object).flatMap((delivery) => {
        const folder = this.#folderOf(delivery);
        const key = JSON.stringify([by.route.split("\n")[0], delivery]);
        if (!folder || this.#given.has(key)) return [];
        this.#given.add(key);
        return [{ delivery, by, folder, parts: this.#partsOf(delivery, folder) }];
      }),
    );
  }

  #folderOf(delivery: Delivery): string | undefined {
    // Every repository has a top, so that path alone does not show that this one is meant.
    if (isTop(delivery) && !this.#ownSources.has(delivery.source)) return undefined;
    const folders = this.#tops.map((top) => join(top, delivery.path)).filter((folder) => existsSync(folder));
    return folders
      .map((folder) => realpathSync.native(folder))
      .find((folder) => this.#roots.some((root) => isWithin(folder, root)));
  }

  /** A folder's kustomization, or else its files and the topmost kustomizations below it. */
  #partsOf({ isRecursive, include, exclude }: Delivery, folder: string): Part[] {
    const { kustomizations, parts } = this.#survey;
    const own = kustomizations.get(folder);
    if (own) return [own];
    const isCovered = (path: string): boolean =>
      path !== folder && (kustomizations.has(path) || isCovered(dirname(path)));
    const below = [...kustomizations].filter(
      ([path, { kustomization }]) => isWithin(path, folder) && !isCovered(dirname(path)) && !kustomization?.isComponent,
    );
    // In Argo CD's globs, `*` crosses folders.
    const matches = (path: string, glob: string) =>
      micromatch.isMatch(relative(folder, path), glob, { bash: true, dot: true });
    const isTaken = (path: string) => (!include || matches(path, include)) && !(exclude && matches(path, exclude));
    const files = parts.filter(
      ({ file, kustomization }) =>
        !kustomization && isWithin(file.real, folder) && !isCovered(dirname(file.real)) && isTaken(file.real),
    );
    return isRecursive
      ? [...files, ...below.map(([, part]) => part)]
      : files.filter(({ file }) => dirname(file.real) === folder);
  }
}

function isTop({ path }: Delivery): boolean {
  return /^[./]*$/.test(path);
}

function writtenDeliveries({ parts, used }: Survey): { delivery: Delivery; file: string }[] {
  const inPlain = parts.flatMap((part) =>
    (part.kustomization ? [] : part.definitions)
      .flatMap(({ object }) => deliveriesIn(object))
      .map((delivery) => ({ delivery, file: part.file.real })),
  );
  const inUsed = used.flatMap(({ real }) => {
    let text = "";
    faultsOf(() => {
      text = decode(readBytes(real));
    });
    const objects = mayHoldDelivery(text) ? valuesIn(text).filter(hasEnvelope) : [];
    return objects.flatMap(deliveriesIn).map((delivery) => ({ delivery, file: real }));
  });
  return [...inPlain, ...inUsed];
}
