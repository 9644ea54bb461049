import { type KubeObject, parseSelector, type Requirement, type Selector } from "@espalier/core";
import { type Fault, isNamespaceName, LIMITS, quote, toPointer } from "@espalier/core/helpers";
import { DEPTH_SUFFIX, HNC_GROUP } from "../hnc.ts";

/** What a source's annotations say about where it goes. */
export interface Selection {
  /** `undefined` selects no namespace. */
  readonly selector: Selector | undefined;
  /** Whether it asks to be shared under `AllowPropagate`. */
  readonly optsIn: boolean;
  /** Annotations that cannot be read. */
  readonly faults: readonly Fault[];
}

/** What one annotation says, or why it cannot be read. */
type Reading = Omit<Selection, "faults"> | string;

const EVERYWHERE: Selection = { selector: [], optsIn: false, faults: [] };

function readBoolean(text: string, ifTrue: Reading): Reading {
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return ifTrue;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? EVERYWHERE : `${quote(text)} is neither true nor false`;
}

function readSelect(text: string): Reading {
  const selector = parseSelector(text);
  return typeof selector === "string" ? selector : { selector, optsIn: selector.length > 0 };
}

function readTreeSelect(text: string): Reading {
  if (text.length > LIMITS.patternLength) return `longer than ${LIMITS.patternLength} characters`;
  const selector: Requirement[] = [];
  for (const term of text.split(",").map((written) => written.trim())) {
    const name = term.replace(/^!/, "");
    if (!isNamespaceName(name)) return term === "" ? "a term is empty" : `${quote(name)} is not a namespace name`;
    selector.push({ key: name + DEPTH_SUFFIX, operator: name === term ? "Exists" : "DoesNotExist", values: [] });
  }
  const wanted = selector.filter(({ operator }) => operator === "Exists");
  return wanted.length > 1 ? "at most one namespace may be named without a !" : { selector, optsIn: true };
}

const READERS = new Map<string, (text: string) => Reading>([
  [`propagate.${HNC_GROUP}/select`, readSelect],
  [`propagate.${HNC_GROUP}/treeSelect`, readTreeSelect],
  [`propagate.${HNC_GROUP}/none`, (text) => readBoolean(text, { selector: undefined, optsIn: false })],
  [`propagate.${HNC_GROUP}/all`, (text) => readBoolean(text, { selector: [], optsIn: true })],
]);

function annotationFault(key: string, cause: string, value: unknown): Fault {
  return { path: toPointer(["metadata", "annotations", key]), message: `annotation ${quote(key)}: ${cause}`, value };
}

/** Several annotations must all hold, and one that cannot be read selects nothing. */
export function selectionOf({ metadata: { annotations } }: KubeObject): Selection {
  let selection = EVERYWHERE;
  if (!annotations) return selection;
  for (const [key, read] of READERS) {
    const text = annotations[key];
    if (!text) continue;
    const reading = read(text);
    const { selector, optsIn, faults } = selection;
    selection =
      typeof reading === "string"
        ? { selector: undefined, optsIn, faults: [...faults, annotationFault(key, reading, text)] }
        : {
            selector: reading.selector && selector?.concat(reading.selector),
            optsIn: optsIn || reading.optsIn,
            faults,
          };
  }
  return selection;
}

const LOOKALIKE = /^[^./]+\.hnc\.x-k8s\.io\//;

/** All that admission refuses: what cannot be read, misspelt keys, and more than one selector. */
export function selectorFaults(object: KubeObject): readonly Fault[] {
  const ours = Object.entries(object.metadata.annotations ?? {}).filter(([key]) => LOOKALIKE.test(key));
  if (ours.length === 0) return [];
  const known = [...READERS.keys()].join(", ");
  const misspelt = ours.filter(([key]) => !READERS.has(key));
  const inUse = ours.filter(([key, text]) => READERS.has(key) && text).sort();
  const second = inUse[1]?.[0];
  return [
    ...misspelt.map(([key, text]) => annotationFault(key, `not one of ${known}`, text)),
    ...selectionOf(object).faults,
    ...(second ? [annotationFault(second, `only one selector may be set, and ${inUse[0]?.[0]} is too`, inUse)] : []),
  ];
}
