import {
  type Action,
  CRD,
  createEngine,
  describeObject,
  type Engine,
  isKind,
  type KubeObject,
  NAMESPACE,
  targetOf,
} from "@espalier/core";
import { addTo, deepEqual, groupOf } from "@espalier/core/helpers";
import { effectiveModes, kindsToForecast, tenantsOf } from "@espalier/rules";
import { describePlace } from "@espalier/testkit/helpers";
import type { Definition } from "../input/definition.ts";
import { nearestTo } from "../input/routes.ts";
import { TENANT } from "./gaps.ts";
import type { Entry, Repository } from "./repository.ts";
import type { Verdict } from "./verdict.ts";

// Overlays and per-cluster folders define one object in several ways. Mostly it does not matter which is stored.

export interface Ambiguity extends Verdict {
  readonly entry: Entry;
  readonly stored: Entry;
}

/** The definitions that would give another tree, tenant, mode or copy than the one that is stored. */
export function ambiguitiesIn(repository: Repository): Ambiguity[] {
  if (repository.alternatives.length === 0) return [];
  const engine = createEngine({ ...repository.options.engine, objects: repository.settled.list() });
  return repository.alternatives.flatMap(([stored, ...others]) => {
    const settled = stored && repository.settled.get(targetOf(stored.object));
    if (!stored || !settled) return [];
    return others.flatMap((entry) => {
      const effect = effectOf(engine, settled, stored.object, entry.object);
      if (!effect) return [];
      const { via, ...place } = stored.definition.locate();
      const where = describePlace(place) + (via ? ` (${via})` : "");
      const message = `${describeObject(entry.object)} is defined differently at ${where}, which makes ${effect} ambiguous`;
      const target = targetOf(entry.object);
      return [
        {
          rule: "check/duplicate",
          level: "error" as const,
          code: 409,
          message,
          path: "/metadata/name",
          target,
          entry,
          stored,
        },
      ];
    });
  });
}

/** Tries the other definition on the settled cluster, and puts the stored one back. */
function effectOf(engine: Engine, settled: KubeObject, stored: KubeObject, other: KubeObject): string | undefined {
  const { name, namespace = isKind(other, NAMESPACE) ? name : "" } = other.metadata;
  const group = groupOf(other);
  if (isKind(other, TENANT)) return deepEqual(stored.spec, other.spec) ? undefined : "the tenant";
  if (other.kind === "HNCConfiguration" && group === HNC)
    return deepEqual(stored.spec, other.spec) ? undefined : "the modes";

  const outcomeWith = (object: KubeObject) => {
    const { actions } = engine.plan(engine.upsert(object));
    const place = engine.cluster.namespace(namespace);
    const outcome = {
      "the tree": place?.parent?.name,
      "its tenants":
        place &&
        tenantsOf(engine, namespace)
          .map((tenant) => tenant.name)
          .sort(),
      "its modes": place && effectiveModes(engine, namespace).map(({ mode, floor, ceiling }) => [mode, floor, ceiling]),
      "the copies": actions.filter((action) => !isBookkeeping(action)).map(({ reason: _reason, ...action }) => action),
    };
    engine.plan(engine.upsert(settled));
    return outcome;
  };
  const [ours, theirs] = [outcomeWith(stored), outcomeWith(other)];
  return (Object.keys(ours) as (keyof typeof ours)[]).find((key) => !deepEqual(ours[key], theirs[key]));
}

const HNC = "hnc.x-k8s.io";

function isBookkeeping({ type, target }: Action): boolean {
  return groupOf(target) === HNC || (type === "patch" && isKind(target, NAMESPACE));
}

/** One way of choosing among the alternatives, and the manifests that are judged under it. */
export interface View {
  readonly repository: Repository;
  /** Each with those of its definitions that lead to this view's cluster. */
  readonly judged: ReadonlyMap<Entry, readonly Definition[]>;
}

/** A tenant's verdict on one object may read another: a namespace's labels, a class, or another Ingress. A quota sums them. */
function readByVerdicts(repository: Repository): Entry[] {
  const { alternatives, engine, settled } = repository;
  if (alternatives.length === 0) return [];
  const hasTenants = settled.list(TENANT).length > 0;
  const isReadForTenants = (object: KubeObject) =>
    engine.cluster.isWatched(object) && !isKind(object, CRD) && groupOf(object) !== "rbac.authorization.k8s.io";
  const summed = kindsToForecast(engine);
  const isRead = ({ object }: Entry) =>
    (hasTenants && isReadForTenants(object)) ||
    object.kind === "HierarchicalResourceQuota" ||
    summed.some((kind) => isKind(object, kind));
  return alternatives.flat().filter(isRead);
}

/** Each manifest is judged beside the alternatives that lie nearest to it, and under all of those that are equally near. */
export function viewsOf(repository: Repository, ambiguities: readonly Ambiguity[], judged: readonly Entry[]): View[] {
  const telling = [
    ...new Set([...ambiguities.flatMap(({ entry, stored }) => [entry, stored]), ...readByVerdicts(repository)]),
  ];
  if (telling.length === 0) return [{ repository, judged: new Map(judged.map((entry) => [entry, entry.definitions])) }];
  const numbers = new Map(telling.map((entry, i) => [entry, i]));
  const views = new Map<string, { repository: Repository; judged: Map<Entry, Definition[]> }>();
  const routes = new Set(telling.flatMap(({ definitions }) => definitions.map(({ route }) => route)));
  const vantages = [...routes].map((route) => {
    const seen = repository.seenFrom(route);
    const choice = seen.alternatives.map(([first]) => first && numbers.get(first)).join();
    const view = views.get(choice) ?? { repository: seen, judged: new Map<Entry, Definition[]>() };
    views.set(choice, view);
    return { route, view };
  });
  for (const entry of judged) {
    for (const definition of entry.definitions) {
      for (const view of new Set(nearestTo(definition.route, vantages).map((vantage) => vantage.view)))
        addTo(view.judged, entry, definition);
    }
  }
  return [...views.values()];
}
