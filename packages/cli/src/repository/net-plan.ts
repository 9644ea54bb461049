import { type Action, createEngine, identityOf, type Plan, type PlanContext, targetOf } from "@espalier/core";
import { addTo } from "@espalier/core/helpers";
import type { Repository } from "./repository.ts";

/** All that a controller would write until the cluster settles, as one action for each object that ends up different. */
export function netPlan({ settled, journal, objects, engine }: Repository): Plan {
  const before = new Map(objects.map((object) => [identityOf(targetOf(object)), object]));
  const written = new Map<string, Action[]>();
  for (const action of journal) addTo(written, identityOf(action.target), action);
  const changes = [...written].map(([key, actions]) => {
    const reasonTo = (type: Action["type"]) => actions.find((action) => action.type === type)?.reason;
    const [deleted, created, patched = ""] = [reasonTo("delete"), reasonTo("create"), reasonTo("patch")];
    return { was: before.get(key), is: actions[0] && settled.get(actions[0].target), deleted, created, patched };
  });

  // An engine with no rule turns the writes into actions, in the order that the real one would.
  const writeOrder = engine.packs.flatMap((pack) => pack.writeOrder ?? []);
  const actionsOf = (planCluster: (context: PlanContext) => void) =>
    createEngine({ packs: [{ name: "net", writeOrder, planCluster }], objects: [] }).plan().actions;
  const deletions = actionsOf(({ remove }) => {
    for (const { was, deleted } of changes) if (was && deleted) remove(was, deleted);
  });
  const others = actionsOf(({ create, update }) => {
    for (const { was, is, deleted, created, patched } of changes) {
      if (is && created) create(is, created);
      else if (was && is && !deleted) update(was, is, patched);
    }
  });
  return { actions: [...deletions, ...others], conditions: settled.conditions() };
}
