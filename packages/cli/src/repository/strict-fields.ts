import { type KubeObject, type Resources, valueAt } from "@espalier/core";
import { builtInResources, type Fault, faultAt, fieldOf, groupOf, isFields, itemsOf } from "@espalier/core/helpers";
import { crds } from "@espalier/rules";

// The API server refuses these before any webhook sees them, so only a check of manifests can meet them.

/** A kind that is surely misspelt or in the wrong group, and the fields that HNC's three kinds do not have. */
export function strictFaults(object: KubeObject, resources: Resources): Fault[] {
  const group = groupOf(object);
  const resource = resources.of(object);
  const isOurs = group === "hnc.x-k8s.io";
  if (!resource) {
    const meant = builtInResources.named(object.kind.toLowerCase());
    // A custom group has a dot, and may well have a kind of the same name.
    const isWrong = isOurs ? object.kind !== "HierarchicalResourceQuota" : meant !== undefined && !group.includes(".");
    return isWrong ? [faultAt(["kind"], `${object.apiVersion} has no kind ${object.kind}`)] : [];
  }
  const crd = isOurs ? crds.find(({ metadata }) => metadata.name === `${resource.resource}.${group}`) : undefined;
  const schema = valueAt(crd?.spec, ["versions", 0, "schema", "openAPIV3Schema", "properties", "spec"]);
  return unknownFields(object.spec, schema, ["spec"]);
}

function unknownFields(value: unknown, schema: unknown, steps: readonly (string | number)[]): Fault[] {
  if (!isFields(schema)) return [];
  const { items, properties } = schema;
  if (!isFields(value) || !isFields(properties))
    return itemsOf(value).flatMap((item, i) => unknownFields(item, items, [...steps, i]));
  return Object.entries(value).flatMap(([key, child]) => {
    const known = fieldOf(properties, key);
    const cause = `unknown field; the fields here are ${Object.keys(properties).join(", ")}`;
    return known ? unknownFields(child, known, [...steps, key]) : [faultAt([...steps, key], cause)];
  });
}
