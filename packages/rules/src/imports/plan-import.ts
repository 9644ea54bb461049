import {
  type Cluster,
  describeObject,
  type Engine,
  ifKnown,
  isKind,
  isTerminating,
  type Kind,
  type KubeObject,
  NAMESPACE,
  type Plan,
  PlanBuilder,
  quote,
  type Selector,
  selects,
  targetOf,
  withValue,
} from "@espalier/core";
import { contentOf } from "../copies/content.ts";
import { reconcileCopy } from "../copies/reconcile.ts";
import { copiedKeys } from "../copies/tracking-keys.ts";
import { refusing } from "../tenancy/allowlist.ts";
import { defaultAmong, INGRESS_CLASS, PRIORITY_CLASS, STORAGE_CLASS } from "../tenancy/classes.ts";
import { PRIORITY } from "../tenancy/subjects.ts";
import { type ClusterObjects, engineOf, IMPORTED_LABEL, priorityListsAt } from "./host.ts";
import { compileImports, type Import, namespacedImport } from "./imports.ts";

export interface ImportOptions {
  readonly imports: readonly Import[];
  /** Every object of the imported kinds. With `hostNamespace`, also the namespaces, their hierarchy and the Tenants. */
  readonly host: ClusterObjects;
  readonly guest: ClusterObjects;
  /** Where the guest runs. Only the priority classes that its tenants allow are imported. */
  readonly hostNamespace?: string;
}

/** Every cluster makes these for itself. */
function isBuiltIn(object: KubeObject): boolean {
  const { name, labels, annotations } = object.metadata;
  return (
    (isKind(object, PRIORITY_CLASS.kind) && name.startsWith("system-")) ||
    labels?.["kubernetes.io/bootstrapping"] === "rbac-defaults" ||
    annotations?.["apf.kubernetes.io/autoupdate-spec"] !== undefined
  );
}

export function isImported(object: KubeObject): boolean {
  return object.metadata.labels?.[IMPORTED_LABEL] !== undefined;
}

/** The writes that bring a guest's imports in line with its host. None is for the host. Throws if an import is bad. */
export function planImport({ imports, host, guest, hostNamespace }: ImportOptions): Plan {
  const hostEngine = engineOf(host);
  const [from, into] = [hostEngine.cluster, engineOf(guest).cluster];
  const builder = new PlanBuilder((_action, _object, stored) => !(stored && into.isMalformed(stored)));
  for (const { kind, selectors } of compileImports(imports, from.resources)) {
    if (!from.isSynced(kind) || !into.isSynced(kind)) continue;
    const wanted = ifKnown(() => selected(hostEngine, kind, selectors, hostNamespace));
    if (wanted) planKind(kind, wanted, from, into, builder);
    else {
      const message = `the host has no namespace ${quote(hostNamespace ?? "")}, so its tenants' classes are not known`;
      builder.report({ target: { ...NAMESPACE, name: hostNamespace ?? "" }, reason: "HostNamespaceMissing", message });
    }
  }
  return builder.finish();
}

function selected(host: Engine, kind: Kind, selectors: Selector[], hostNamespace: string | undefined): KubeObject[] {
  const all = host.cluster.objects(kind).values();
  if (all.some(({ metadata }) => metadata.namespace)) throw namespacedImport("imports", kind.kind);
  const lists = isKind(kind, PRIORITY_CLASS.kind) ? priorityListsAt(host, hostNamespace) : [];
  return all.filter(
    (object) =>
      !isBuiltIn(object) &&
      !isTerminating(object) &&
      selectors.some((selector) => selects(selector, object.metadata.labels)) &&
      !refusing(lists, object.metadata.name, PRIORITY, host.cluster),
  );
}

function planKind(
  kind: Kind,
  wanted: readonly KubeObject[],
  host: Cluster,
  guest: Cluster,
  builder: PlanBuilder,
): void {
  const held = guest.objects(kind).inNamespace("");
  const malformed = host
    .objects(kind)
    .values()
    .filter((object) => host.isMalformed(object));
  for (const object of malformed) {
    builder.report({ target: targetOf(object), reason: "Malformed", message: "the host's object is malformed" });
  }
  const withOneDefault = defaultKeeper(kind, host, guest);

  for (const source of wanted) {
    if (host.isMalformed(source)) continue;
    const existing = held.get(source.metadata.name);
    if (!existing || isImported(existing)) {
      const content = contentOf(withOneDefault(asImport(source)));
      reconcileCopy(
        { existing, content, source, namespace: undefined, origin: `the host's ${describeObject(source)}` },
        builder,
        host,
      );
    } else if (!isBuiltIn(existing) && !existing.metadata.name.startsWith("system:")) {
      const message = `the guest has its own ${describeObject(existing)}, so the host's is not imported`;
      builder.report({ target: targetOf(existing), reason: "Clash", message });
    }
  }

  const kept = new Set([...wanted, ...malformed].map(({ metadata }) => metadata.name));
  for (const [name, object] of held) {
    if (isImported(object) && !kept.has(name) && !isTerminating(object))
      builder.remove(object, "it is no longer imported");
  }
}

function asImport(source: KubeObject): KubeObject {
  const labels = { ...copiedKeys(source, "labels"), [IMPORTED_LABEL]: "host" };
  const metadata = { name: source.metadata.name, labels, annotations: copiedKeys(source, "annotations") };
  // The guest's controller would otherwise replace the resolved rules with what it finds there.
  return { ...source, metadata, ...(source.kind === "ClusterRole" && { aggregationRule: undefined }) };
}

/** An import keeps its default flag only while no other class of the guest has one. */
function defaultKeeper(kind: Kind, host: Cluster, guest: Cluster): (copy: KubeObject) => KubeObject {
  const classKind = [PRIORITY_CLASS, STORAGE_CLASS, INGRESS_CLASS].find((row) => isKind(row.kind, kind));
  if (!classKind) return (copy) => copy;
  const chosen = defaultAmong(host.objects(kind).values(), classKind)?.metadata.name;
  const defaults = guest.objects(kind).values().filter(classKind.isDefault);
  const isFree = defaults.every(({ metadata }) => metadata.name === chosen);
  return (copy) => {
    const keeps = isFree && copy.metadata.name === chosen;
    // The API server drops `globalDefault: false`, so leaving it in would be patched for ever.
    return keeps ? copy : classKind.defaultFlags.reduce((plain, flag) => withValue(plain, flag, undefined), copy);
  };
}
