import { forecastQuotas, kindsToForecast } from "@espalier/rules";
import { type View, viewsOf } from "./alternatives.ts";
import type { Repository } from "./repository.ts";
import type { Verdict } from "./verdict.ts";

/** What the quotas will say to the workloads, under each choice of overlays. */
export function forecastsIn(views: readonly View[], base: Repository | undefined): Verdict[] {
  return views.flatMap(({ repository }) => {
    const { engine, desired } = repository;
    if (kindsToForecast(engine).length === 0 && repository.settled.list("HierarchicalResourceQuota").length === 0)
      return [];
    const { running } = repository;
    const before = base ? viewsOf(base, [], []).map((view) => view.repository.engine) : running ? [running] : [];
    return forecastQuotas(engine, { before, running }).flatMap((violation) => {
      const entry = repository.entryFor(violation.target);
      // What is wrong with a workload that runs already is not this change's doing.
      const isInherited = desired.length > 0 && entry?.existing && violation.path?.endsWith("/containers");
      return isInherited ? [] : [{ ...violation, entry }];
    });
  });
}
