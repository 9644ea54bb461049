import { isKind, type Kind, WORKLOADS } from "@espalier/core";
import { addTo } from "@espalier/core/helpers";
import type { Constraint, Subject } from "../tenancy/constraint.ts";
import { CONSTRAINTS } from "../tenancy/constraints/index.ts";
import { below, isKindAmong, orElse, root } from "./cel.ts";
import { isTooLarge } from "./cel-uses.ts";
import { POLICY_NAMES } from "./keys.ts";

/** The kinds that one policy judges. Each policy costs a request some time, so there are few. */
export interface Family {
  readonly name: string;
  readonly isWorkloads: boolean;
  readonly judged: readonly { readonly constraint: Constraint; readonly subjects: readonly Subject[] }[];
}

const isWorkload = (kind: Kind) => WORKLOADS.some((workload) => isKind(kind, workload));

function familyOf(name: string, isWorkloads: boolean): Family {
  const belongs = ({ kinds }: Subject) => (kinds === "workloads" || kinds.some(isWorkload)) === isWorkloads;
  const judged = CONSTRAINTS.filter((constraint) => constraint.name !== "qos-class")
    .map((constraint) => ({ constraint, subjects: constraint.subjects.filter(belongs) }))
    .filter(({ subjects }) => subjects.length > 0);
  return { name, isWorkloads, judged };
}

export const FAMILIES: readonly Family[] = [
  familyOf(POLICY_NAMES.workloads, true),
  familyOf(POLICY_NAMES.others, false),
];

/** In CEL: the pod spec of `object` or `oldObject`, which must be a workload. */
export function podSpecIn(object: string): string {
  const byPath = new Map<string, (typeof WORKLOADS)[number][]>();
  for (const workload of WORKLOADS) addTo(byPath, workload.podSpec.join("."), workload);
  const cases = [...byPath].map(
    ([path, kinds]) => `${isKindAmong(kinds)} ? ${orElse(below(root(object), path.split(".")), "dyn({})")} : `,
  );
  return `(${cases.join("")}dyn({}))`;
}

/** In CEL, with no variables: whether the policies leave the object to the webhook for its size. */
export function isLeftForSize(): string {
  const side = { object: root("object"), podSpec: root("spec") };
  const [ofWorkloads, ofOthers] = FAMILIES.map(({ judged }) => isTooLarge(side, judged));
  return `(${isKindAmong(WORKLOADS)} ? [${podSpecIn("object")}].exists(spec, ${ofWorkloads}) : ${ofOthers})`;
}
