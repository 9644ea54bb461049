import { type Action, identityOf, type Plan, PlanBuilder, targetOf } from "@espalier/core";
import type { Repository } from "./repository.ts";

/** All that a controller would write until the cluster settles, as one action for each object that ends up different. */
export function netPlan(repository: Repository): Plan {
  const { settled, journal, objects } = repository;
  const before = new Map(objects.map((object) => [identityOf(targetOf(object)), object]));
  const written = new Map<string, Action[]>();
  for (const action of journal) {
    const key = identityOf(action.target);
    if (!written.get(key)?.push(action)) written.set(key, [action]);
  }

  const [deletions, others] = [new PlanBuilder(), new PlanBuilder()];
  for (const [key, actions] of written) {
    const reasonTo = (type: Action["type"]) => actions.find((action) => action.type === type)?.reason;
    const [was, is] = [before.get(key), actions[0] && settled.get(actions[0].target)];
    const [deleted, created] = [reasonTo("delete"), reasonTo("create")];
    if (was && deleted) deletions.remove(was, deleted);
    if (is && created) others.create(is, created);
    else if (was && is && !deleted) others.update(was, is, reasonTo("patch") ?? "");
  }
  return { actions: [...deletions.finish().actions, ...others.finish().actions], conditions: settled.conditions() };
}
