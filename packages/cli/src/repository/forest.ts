import { NAMESPACE } from "@espalier/core";
import { addTo } from "@espalier/core/helpers";
import { effectiveModes, type Mode, quotaUse, tenantsOf } from "@espalier/rules";
import type { Repository } from "./repository.ts";

interface QuotaRow {
  readonly name: string;
  readonly keys: readonly { readonly key: string; readonly used: string; readonly limit: string }[];
}

export interface ForestRow {
  readonly name: string;
  /** `null` for a root, an orphan, and the member at which a cycle is cut. */
  readonly parent: string | null;
  readonly depth: number;
  readonly isLastChild: boolean;
  readonly tenants: readonly string[];
  readonly modes: Readonly<Record<string, Mode>>;
  /** Its own hierarchical quotas, if it has any. */
  readonly quotas?: readonly QuotaRow[];
  /** The reasons of its conditions. */
  readonly conditions: readonly string[];
}

/** The settled namespaces in the order in which a tree shows them. */
export function forestOf({ settled, engine, running }: Repository): ForestRow[] {
  const { cluster } = engine;
  const reasons = new Map<string, Set<string>>();
  for (const { target, reason, related = [] } of settled.conditions()) {
    const home = target.namespace ?? (target.kind === "Namespace" ? target.name : "");
    // A subnamespace that may not be made shows on the namespace of its anchor.
    const name = cluster.namespace(home) ? home : (related[0]?.namespace ?? "");
    reasons.set(name, (reasons.get(name) ?? new Set<string>()).add(reason));
  }

  const quotas = new Map<string, QuotaRow[]>();
  for (const { target, keys } of quotaUse(engine, running))
    addTo(quotas, target.namespace ?? "", {
      name: target.name,
      keys: keys.map(({ key, used, limit }) => ({ key, used, limit })),
    });

  const rows = new Map<string, ForestRow>();
  const names = settled
    .list(NAMESPACE)
    .map(({ metadata }) => metadata.name)
    .sort();
  for (const root of names) {
    const namespace = cluster.namespace(root);
    if (rows.has(root) || (namespace?.parent && !namespace.inCycle)) continue;
    const stack: Pick<ForestRow, "name" | "parent" | "depth" | "isLastChild">[] = [
      { name: root, parent: null, depth: 0, isLastChild: true },
    ];
    for (let place = stack.pop(); place; place = stack.pop()) {
      const { name, depth } = place;
      rows.set(name, {
        ...place,
        tenants: tenantsOf(engine, name).map((tenant) => tenant.name),
        modes: Object.fromEntries(effectiveModes(engine, name).map(({ resource, mode }) => [resource, mode])),
        quotas: quotas.get(name),
        conditions: [...(reasons.get(name) ?? [])],
      });
      const children = [...cluster.childrenOf(name)]
        .filter((child) => child !== root)
        .sort()
        .reverse();
      for (const [i, child] of children.entries())
        stack.push({ name: child, parent: name, depth: depth + 1, isLastChild: i === 0 });
    }
  }
  return [...rows.values()];
}
