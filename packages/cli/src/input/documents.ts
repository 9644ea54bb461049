import { type Document, faultsOf, readBytes, readDocuments } from "@espalier/testkit/helpers";

/** The documents of a file that is only consulted. One that cannot be read has none: whoever uses it says why. */
export function documentsIn(file: string): Document[] {
  let documents: Document[] = [];
  faultsOf(() => {
    documents = readDocuments(readBytes(file), { file });
  });
  return documents;
}

/** The same for YAML that stands in a string. */
export function valuesIn(text: string): unknown[] {
  let documents: Document[] = [];
  faultsOf(() => {
    documents = readDocuments(text);
  });
  return documents.map(({ value }) => value);
}
