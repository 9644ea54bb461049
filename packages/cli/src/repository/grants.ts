import { describeTarget, isKind, type KubeObject, type Target, targetOf, valueAt } from "@espalier/core";
import { itemsOf, textOf } from "@espalier/core/helpers";

const ROLE_BINDING = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "RoleBinding" };

/** A propagated binding that is new, or that gives another role or has other subjects. */
export interface GrantChange {
  readonly source: Target;
  /** How many namespaces below the source it reaches. */
  readonly copies: number;
  readonly role: { readonly before: string | null; readonly after: string };
  readonly subjectsAdded: string[];
  readonly subjectsRemoved: string[];
}

function describeReference(reference: unknown): string {
  const [kind, namespace, name] = ["kind", "namespace", "name"].map((field) => textOf(valueAt(reference, [field])));
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

/** What the copies of each source grant. They are all alike. */
function grantsOf(copies: readonly KubeObject[]) {
  const grants = new Map<string, { source: Target; copies: number; role: string; subjects: string[] }>();
  for (const copy of copies.filter((each) => isKind(each, ROLE_BINDING))) {
    const source = { ...targetOf(copy), namespace: copy.metadata.labels?.["hnc.x-k8s.io/inherited-from"] };
    const key = describeTarget(source);
    const grant = grants.get(key) ?? {
      source,
      copies: 0,
      role: describeReference(copy.roleRef),
      subjects: itemsOf(copy.subjects).map(describeReference),
    };
    grant.copies++;
    grants.set(key, grant);
  }
  return grants;
}

export function grantChanges(oldCopies: readonly KubeObject[], newCopies: readonly KubeObject[]): GrantChange[] {
  const old = grantsOf(oldCopies);
  return [...grantsOf(newCopies)].flatMap(([key, { source, copies, role, subjects }]) => {
    const was = old.get(key);
    const subjectsAdded = subjects.filter((subject) => !was?.subjects.includes(subject));
    const subjectsRemoved = was?.subjects.filter((subject) => !subjects.includes(subject)) ?? [];
    if (was?.role === role && subjectsAdded.length + subjectsRemoved.length === 0) return [];
    return [{ source, copies, role: { before: was?.role ?? null, after: role }, subjectsAdded, subjectsRemoved }];
  });
}
