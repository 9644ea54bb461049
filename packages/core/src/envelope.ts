import * as z from "zod";
import { type Fault, parseField } from "./fault.ts";
import { isFields, itemsOf, valueAt } from "./json.ts";
import type { KubeObject, StringMap } from "./object.ts";

const text = z.string().nullish();
const stringMap = z.record(z.string(), z.string()).nullish();
const owner = z.object({ apiVersion: z.string(), kind: z.string(), name: z.string() });

const envelope = z.compile(
  z.object({
    apiVersion: z.string().min(1),
    kind: z.string().min(1),
    metadata: z.object({
      name: text,
      namespace: text,
      uid: text,
      resourceVersion: text,
      labels: stringMap,
      annotations: stringMap,
      finalizers: z.array(z.string()).nullish(),
      ownerReferences: z.array(owner).nullish(),
    }),
  }),
);

/** Whether the fields that all Kubernetes objects share have the right types. The name may still be missing. */
export function hasEnvelope(value: unknown): value is KubeObject {
  return z.validate(envelope, value);
}

export function envelopeFaults(value: unknown): Fault[] {
  const faults: Fault[] = [];
  parseField(envelope, value, [], faults);
  return faults;
}

/** As much of a malformed object as can be read. Dropping it instead would lift the limits that it sets. */
export function salvage(value: unknown): KubeObject {
  const asText = (field: unknown) => (typeof field === "object" || field === undefined ? "" : String(field));
  const metadata = (field: string) => valueAt(value, ["metadata", field]);
  const asMap = (map: unknown): StringMap =>
    Object.fromEntries(Object.entries(isFields(map) ? map : {}).map(([key, item]) => [key, asText(item)]));
  return {
    ...(isFields(value) ? value : {}),
    apiVersion: asText(valueAt(value, ["apiVersion"])),
    kind: asText(valueAt(value, ["kind"])),
    metadata: {
      name: asText(metadata("name")),
      namespace: asText(metadata("namespace")),
      uid: asText(metadata("uid")),
      deletionTimestamp: asText(metadata("deletionTimestamp")),
      labels: asMap(metadata("labels")),
      annotations: asMap(metadata("annotations")),
      finalizers: itemsOf(metadata("finalizers")).map(asText),
      ownerReferences: itemsOf(metadata("ownerReferences")).filter((item) => z.validate(owner, item)),
    },
  };
}
