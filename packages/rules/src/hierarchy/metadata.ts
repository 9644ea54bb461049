import { type Cluster, inherit, type KubeObject, type Namespace } from "@espalier/core";
import { DEPTH_SUFFIX, INCLUDED_LABEL } from "../hnc.ts";
import { isExternal, subnamespaceParent } from "./parents.ts";
import { isManaged, isManagedKey, type KeyField, NAME_LABEL } from "./scope.ts";
import { anchorIn, hierarchyOf, type KeysSpec } from "./specs.ts";
import { standingOf } from "./standing.ts";

type Keys = Record<KeyField, ReadonlyMap<string, string>>;

const NO_KEYS: Keys = { labels: new Map(), annotations: new Map() };

/** The anchor of a subnamespace that has one. Its keys replace those of the configuration. */
export function anchorOf({ cluster, object, name }: Namespace): KeysSpec | undefined {
  return anchorIn(cluster, subnamespaceParent(object), name);
}

/** The managed keys that hold at a namespace. The highest ancestor wins, and nothing passes a halt. */
const managedKeysOf = inherit<Keys>((namespace, inherited = NO_KEYS) => {
  const { cluster, object } = namespace;
  const above = standingOf(namespace).halt ? NO_KEYS : inherited;
  const spec = anchorOf(namespace) ?? hierarchyOf(cluster, object);
  const external = isExternal(object);
  if (!external && !spec?.labels.length && !spec?.annotations.length) return above;
  const merge = (field: KeyField) => {
    const configured = (spec?.[field] ?? []).map(({ key, value }) => [key, value] as const);
    const stored = external ? Object.entries(object.metadata[field] ?? {}) : [];
    return new Map([...configured, ...stored.filter(([key]) => isManagedKey(cluster, field, key)), ...above[field]]);
  };
  return { labels: merge("labels"), annotations: merge("annotations") };
});

export function isTreeLabel(key: string): boolean {
  return key === INCLUDED_LABEL || key.endsWith(DEPTH_SUFFIX);
}

/** The keys of a namespace that are its user's, and that the plan keeps as they are. */
export function ownKeys(cluster: Cluster, namespace: KubeObject, field: KeyField): Map<string, string> {
  const own = new Map<string, string>();
  const stored = namespace.metadata[field] ?? {};
  const external = isExternal(namespace);
  for (const key of Object.keys(stored)) {
    const computed = field === "labels" && isTreeLabel(key);
    if (external || !(computed || isManagedKey(cluster, field, key))) own.set(key, stored[key] ?? "");
  }
  return own;
}

/** The labels of a managed namespace once the plan has settled. */
export function labelsOf(namespace: Namespace): Map<string, string> {
  const labels = ownKeys(namespace.cluster, namespace.object, "labels");
  for (const [key, value] of managedKeysOf(namespace).labels) labels.set(key, value);
  const upwards: Namespace[] = [];
  for (let at: Namespace | undefined = namespace; at; at = at.inCycle ? undefined : at.parent) upwards.push(at);

  const top = upwards.at(-1);
  if (top && top !== namespace && isExternal(top.object)) {
    // An external root continues a tree that is kept elsewhere.
    for (const [key, depth] of Object.entries(top.object.metadata.labels ?? {})) {
      if (key.endsWith(DEPTH_SUFFIX) && /^\d{1,9}$/.test(depth))
        labels.set(key, `${Number(depth) + upwards.length - 1}`);
    }
  }
  for (const [depth, { name }] of upwards.entries()) labels.set(name + DEPTH_SUFFIX, `${depth}`);
  return labels.set(INCLUDED_LABEL, "true");
}

/** The annotations of a managed namespace once the plan has settled. */
export function annotationsOf(namespace: Namespace): Map<string, string> {
  const annotations = ownKeys(namespace.cluster, namespace.object, "annotations");
  if (isExternal(namespace.object)) return annotations;
  for (const [key, value] of managedKeysOf(namespace).annotations) annotations.set(key, value);
  return annotations;
}

/** What a selector sees of any namespace, excluded ones too. */
export function selectableLabelsOf(namespace: Namespace): Map<string, string> {
  const { cluster, name, object } = namespace;
  const labels = isManaged(cluster, name) ? labelsOf(namespace) : new Map(Object.entries(object.metadata.labels ?? {}));
  return labels.set(NAME_LABEL, name);
}
