import { MODES, ORIGIN } from "./arbitraries.ts";

// The rules in the plainest form: no index, no cache, and no code in common with the engine.

const KINDS = {
  Secret: "secrets",
  ConfigMap: "configmaps",
  Role: "roles",
  RoleBinding: "rolebindings",
  Deployment: "deployments",
};
const [IGNORE, , ALLOW, PROPAGATE] = MODES.keys();
const rank = (mode) => (mode === undefined ? undefined : MODES.indexOf(mode));
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const isOrdered = (...ranks) =>
  ranks.filter((value) => value !== undefined).every((value, i, all) => value >= (all[i - 1] ?? 0));
const isCopy = ({ metadata }) => metadata.labels?.[ORIGIN] !== undefined;
const isEnding = (object) => Boolean(object?.metadata.deletionTimestamp);

export function modelOf(objects) {
  const find = (kind, name, home) =>
    objects.find((each) => each.kind === kind && each.metadata.name === name && each.metadata.namespace === home);
  const namespace = (name) => find("Namespace", name);
  const names = objects
    .filter(({ kind, metadata }) => kind === "Namespace" && metadata.name !== "sys")
    .map(({ metadata }) => metadata.name);

  function specOf(name) {
    const hierarchy = find("HierarchyConfiguration", "hierarchy", name);
    return (isEnding(hierarchy) && !isEnding(namespace(name)) ? undefined : hierarchy?.spec) ?? {};
  }

  function parentOf(name) {
    const annotations = namespace(name).metadata.annotations ?? {};
    if (name === "sys" || annotations["hnc.x-k8s.io/managed-by"]) return undefined;
    return (isEnding(namespace(name)) ? undefined : annotations["hnc.x-k8s.io/subnamespace-of"]) ?? specOf(name).parent;
  }

  function pathOf(name) {
    const path = [name];
    while (names.includes(parentOf(path[0])) && !path.includes(parentOf(path[0]))) path.unshift(parentOf(path[0]));
    return path;
  }

  const isHalted = (name) => parentOf(pathOf(name)[0]) !== undefined;

  function settingOf(values, otherwise) {
    const mode = rank(values.mode) ?? otherwise;
    return { mode, floor: rank(values.floor) ?? mode, ceiling: rank(values.ceiling) ?? mode };
  }

  /** The entry's setting, then each exception's. */
  function settingsFor(kind) {
    if (kind.startsWith("Role")) return [settingOf({}, PROPAGATE)];
    const entry = find("HNCConfiguration", "config")?.spec.resources?.find(({ resource }) => resource === KINDS[kind]);
    const base = entry && settingOf(entry, PROPAGATE);
    const all = entry
      ? [base, ...(entry.exceptions ?? []).map((each) => ({ ...settingOf(each, base.mode), subtrees: each.subtrees }))]
      : [];
    const lacksMode = entry && !entry.mode && (entry.floor || entry.ceiling || entry.exceptions);
    return entry && !lacksMode && all.every(({ floor, mode, ceiling }) => isOrdered(floor, mode, ceiling))
      ? all
      : [settingOf({}, IGNORE)];
  }

  function clusterSetting(kind, name, path = pathOf(name)) {
    const asRegex = (glob) =>
      new RegExp(`^${glob.replaceAll("*", "[^/]+").replaceAll("?", "[^/]").replace("{a,b}", "(a|b)")}(/|$)`);
    return settingsFor(kind).findLast(
      ({ subtrees }) => subtrees?.some((glob) => asRegex(glob).test(path.join("/"))) ?? true,
    );
  }

  function effective(kind, name, path = pathOf(name)) {
    let { mode, floor, ceiling } = clusterSetting(kind, name, path);
    for (const at of path) {
      const written = specOf(at).resources?.find(({ resource }) => resource === KINDS[kind]) ?? {};
      const given = [written.floor, written.mode, written.ceiling].map(rank);
      const [wantedFloor, wantedMode, wantedCeiling] = isOrdered(...given) ? given : [undefined, IGNORE];
      [floor, ceiling] = [clamp(wantedFloor ?? floor, floor, ceiling), clamp(wantedCeiling ?? ceiling, floor, ceiling)];
      mode = clamp(wantedMode ?? mode, floor, ceiling);
    }
    return { mode, floor, ceiling };
  }

  function reaches({ kind, metadata }, name) {
    const path = pathOf(name);
    if (!path.slice(0, -1).includes(metadata.namespace) || metadata.deletionTimestamp) return false;
    const between = path.slice(path.indexOf(metadata.namespace));
    if (between.slice(0, -1).some((at) => isEnding(namespace(at)))) return false;
    // A cycle has no root, so its members count with the paths that they have as seen from the destination.
    const lowest = Math.min(...between.map((at) => effective(kind, at, path.slice(0, path.indexOf(at) + 1)).mode));
    const [key, text] = Object.entries(metadata.annotations ?? {})[0] ?? [];
    const isItsCopy = (each) =>
      each.kind === kind &&
      each.metadata.namespace === name &&
      each.metadata.name === metadata.name &&
      each.metadata.labels?.[ORIGIN] === metadata.namespace;
    if (!key) return lowest === PROPAGATE && (!metadata.finalizers?.length || objects.some(isItsCopy));
    const { tier } = namespace(name).metadata.labels ?? {};
    // Tree labels end at the first member of a cycle.
    const inCycle = (at) => pathOf(at).includes(parentOf(pathOf(at)[0])) && parentOf(pathOf(at)[0]) === at;
    const labelled = path.slice(Math.max(path.findLastIndex(inCycle), 0));
    const selected = {
      true: key.endsWith("all"),
      "tier=web": tier === "web",
      "tier!=db": tier !== "db",
      c: labelled.includes("c"),
      "!d": !labelled.includes("d"),
    };
    return lowest >= ALLOW && selected[text] === true;
  }

  const sources = objects.filter(
    (each) => KINDS[each.kind] && !isCopy(each) && names.includes(each.metadata.namespace),
  );
  const reaching = (kind, called, name) =>
    sources
      .filter((source) => source.kind === kind && source.metadata.name === called && reaches(source, name))
      .sort((a, b) => pathOf(name).indexOf(a.metadata.namespace) - pathOf(name).indexOf(b.metadata.namespace));

  /** Those that it names, and for one that is cut off those that the plan recorded. */
  function tenantsAt(name) {
    const { labels, annotations } = namespace(name).metadata;
    const path = pathOf(name);
    const isCutOff = path.length === 1 ? isHalted(name) || isEnding(namespace(name)) : parentOf(path[0]) === name;
    const listed = [annotations?.["espalier/held-tenants"], isCutOff && annotations?.["espalier/tenants"]];
    return [labels?.["capsule.clastix.io/tenant"], ...listed].flatMap((text) => (text ? text.split(",") : []));
  }

  const tenantsOf = (name) => [...new Set(pathOf(name).reverse().flatMap(tenantsAt))];

  return {
    kinds: Object.keys(KINDS),
    names,
    find,
    pathOf,
    isHalted,
    clusterSetting,
    effective,
    tenantsOf,
    isWatched: (kind) => settingsFor(kind).some(({ ceiling }) => ceiling > IGNORE),
    /** The highest source of that name that reaches the namespace. */
    winner: (kind, called, name) => reaching(kind, called, name)[0],
    allowsClass: (name, wanted) =>
      find("PriorityClass", wanted)?.globalDefault === true ||
      tenantsOf(name).every((each) => find("Tenant", each)?.spec.priorityClasses.allowed.includes(wanted) === true),
    clashes: () =>
      sources.flatMap(({ kind, metadata: { name, namespace: home } }) =>
        reaching(kind, name, home).map(({ metadata }) => `${kind} ${name}: ${metadata.namespace} > ${home}`),
      ),
  };
}
