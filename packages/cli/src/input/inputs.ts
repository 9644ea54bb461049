import { resolve } from "node:path";
import { isKind, NAMESPACE, type StringMap } from "@espalier/core";
import { addTo, isFields, textOf } from "@espalier/core/helpers";
import { describeInputFault, type InputFault } from "@espalier/testkit/helpers";
import { count } from "../formats/escape.ts";
import { shownPath } from "./checkout.ts";
import { type Definition, type Notice, Remarks } from "./definition.ts";
import { whyNotFollowed } from "./deliveries.ts";
import { Kustomizations, Uses } from "./kustomization.ts";
import type { KustomizeOptions } from "./kustomize.ts";
import { Orders } from "./orders.ts";
import { type Part, type SurveyOptions, survey } from "./parts.ts";
import { type Order, Renderer } from "./renderer.ts";
import { nearestTo } from "./routes.ts";
import { withVariables } from "./variables.ts";

export interface Inputs {
  readonly definitions: readonly Definition[];
  readonly notices: readonly Notice[];
  /** What could not be used. The definitions are those of the rest. */
  readonly faults: readonly InputFault[];
  /** Files in folders that hold no Kubernetes object. */
  readonly skipped: number;
}

export type InputOptions = SurveyOptions & KustomizeOptions;

interface Rendered {
  readonly definitions: readonly Definition[];
  /** The part, if it was rendered on its own, or else the order. */
  readonly part?: Part;
  readonly order?: Order;
}

/** The objects that applying these files and folders would send to a cluster. */
export async function readInputs(paths: readonly string[], options: InputOptions): Promise<Inputs> {
  const remarks = new Remarks();
  const known = new Kustomizations();
  const found = survey(paths, options, known, remarks);
  const rendered = await renderAll(found.parts, new Orders(found, paths), new Renderer(options, known, remarks));
  const orders = rendered.flatMap(({ order }) => order ?? []);

  const added = new Uses();
  for (const { delivery, folder } of orders) known.follow({ components: delivery.components }, folder, added);
  for (const { file } of found.components.filter((component) => !added.editors.has(resolve(component.file))))
    remarks.notJudged({ file: shownPath(file) }, "no kustomization uses this component, and it cannot be built alone");

  const written = rendered.flatMap(({ definitions }) => definitions);
  const filled = rendered.flatMap(({ definitions, order }) => {
    const values = order ? variablesOf(order, written) : {};
    return definitions.map((each) =>
      each.mayHoldVariables ? { ...each, object: withVariables(each.object, values) } : each,
    );
  });
  noteUnfollowed(filled, remarks);
  const { notices, faults, skipped } = remarks;
  return {
    definitions: [...filled, ...createdNamespaces(orders, filled)],
    notices: distinct(notices),
    faults: distinct(faults),
    skipped,
  };
}

/** Renders each part as it is delivered, and on its own if nothing delivers it. A build may hold further deliveries. */
async function renderAll(parts: readonly Part[], orders: Orders, renderer: Renderer): Promise<Rendered[]> {
  const delivered = new Set<Part>();
  const alone = async (part: Part) => ({ part, definitions: await renderer.alone(part) });
  const deliver = async (order: Order) => ({ order, definitions: await renderer.delivered(order) });
  const rendered: Rendered[] = [];

  // A part that seems to be delivered waits, so that it is not built twice.
  const rounds = [
    parts.filter((part) => !orders.expected.has(part)),
    parts.filter((part) => orders.expected.has(part)),
  ];
  for (const round of rounds) {
    let fresh: Rendered[] = await Promise.all(round.filter((part) => !delivered.has(part)).map(alone));
    while (fresh.length > 0) {
      for (const each of fresh) rendered.push(each);
      const next = fresh.flatMap(({ definitions }) => orders.newIn(definitions));
      for (const part of next.flatMap((order) => order.parts)) delivered.add(part);
      fresh = await Promise.all(next.map(deliver));
    }
  }
  return rendered.filter(({ part }) => !part || !delivered.has(part));
}

/** Flux prefers the values that stand in its own object, and then those of the last ConfigMap. */
function variablesOf({ delivery, by }: Order, all: readonly Definition[]): StringMap {
  const stored = delivery.variablesFrom.flatMap((name) => {
    const namesakes = all.filter(({ object }) => object.kind === "ConfigMap" && object.metadata.name === name);
    const data = nearestTo(by.route, namesakes)[0]?.object.data;
    return Object.entries(isFields(data) ? data : {}).map(([key, value]) => [key, textOf(value)]);
  });
  return { ...Object.fromEntries(stored), ...delivery.variables };
}

function createdNamespaces(orders: readonly Order[], definitions: readonly Definition[]): Definition[] {
  const makes = ({ object }: Definition, name: string) =>
    object.metadata.name === name && (isKind(object, NAMESPACE) || object.kind === "SubnamespaceAnchor");
  return orders.flatMap(({ delivery: { created }, by }) => {
    if (!created || definitions.some((definition) => makes(definition, created.metadata.name))) return [];
    return [{ ...by, object: created, isFallback: true, locate: () => by.locate("/spec/destination/namespace") }];
  });
}

/** One warning for each kind, since a repository may have hundreds. */
function noteUnfollowed(definitions: readonly Definition[], remarks: Remarks): void {
  const byKind = new Map<string, Definition[]>();
  for (const definition of definitions)
    if (whyNotFollowed(definition.object)) addTo(byKind, definition.object.kind, definition);
  for (const [kind, all] of byKind) {
    const [first] = all as [Definition];
    const total = new Set(all.map(({ object }) => `${object.metadata.namespace}/${object.metadata.name}`)).size;
    const { via: _via, ...place } = first.locate();
    remarks.notJudged(place, `the input has ${count(total, kind)} like this; ${whyNotFollowed(first.object)}`);
  }
}

function distinct<T extends InputFault>(remarks: readonly T[]): T[] {
  return [...new Map(remarks.map((remark) => [describeInputFault(remark), remark])).values()];
}
