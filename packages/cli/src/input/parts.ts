import { dirname } from "node:path";
import { findFiles, type InputFile } from "@espalier/testkit/helpers";
import { chartsAmong, isRenderedBy } from "./charts.ts";
import { isWithin, shownPath } from "./checkout.ts";
import type { Definition, Remarks } from "./definition.ts";
import { folderOf, isKustomizationFile, type Kustomization, type Kustomizations } from "./kustomization.ts";
import { readPlainFile } from "./plain-file.ts";

export interface SurveyOptions {
  readonly ignore?: readonly string[];
  readonly mayBeEmpty?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Something that can be applied on its own: a file of objects, or a kustomization. */
export type Part = { readonly file: InputFile } & (
  | { readonly definitions: readonly Definition[]; readonly kustomization?: undefined }
  | { readonly kustomization: Kustomization }
);

export interface Survey {
  /** The plain files, and the kustomizations that no other refers to. */
  readonly parts: readonly Part[];
  /** Every kustomization in the input, by its folder. */
  readonly kustomizations: ReadonlyMap<string, Part>;
  /** The files in the input that kustomizations use. */
  readonly used: readonly InputFile[];
  readonly components: readonly Kustomization[];
}

/** Sorts the files under some paths by how they are applied, and reads the plain ones. */
export function survey(
  paths: readonly string[],
  options: SurveyOptions,
  known: Kustomizations,
  remarks: Remarks,
): Survey {
  const { files: found, faults } = findFiles(paths, options);
  remarks.faults.push(...faults);
  const charts = chartsAmong(found);
  for (const { file } of charts) {
    const command = `helm template ${shownPath(dirname(file.path))} | espalier check -`;
    remarks.notJudged({ file: file.path }, `this Helm chart is not rendered; to check it, run \`${command}\``);
  }
  const files = found.filter((file) => !charts.some((chart) => chart.file === file || isRenderedBy(chart, file)));

  const kustomizations = new Map<string, Part & { kustomization: Kustomization }>();
  for (const file of files.filter(({ path }) => isKustomizationFile(path))) {
    const kustomization = known.in(folderOf(file));
    if (kustomization) kustomizations.set(kustomization.folder, { file, kustomization });
  }
  const all = [...kustomizations.values()];
  const usedByOthers = new Set<string>();
  for (const { kustomization } of all) {
    const { editors, resources } = kustomization.uses;
    for (const path of [...editors, ...resources]) if (path !== kustomization.file) usedByOthers.add(path);
  }

  // What the user has named is judged as it stands. So is a cycle, in which each member is used by another.
  const isNamed = ({ path, root }: InputFile) => path === root;
  const isInCycle = ({ file, uses }: Kustomization) =>
    all.some(
      ({ kustomization: other }) => other.file !== file && uses.editors.has(other.file) && other.uses.editors.has(file),
    );
  const outermost = all.filter(
    ({ file, kustomization }) => isNamed(file) || !usedByOthers.has(kustomization.file) || isInCycle(kustomization),
  );
  // One that builds on a chart's output, which is not there, is covered by the chart's warning.
  const awaitsHelm = ({ folder, uses }: Kustomization) =>
    uses.missing.size > 0 && charts.some((chart) => chart.folder === folder);
  const parts: Part[] = outermost.filter(
    ({ kustomization }) => !kustomization.isComponent && !awaitsHelm(kustomization),
  );
  const plain = files.filter(
    (file) =>
      (isNamed(file) || !usedByOthers.has(file.real)) &&
      kustomizations.get(folderOf(file))?.kustomization.file !== file.real,
  );
  for (const [i, file] of plain.entries()) {
    const definitions = readPlainFile(file, remarks, {
      mayBeEmpty: options.mayBeEmpty,
      isInChart: !isNamed(file) && charts.some(({ folder }) => isWithin(file.real, folder)),
      onProgress: (part) => options.onProgress?.(i + part, plain.length),
    });
    if (definitions.length > 0) parts.push({ file, definitions });
  }

  return {
    parts,
    kustomizations,
    used: files.filter(({ real }) => usedByOthers.has(real)),
    components: outermost.map(({ kustomization }) => kustomization).filter(({ isComponent }) => isComponent),
  };
}
