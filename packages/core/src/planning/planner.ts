import type { Judge } from "../admission/judge.ts";
import { ifKnown, isNotKnown } from "../cluster/cluster.ts";
import type { Store } from "../cluster/store.ts";
import { describeError } from "../errors.ts";
import { describeTarget, type Kind, type KubeObject, NAMESPACE, type Target, targetOf } from "../object.ts";
import type { Pack } from "../pack.ts";
import { type Action, type Plan, PlanBuilder } from "./plan.ts";

const OPERATIONS = { create: "CREATE", patch: "UPDATE", delete: "DELETE" } as const;

const REMOVING = ["/metadata/resourceVersion", "/metadata/finalizers"];

/** What is salvaged of a malformed object is no base for a patch, but is enough to get rid of it. */
function isRemoval(action: Action): boolean {
  // With no name, the path of a delete would be that of the whole collection.
  if (action.target.name === "") return false;
  return (
    action.type === "delete" || (action.type === "patch" && action.patch.every(({ path }) => REMOVING.includes(path)))
  );
}

/** Runs every pack's planners for the keys. Whatever a pack asks for, the laws of the plan are kept here. */
export function planKeys(
  keys: ReadonlySet<string>,
  store: Store,
  watches: readonly Kind[],
  packs: readonly Pack[],
  judge: Judge,
): Plan {
  const complete = watches.every((kind) => store.isSynced(kind));
  const mayDelete = complete && !packs.some((pack) => pack.holdsDeletes?.(store));
  const builder = new PlanBuilder(accepts);
  const { actions, conditions, create, update, remove, report } = builder;

  function accepts(action: Action, object: KubeObject, oldObject?: KubeObject, cause?: Target): boolean {
    if (action.type === "delete" && !mayDelete) return false;
    if (oldObject && store.isMalformed(oldObject) && !isRemoval(action)) return false;
    const subresource = action.type === "patch" ? action.subresource : undefined;
    const findings = judge.plannedWrite(OPERATIONS[action.type], object, oldObject, subresource);
    const denial = findings.find(({ level, code }) => level === "error" && code !== 503);
    if (denial) {
      const write = `${action.type} ${describeTarget(action.target)} (${action.reason})`;
      const message = `cannot ${write}: ${denial.message}`;
      report({ target: action.target, reason: "WriteDenied", message, ...(cause && { related: [cause] }) });
    }
    return !findings.some(({ level }) => level === "error");
  }

  /** A planner that fails has decided on half the facts, so its writes for this key are dropped. */
  function attempt(pack: Pack, key: string, run: () => void): void {
    const written = actions.length;
    try {
      run();
    } catch (error) {
      actions.length = written;
      if (isNotKnown(error) && !complete) return;
      const message = `pack "${pack.name}" failed: ${describeError(error)}`;
      report({ target: { ...NAMESPACE, name: key }, reason: "PlannerFailed", message });
    }
  }

  for (const [object, { path, message }] of store.malformed) {
    if (keys.has(object.metadata.namespace ?? ""))
      report({ target: targetOf(object), reason: "Malformed", message, path });
  }

  for (const key of [...keys].sort()) {
    if (key === "") {
      const context = { cluster: store, create, update, remove, report };
      for (const pack of packs) attempt(pack, key, () => pack.planCluster?.(context));
      continue;
    }
    const namespace = ifKnown(() => store.namespace(key));
    if (!namespace) continue;
    const reported = conditions.length;
    const context = { cluster: store, namespace, create, update, remove, report };
    for (const pack of packs) if (pack.plan) attempt(pack, key, () => pack.plan?.(context));
    const own = conditions.slice(reported);
    const recording = { cluster: store, namespace, create, update, remove, report, conditions: own, complete };
    for (const pack of packs) if (pack.record) attempt(pack, key, () => pack.record?.(recording));
  }
  return builder.finish();
}
