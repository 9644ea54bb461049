import { type Cluster, type KubeObject, valueAt } from "@espalier/core";
import { isFields, textOf } from "@espalier/core/helpers";
import { LIMIT_RANGE, qosClassOf, withLimitDefaults } from "../quotas/pod-resources.ts";
import type { Constraint, JudgedField, Steps } from "./constraint.ts";
import type { Question } from "./limit.ts";
import { defaultPullPolicy } from "./pods.ts";

/** One place where an object has a value that a constraint judges. */
export interface Use extends Omit<Question, "name"> {
  /** What the limits judge. Empty if nothing is named. Anything but a string is malformed. */
  readonly name: unknown;
  /** The field as it is written. */
  readonly written: unknown;
  readonly steps: Steps;
  /** Whether it stands in a template of the judged kind. */
  readonly isTemplate: boolean;
}

/** Turns a field, which comes with its value for a name, into what is judged of it. */
type Reading = (use: Use, field: JudgedField, object: KubeObject, cluster: Cluster) => Use | Use[];

function pullPolicyOf(
  { written, steps }: Use,
  { pullPolicy = "" }: JudgedField,
  object: KubeObject,
): { policy: string; steps: Steps } {
  const beside = steps.with(-1, pullPolicy);
  const stated = textOf(valueAt(object, beside));
  return stated ? { policy: stated, steps: beside } : { policy: defaultPullPolicy(textOf(written)), steps };
}

export const READINGS: Record<Constraint["name"], Reading> = {
  value: (use) => use,
  image: (use, field, object) => ({ pullPolicy: pullPolicyOf(use, field, object).policy, ...use }),
  registry(use) {
    const { written, steps, isTemplate } = use;
    if (typeof written !== "string") return use;
    return { name: written.slice(0, Math.max(written.indexOf("/"), 0)), written, steps, isTemplate, target: undefined };
  },
  "pull-policy"(use, field, object) {
    const { policy, steps } = pullPolicyOf(use, field, object);
    return { ...use, name: policy, steps };
  },
  keys: (use) =>
    Object.entries(isFields(use.written) ? use.written : {}).map(([key, value]) => ({
      ...use,
      name: key,
      value,
      steps: [...use.steps, key],
    })),
  port: (use) => ({ ...use, name: use.written === 0 ? "" : textOf(use.written) }),
  "qos-class"(use, _field, { metadata }, cluster) {
    const limitRanges = cluster.objects(LIMIT_RANGE).inNamespace(metadata.namespace ?? "");
    return {
      ...use,
      name: qosClassOf(withLimitDefaults(use.written, limitRanges.values())),
      steps: [...use.steps, "containers"],
    };
  },
};
