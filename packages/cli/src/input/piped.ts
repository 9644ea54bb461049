import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type FieldPath, type KubeObject, valueAt } from "@espalier/core";
import { textOf, toSteps } from "@espalier/core/helpers";
import { describePlace, findFiles, type Place } from "@espalier/testkit/helpers";
import { type Chart, chartsAmong } from "./charts.ts";
import type { Location } from "./definition.ts";
import { folderOf, isKustomizationFile, Kustomizations, Uses } from "./kustomization.ts";
import { Origins } from "./origins.ts";

/** The working folder may be anything, so the search for what rendered the input is bounded. */
const MOST_FILES = 20_000;

interface Renderers {
  readonly charts: readonly Chart[];
  readonly uses: Uses;
  readonly origins: Origins;
}

let renderers: Renderers | undefined;

function renderersHere(): Renderers {
  if (renderers) return renderers;
  const { files } = findFiles(["."], { most: MOST_FILES });
  const kustomizations = new Kustomizations();
  const uses = new Uses();
  for (const file of files.filter(({ path }) => isKustomizationFile(path)))
    uses.add(kustomizations.in(folderOf(file))?.uses ?? new Uses());
  renderers = { charts: chartsAmong(files), uses, origins: new Origins() };
  return renderers;
}

/** The file behind a field of standard input: a chart's template, or what a kustomization in the working folder uses. */
export function locatePiped(object: KubeObject, path: FieldPath, text: string, inInput: Place): Location {
  const source = /^# Source: (.+?)\r?$/m.exec(text)?.[1];
  const place = source ? inTemplate(source, object, path) : inKustomization(object, path);
  return place ? { ...place, via: describePlace(inInput) } : inInput;
}

/** Helm names a template from its chart's name, which need not be where the chart lies. */
function inTemplate(source: string, object: KubeObject, path: FieldPath): Place {
  const [name, ...rest] = source.split("/");
  const charts = renderersHere().charts.filter((chart) => chart.name === name);
  const file = charts.map((chart) => join(dirname(chart.file.path), ...rest)).find((each) => existsSync(each));
  if (!file || rest.includes("..")) return { file: source, line: 1, column: 1 };

  const steps = toSteps(path);
  const key = `${steps.findLast((step) => !/^\d+$/.test(`${step}`)) ?? "apiVersion"}:`;
  const value = textOf(valueAt(object, steps));
  const lines = readFileSync(file, "utf8").split("\n");
  const withKey = lines.filter((line) => line.replace(/^[\s-]*/, "").startsWith(key));
  const best =
    withKey.find((line) => line.includes(value)) ?? withKey.find((line) => line.includes("{{")) ?? withKey[0];
  return best === undefined
    ? { file, line: 1, column: 1 }
    : { file, line: lines.indexOf(best) + 1, column: best.indexOf(key) + 1 };
}

function inKustomization(object: KubeObject, path: FieldPath): Place | undefined {
  const { uses, origins } = renderersHere();
  const original = origins.originalOf(object, uses.resources);
  if (!original || !object.metadata.name.includes(original.object.metadata.name)) return undefined;
  return origins.locate(object, path, original, uses.editors);
}
