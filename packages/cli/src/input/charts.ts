import { basename, dirname, join } from "node:path";
import { valueAt } from "@espalier/core";
import { textOf } from "@espalier/core/helpers";
import type { InputFile } from "@espalier/testkit/helpers";
import { isWithin } from "./checkout.ts";
import { documentsIn } from "./documents.ts";

export interface Chart {
  readonly name: string;
  /** Its `Chart.yaml`. */
  readonly file: InputFile;
  readonly folder: string;
}

/** The folders whose files only Helm can make sense of. */
const HELMS_OWN = ["templates", "charts", "crds"];

/** The charts among these files, without those that are part of another. */
export function chartsAmong(files: readonly InputFile[]): Chart[] {
  const charts = files
    .filter(({ path, root }) => path !== root && basename(path) === "Chart.yaml")
    .map((file) => ({
      name: textOf(valueAt(documentsIn(file.path)[0]?.value, ["name"])),
      file,
      folder: dirname(file.real),
    }));
  return charts.filter(({ file }) => !charts.some((other) => isRenderedBy(other, file)));
}

export function isRenderedBy({ folder }: Chart, { real, path, root }: InputFile): boolean {
  return path !== root && isWithin(real, folder) && HELMS_OWN.some((part) => isWithin(real, join(folder, part)));
}
