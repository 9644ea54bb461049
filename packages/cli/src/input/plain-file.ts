import { builtInResources, hasEnvelope, isFields, textOf } from "@espalier/core/helpers";
import {
  type Document,
  decode,
  faultsOf,
  InputError,
  type InputFault,
  type InputFile,
  isToolsFile,
  type Manifest,
  manifestsIn,
  nameOfFile,
  readBytes,
  readDocuments,
} from "@espalier/testkit/helpers";
import type { Definition, Remarks } from "./definition.ts";
import { locatePiped } from "./piped.ts";

export interface FileHints {
  /** Whether a named file may hold nothing. */
  readonly mayBeEmpty?: boolean;
  /** Whether it lies in a chart, which has its own warning. */
  readonly isInChart?: boolean;
  readonly onProgress?: (part: number) => void;
}

/** The objects of a file that is applied as it is written. */
export function readPlainFile(input: InputFile, remarks: Remarks, hints: FileHints): Definition[] {
  const definitions: Definition[] = [];
  const isNamed = input.path === input.root;
  const file = nameOfFile(input);
  let bytes: Uint8Array | undefined;
  let documents: Document[] = [];
  const unreadable = faultsOf(() => {
    bytes = isToolsFile(input) ? new Uint8Array() : readBytes(input.path);
    documents = readDocuments(bytes, { file, onProgress: hints.onProgress });
  });

  if (unreadable.length > 0) {
    if (isNamed || !bytes) remarks.faults.push(...unreadable);
    else sortUnreadable(decode(bytes), unreadable, remarks, hints);
  } else if (!isNamed && !documents.some(isMeantAsObject)) remarks.skipped++;
  else if (documents.length === 0 && !hints.mayBeEmpty)
    remarks.faults.push({ file, message: "there is no object in it; has the command that renders it failed?" });
  else if (!hints.isInChart || !documents.some(({ text }) => text.includes("{{"))) {
    for (const document of documents) {
      const faults = faultsOf(() => {
        const mayHoldVariables = document.text.includes("${");
        for (const manifest of manifestsIn(document))
          definitions.push(definitionOf(manifest, document, input, mayHoldVariables));
      });
      remarks.faults.push(...faults);
      for (const repeated of document.repeatedKeys())
        remarks.notices.push({ ...repeated, rule: "check/duplicate-key" });
    }
  }
  return definitions;
}

function definitionOf(
  manifest: Manifest,
  document: Document,
  { path: route }: InputFile,
  mayHoldVariables: boolean,
): Definition {
  const { object, file } = manifest;
  const asWritten: Definition["locate"] = (path = []) => ({ file, ...manifest.locate(path) });
  if (!object.metadata.name && !object.metadata.generateName)
    throw new InputError({ ...asWritten("/metadata"), message: "metadata.name: the object has no name" });
  return {
    object,
    route,
    mayHoldVariables,
    locate: route === "-" ? (path = []) => locatePiped(object, path, document.text, asWritten(path)) : asWritten,
  };
}

/** A file in a folder that does not parse is some other tool's, a template, or a broken manifest. */
function sortUnreadable(text: string, faults: readonly InputFault[], remarks: Remarks, { isInChart }: FileHints): void {
  // UTF-16 without its mark is read with a zero after each letter.
  const hasKey = (key: string) => new RegExp(`(^|[{,])[\\s"'-]*${key}["']?\\s*:`, "im").test(text.replaceAll("\0", ""));
  if (["apiVersion", "kind", "metadata"].filter(hasKey).length < 2) remarks.skipped++;
  else if (!isTemplate(text)) remarks.faults.push(...faults);
  else if (!isInChart)
    remarks.notJudged(
      { file: faults[0]?.file },
      "this template is not rendered; pipe what it renders into `espalier check -`",
    );
}

const BLOCK_TEXT = /^( *)[^\s#][^\n]*\s[|>][-+\d]*[ \t]*\r?\n(?:\1 [^\n]*\n|[ \t]*\r?\n)*/gm;
const QUOTE_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|#.*/g;

/** Braces inside a string are no sign of a template: alerting rules and dashboards are full of them. */
function isTemplate(text: string): boolean {
  return /(?<!\$)\{\{|\{%|<%/.test(text.replace(BLOCK_TEXT, "").replace(QUOTE_OR_COMMENT, ""));
}

const OUR_KINDS = /^(Tenant|HNCConfiguration|HierarchyConfiguration|SubnamespaceAnchor|HierarchicalResourceQuota)$/;
const TOOLS_OWN = /^(kustomize\.config\.k8s\.io|skaffold)\/|^builtin$/;

/** Whether a document is meant as an object, even a broken one, rather than as some tool's file. */
function isMeantAsObject({ value }: Document): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(hasEnvelope);
  if (!isFields(value)) return false;
  // A key in the wrong case makes a broken object, not another sort of file.
  const field = (name: string) => Object.entries(value).find(([key]) => key.toLowerCase() === name)?.[1];
  const [apiVersion, kind, metadata, items] = ["apiversion", "kind", "metadata", "items"].map(field);
  if (TOOLS_OWN.test(textOf(apiVersion))) return false;
  if (kind === undefined) return apiVersion !== undefined && isFields(metadata);
  if (apiVersion === undefined) {
    // Other systems have a `kind` and `metadata` too.
    const name = textOf(kind);
    return isFields(metadata) && (builtInResources.named(name.toLowerCase())?.kind === name || OUR_KINDS.test(name));
  }
  return (
    metadata !== undefined ||
    items !== undefined ||
    builtInResources.of({ apiVersion: textOf(apiVersion), kind: textOf(kind) }) !== undefined
  );
}
