import {
  type Cluster,
  CRD,
  createEngine,
  definePack,
  describeObject,
  type Engine,
  ifKnown,
  isKind,
  isTerminating,
  type Kind,
  type KubeObject,
  NAMESPACE,
  type Plan,
  type PlanContext,
  type Selector,
  selects,
  targetOf,
  withValue,
} from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { clusterDefaultOf, isDefault } from "../tenancy/classes.ts";
import { CONSTRAINTS } from "../tenancy/constraints/index.ts";
import { PRIORITY, PRIORITY_CLASSES } from "../tenancy/constraints/priority-class.ts";
import { refusing } from "../tenancy/limit.ts";
import { copiedKeys } from "../tracking-keys.ts";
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
    (isKind(object, PRIORITY_CLASSES.kind) && name.startsWith("system-")) ||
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
  const known = compileImports(imports, from.resources).filter(
    ({ kind }) => from.isSynced(kind) && into.isSynced(kind),
  );
  const kinds = known.map(({ kind }) => kind);
  const pack = definePack({
    name: "imports",
    owns: { kinds, label: IMPORTED_LABEL, whyPruned: () => "it is no longer imported" },
    writeOrder: ["ClusterRole", "ClusterRoleBinding"].map((kind) => ({
      apiVersion: "rbac.authorization.k8s.io/v1",
      kind,
    })),
    planCluster(context) {
      for (const { kind, wanted } of selections) {
        if (wanted) planKind(kind, wanted, from, context);
        else spareAll(kind, hostNamespace ?? "", context);
      }
    },
  });
  const selections = known.map(({ kind, selectors }) => ({
    kind,
    wanted: ifKnown(() => selected(hostEngine, kind, selectors, hostNamespace)),
  }));
  // The host's CRDs say which fields of a custom resource cannot change.
  const definitions = from.isSynced(CRD) && !kinds.some((kind) => isKind(kind, CRD)) ? from.objects(CRD).values() : [];
  const objects = [...definitions, ...kinds.flatMap((kind) => into.objects(kind).values())];
  return createEngine({ packs: [pack], objects }).plan([""]);
}

function spareAll(kind: Kind, hostNamespace: string, { cluster, spare, report }: PlanContext): void {
  for (const object of cluster.objects(kind).values()) spare(object);
  const message = `the host has no namespace ${quote(hostNamespace)}, so its tenants' classes are not known`;
  report({ target: { ...NAMESPACE, name: hostNamespace }, reason: "HostNamespaceMissing", message });
}

function selected(host: Engine, kind: Kind, selectors: Selector[], hostNamespace: string | undefined): KubeObject[] {
  const all = host.cluster.objects(kind).values();
  if (all.some(({ metadata }) => metadata.namespace)) throw namespacedImport("imports", kind.kind);
  const lists = isKind(kind, PRIORITY_CLASSES.kind) ? priorityListsAt(host, hostNamespace) : [];
  return all.filter(
    (object) =>
      !isBuiltIn(object) &&
      !isTerminating(object) &&
      selectors.some((selector) => selects(selector, object.metadata.labels)) &&
      !refusing(lists, { name: object.metadata.name }, { constraint: PRIORITY, cluster: host.cluster }),
  );
}

function planKind(kind: Kind, wanted: readonly KubeObject[], host: Cluster, context: PlanContext): void {
  const { cluster: guest, keep, spare, report } = context;
  for (const object of host
    .objects(kind)
    .values()
    .filter((each) => host.isMalformed(each))) {
    report({ target: targetOf(object), reason: "Malformed", message: "the host's object is malformed" });
    spare(object);
  }
  const withOneDefault = defaultKeeper(kind, host, guest);
  for (const source of wanted.filter((each) => !host.isMalformed(each))) {
    const existing = guest.get(kind, source.metadata.name);
    // Every cluster has these of its own, so that is no clash.
    const isSystems =
      existing && !isImported(existing) && (isBuiltIn(existing) || existing.metadata.name.startsWith("system:"));
    if (!isSystems)
      keep(withOneDefault(asImport(source)), { source, origin: `the host's ${describeObject(source)}`, describeClash });
  }
}

function describeClash(existing: KubeObject): { message: string } {
  return { message: `the guest has its own ${describeObject(existing)}, so the host's is not imported` };
}

function asImport(source: KubeObject): KubeObject {
  const labels = { ...copiedKeys(source, "labels"), [IMPORTED_LABEL]: "host" };
  const metadata = { name: source.metadata.name, labels, annotations: copiedKeys(source, "annotations") };
  // The guest's controller would otherwise replace the resolved rules with what it finds there.
  return { ...source, metadata, ...(source.kind === "ClusterRole" && { aggregationRule: undefined }) };
}

/** An import keeps its default flag only while no other class of the guest has one. */
function defaultKeeper(kind: Kind, host: Cluster, guest: Cluster): (copy: KubeObject) => KubeObject {
  const classes = CONSTRAINTS.flatMap((constraint) => constraint.classes ?? []).find((row) => isKind(row.kind, kind));
  if (!classes) return (copy) => copy;
  const chosen = clusterDefaultOf(classes, host)?.metadata.name;
  const defaults = guest
    .objects(kind)
    .values()
    .filter((object) => isDefault(object, classes));
  const isFree = defaults.every(({ metadata }) => metadata.name === chosen);
  return (copy) => {
    const keeps = isFree && copy.metadata.name === chosen;
    // The API server drops `globalDefault: false`, so leaving it in would be patched for ever.
    return keeps ? copy : classes.defaultFlags.reduce((plain, { path }) => withValue(plain, path, undefined), copy);
  };
}
