import type { Judge } from "../admission/judge.ts";
import { ifKnown } from "../cluster/cluster.ts";
import type { Ground, Namespace } from "../cluster/namespace.ts";
import type { Store } from "../cluster/store.ts";
import { deepEqual, withValue } from "../json.ts";
import { CRD, describeTarget, identityOf, isTerminating, type KubeObject, type Target, targetOf } from "../object.ts";
import type { Pack } from "../pack.ts";
import type { Resource } from "../resources.ts";
import {
  type Condition,
  type ConditionDefinition,
  compareConditions,
  definitionsIn,
  statusEntries,
  unconfirmedEntries,
  withStoredTimes,
} from "./conditions.ts";
import { Draft, type Gate, type PartWrapper } from "./draft.ts";
import { type Action, inOrder, type Plan, type PlannedWrite, VERSION_PATH } from "./plan.ts";
import { undoes } from "./rivals.ts";

const OPERATIONS = { create: "CREATE", patch: "UPDATE", delete: "DELETE" } as const;

export interface KeyPlan {
  readonly writes: readonly PlannedWrite[];
  readonly conditions: readonly Condition[];
}

/** Runs every pack's planners. Whatever a pack asks for, the laws of the plan are kept here. */
export class Planner {
  readonly definitions: ReadonlyMap<string, ConditionDefinition>;
  /** The conditions of a key that only a controller can know, such as a write that the server refuses. */
  otherConditions: ((key: string) => readonly Condition[]) | undefined;
  readonly #store: Store;
  readonly #judge: Judge;
  /** Where the cluster's own programs and the host run. A quota or a policy there could stop them. */
  readonly #systemNamespaces: readonly string[];
  readonly #treeDefinitions: readonly string[];

  constructor(store: Store, judge: Judge, systemNamespaces: readonly string[]) {
    this.#store = store;
    this.#judge = judge;
    this.definitions = new Map(definitionsIn(store.packs).map((definition) => [definition.reason, definition]));
    this.#systemNamespaces = systemNamespaces;
    const resources = store.packs.find((pack) => pack.tree)?.resources ?? [];
    const isBesideTree = ({ group }: Resource) => resources.some((resource) => resource.group === group);
    const ofGroup = store.packs.flatMap((pack) => pack.resources ?? []).filter(isBesideTree);
    this.#treeDefinitions = ofGroup.map(({ resource, group }) => `${resource}.${group}`);
  }

  plan(keys: Iterable<string>): Plan {
    const draft = this.draftOn(this.#store);
    const plans = [...new Set(keys)].sort().map((key) => this.planStored(key, draft));
    const writes = inOrder(
      plans.flatMap((plan) => plan.writes),
      this.#store.packs,
    );
    const conditions = plans.flatMap((plan) => plan.conditions).sort(compareConditions);
    return { actions: writes.map(({ action }) => action), conditions };
  }

  draftOn(cluster: Ground, wrap?: PartWrapper): Draft {
    return new Draft(cluster, this.#judge, this.#gate, wrap);
  }

  /** Plans a key of the store, and notes what its planners read. */
  planStored(key: string, draft: Draft = this.draftOn(this.#store)): KeyPlan {
    const { planned, tracker } = this.#store;
    const namespace = key === "" ? undefined : ifKnown(() => this.#store.namespace(key));
    const reader = key === "" || namespace ? planned.readerFor(key) : undefined;
    return tracker.as(reader, () => this.planKey(key, namespace, draft));
  }

  /** The writes that a key has now. Nothing is noted, so it does not count as planned. */
  preview(key: string): readonly PlannedWrite[] {
    const namespace = key === "" ? undefined : ifKnown(() => this.#store.namespace(key));
    return this.planKey(key, namespace, this.draftOn(this.#store)).writes;
  }

  /** With `only`, just those packs run. Their conditions are then not all there are, and so are not stored. */
  planKey(key: string, namespace: Namespace | undefined, draft: Draft, only?: readonly Pack[]): KeyPlan {
    draft.begin(key);
    for (const condition of this.otherConditions?.(key) ?? []) draft.report(condition);
    for (const [object, { path, message }] of this.#store.malformed) {
      const isHere = (object.metadata.namespace ?? "") === key;
      if (isHere) draft.report({ target: targetOf(object), reason: "Malformed", message, path });
    }
    if (key === "" || namespace) {
      this.#runPacks(only ?? this.#store.packs, namespace, draft);
      if (!only) this.#storeConditions(draft);
    }
    return { writes: draft.writes, conditions: draft.conditions };
  }

  #runPacks(packs: readonly Pack[], namespace: Namespace | undefined, draft: Draft): void {
    const { key } = draft;
    for (const pack of packs) {
      const skips =
        namespace && !pack.plansExcluded && (this.#systemNamespaces.includes(key) || this.#store.isExcluded(key));
      if (!skips) draft.run(pack, namespace);
    }
  }

  #storeConditions(draft: Draft): void {
    if (!draft.holder) return;
    const { pack, current, desired, reason, isNeeded, entries = [] } = draft.holder;
    const fresh =
      draft.conditions.length > 0 ? [...statusEntries(draft.conditions, this.definitions), ...entries] : entries;
    const timed = withStoredTimes(fresh, current);
    const all = draft.isComplete ? timed : [...timed, ...unconfirmedEntries(current, fresh)];
    const isAsWanted = deepEqual(desired.status?.conditions ?? [], all);
    const holder = isAsWanted
      ? desired
      : withValue(desired, ["status", "conditions"], all.length > 0 ? all : undefined);
    if (holder === current || (!current && !isNeeded && all.length === 0)) return;
    draft.storeConditionsAs(pack, ({ create, update }) =>
      current ? update(current, holder, reason) : create(holder, reason),
    );
  }

  readonly #gate: Gate = (write, cause, draft) => {
    const { action, before } = write;
    if (action.type === "delete" && this.#isUninstalling(draft.cluster)) return false;
    if (before && draft.cluster.isMalformed(before) && !isRemoval(action)) return false;
    // A trial of other packs reads much, and guards only against a plan that never settles. So no proof repeats its reads.
    const { tracker } = this.#store;
    const reader = draft.cluster === this.#store ? tracker.current : undefined;
    const rival = write.isOwned ? undefined : tracker.as(reader, () => this.#rivalFor(write, draft.key));
    if (rival) {
      const message = `pack "${write.pack.name}" cannot ${describeWrite(action)}: pack "${rival.name}" would undo that`;
      draft.report({ target: action.target, reason: "Contested", message });
      return false;
    }
    return this.#passesRules(write, cause, draft);
  };

  /** Deleting a CRD deletes all its objects, which must not be taken for their owners' wishes. */
  #isUninstalling(cluster: Ground): boolean {
    return this.#treeDefinitions.some((name) => cluster.indexed(terminating, CRD).get(name));
  }

  /** The pack that owns the object, or an earlier one that would undo the write. Such a plan would never settle. */
  #rivalFor(write: PlannedWrite, key: string): Pack | undefined {
    const cluster = this.#store;
    const { action, before, after, pack } = write;
    const object = before ?? (after as KubeObject);
    const owner = cluster.ownerOf(object);
    if (owner === pack) return undefined;
    const earlier = cluster.packs.slice(0, cluster.packs.indexOf(pack));
    const rivals = owner && !earlier.includes(owner) ? [...earlier, owner] : earlier;
    if (rivals.length === 0) return undefined;
    const { namespace, name, kind } = action.target;
    const keys = new Set([key, namespace ?? "", kind === "Namespace" ? name : key]);
    const view = cluster.with([{ object, before, after }]);
    const trial = new Draft(view, this.#judge, () => true);
    for (const each of keys) {
      const home = each === "" ? undefined : view.namespace(each);
      trial.begin(each);
      if (each === "" || home) this.#runPacks(rivals, home, trial);
      const undoing = trial.writes.find((other) => undoes(other.action, action));
      if (undoing) return undoing.pack;
    }
    return undefined;
  }

  #passesRules({ action, before, after }: PlannedWrite, cause: Target | undefined, draft: Draft): boolean {
    const subresource = action.type === "patch" ? action.subresource : undefined;
    const object = after ?? (before as KubeObject);
    const write = { operation: OPERATIONS[action.type], object, oldObject: before, subresource };
    const said = this.#judge.plannedWrite(draft.cluster, write).violations;
    const errors = said.filter(({ level }) => level === "error");
    const denial = errors.find(({ code }) => code !== 503);
    if (denial) {
      const { rule, message, path } = denial;
      draft.report({
        target: action.target,
        reason: "WriteDenied",
        message: `cannot ${describeWrite(action)}: ${message}`,
        violation: { rule, message, ...(path && { path }) },
        ...(cause && { related: [cause], cause: `${identityOf(cause)}\0${message}` }),
      });
    }
    return errors.length === 0;
  }
}

export function describeWrite({ type, target, reason }: Action): string {
  return `${type} ${describeTarget(target)} (${reason})`;
}

function terminating(object: KubeObject): true | undefined {
  return isTerminating(object) || undefined;
}

/** What is salvaged of a malformed object is no base for a patch, but is enough to get rid of it. */
function isRemoval(action: Action): boolean {
  // With no name, the path of a delete would be that of the whole collection.
  if (action.target.name === "" || action.target.apiVersion === "") return false;
  const removing = [VERSION_PATH, "/metadata/finalizers"];
  return (
    action.type === "delete" || (action.type === "patch" && action.patch.every(({ path }) => removing.includes(path)))
  );
}
