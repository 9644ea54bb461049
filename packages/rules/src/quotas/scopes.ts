import { isKind, type KubeObject, valueAt } from "@espalier/core";
import { itemsOf, textOf } from "@espalier/core/helpers";
import { CLAIM, MUST_BE_STATED, POD } from "./keys.ts";
import { qosClassOf } from "./pod-resources.ts";

export const SCOPE_NAMES = [
  "Terminating",
  "NotTerminating",
  "BestEffort",
  "NotBestEffort",
  "PriorityClass",
  "CrossNamespacePodAffinity",
  "VolumeAttributesClass",
] as const;
export const SCOPE_OPERATORS = ["In", "NotIn", "Exists", "DoesNotExist"] as const;

/** One term of a `scopeSelector`. */
export interface Scope {
  readonly scopeName: (typeof SCOPE_NAMES)[number];
  readonly operator: (typeof SCOPE_OPERATORS)[number];
  readonly values?: readonly string[];
}

/** The others only ever ask whether something is so. */
export function takesValues({ scopeName }: Scope): boolean {
  return scopeName === "PriorityClass" || scopeName === "VolumeAttributesClass";
}

/** Whether one of Kubernetes' own keys may be limited under this scope. */
export function suits({ scopeName }: Scope, key: string): boolean {
  if (scopeName === "VolumeAttributesClass") return key === "persistentvolumeclaims" || key === "requests.storage";
  return key === "pods" || (scopeName !== "BestEffort" && MUST_BE_STATED.test(key));
}

function holdsFor({ operator, values = [] }: Scope, written: readonly unknown[]): boolean {
  const names = written.map(textOf).filter(Boolean);
  if (operator === "Exists" || operator === "DoesNotExist") return names.length > 0 === (operator === "Exists");
  return (names.length > 0 ? names : [""]).some((name) => values.includes(name) === (operator === "In"));
}

function looksAcrossNamespaces(spec: unknown): boolean {
  const terms = ["podAffinity", "podAntiAffinity"].flatMap((sort) => {
    const listed = (when: string) =>
      itemsOf(valueAt(spec, ["affinity", sort, `${when}DuringSchedulingIgnoredDuringExecution`]));
    return [...listed("required"), ...listed("preferred").map((item) => valueAt(item, ["podAffinityTerm"]))];
  });
  return terms.some(
    (term) => itemsOf(valueAt(term, ["namespaces"])).length > 0 || valueAt(term, ["namespaceSelector"]) != null,
  );
}

function isIn(scope: Scope, object: KubeObject): boolean {
  const { scopeName } = scope;
  const { spec, status } = object;
  if (scopeName === "VolumeAttributesClass")
    return (
      isKind(object, CLAIM) &&
      holdsFor(scope, [spec?.volumeAttributesClassName, status?.currentVolumeAttributesClassName])
    );
  if (!isKind(object, POD)) return false;
  if (scopeName === "PriorityClass") return holdsFor(scope, [spec?.priorityClassName]);
  if (scopeName === "CrossNamespacePodAffinity") return looksAcrossNamespaces(spec);
  const holds = scopeName.endsWith("Terminating")
    ? spec?.activeDeadlineSeconds != null
    : qosClassOf(spec) === "BestEffort";
  return holds !== scopeName.startsWith("Not");
}

export function isInScopes(scopes: readonly Scope[], object: KubeObject): boolean {
  return scopes.every((scope) => isIn(scope, object));
}
