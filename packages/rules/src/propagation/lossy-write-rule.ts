import { defineRule, isKind, type KubeObject, type Rule, valueAt } from "@espalier/core";
import { describeField, itemsOf, listed } from "@espalier/core/helpers";
import { CONFIG, HIERARCHY } from "../hnc.ts";

// HNC's plugin `kubectl hns` reads an object into HNC's own types and writes it back whole, so it erases each field that
// HNC lacks. It names no field manager, where kubectl itself, Helm, Flux and Argo CD always do.

type Steps = readonly (string | number)[];

const ADDED_TO_AN_ENTRY = ["floor", "ceiling", "exceptions"];

/** The fields of the spec that are set, and that HNC does not have. */
function addedFieldsOf(object: KubeObject): Steps[] {
  const ofEntry = (_: unknown, i: number) => ADDED_TO_AN_ENTRY.map((field) => ["spec", "resources", i, field]);
  const ofResources = isKind(object, CONFIG)
    ? itemsOf(object.spec?.resources).flatMap(ofEntry)
    : [["spec", "resources"]];
  return [...ofResources, ["spec", "types"]].filter((steps) => {
    const value = valueAt(object, steps);
    return Array.isArray(value) ? value.length > 0 : value != null;
  });
}

export const lossyWriteRule: Rule = defineRule({
  id: "propagation/lossy-write",
  description: "A client that knows only HNC's fields does not erase overrides, floors, ceilings or exceptions",
  help: "Make the change with kubectl edit, patch or apply. A program that means to remove those fields names a fieldManager.",
  match: { kinds: [HIERARCHY, CONFIG], operations: ["UPDATE"] },
  validate({ object, oldObject, options, deny }) {
    if (!oldObject || !options || options.fieldManager || addedFieldsOf(object).length > 0) return;
    const erased = addedFieldsOf(oldObject);
    if (erased.length === 0) return;
    const cause = "as kubectl hns does to the fields that HNC lacks";
    deny(`this would erase ${listed(erased.map(describeField))}, ${cause}`, erased[0], 409);
  },
});
