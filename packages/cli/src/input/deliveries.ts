import { type Fields, isKind, type Kind, type KubeObject, NAMESPACE, type StringMap, valueAt } from "@espalier/core";
import { hasEnvelope, isFields, itemsOf, textOf } from "@espalier/core/helpers";

const FLUX: Kind = { apiVersion: "kustomize.toolkit.fluxcd.io/v1", kind: "Kustomization" };
const ARGO: Kind = { apiVersion: "argoproj.io/v1alpha1", kind: "Application" };

/** How Flux or Argo CD applies a folder. */
export interface Delivery {
  /** From the top of its repository, which `source` tells from others. */
  readonly path: string;
  readonly source: string;
  /** Flux puts every object into its target. Argo CD puts there only those that name no namespace. */
  readonly forcedNamespace?: string;
  readonly defaultNamespace?: string;
  /** The namespace that Argo CD makes if it is missing. */
  readonly created?: KubeObject;
  readonly isRecursive: boolean;
  /** What it adds to the folder's kustomization, as the fields of one. */
  readonly edits: Fields;
  readonly components: readonly string[];
  /** Keys that it puts on every object. */
  readonly commonMetadata: Readonly<Record<"labels" | "annotations", StringMap>>;
  /** Globs for the files that it takes or leaves out, from its folder. */
  readonly include?: string;
  readonly exclude?: string;
  readonly variables: StringMap;
  /** ConfigMaps with further variables. */
  readonly variablesFrom: readonly string[];
}

/** A quick test of a file's text, which spares parsing it. */
export function mayHoldDelivery(text: string): boolean {
  return /kustomize\.toolkit\.fluxcd\.io\/v|argoproj\.io\/v/.test(text);
}

export function deliveriesIn(object: KubeObject): Delivery[] {
  if (isKind(object, FLUX)) return [ofFlux(object.spec)];
  if (!isKind(object, ARGO)) return [];
  return sourcesOf(object)
    .filter((source) => textOf(valueAt(source, ["path"])) !== "")
    .map((source) => ofArgo(object.spec, source));
}

function sourcesOf({ spec }: KubeObject): readonly unknown[] {
  return spec?.sources ? itemsOf(spec.sources) : [spec?.source];
}

/** Why the objects that this one brings into the cluster are not judged, if they are not. */
export function whyNotFollowed(object: KubeObject): string | undefined {
  const isRelease = object.kind === "HelmRelease" && object.apiVersion.startsWith("helm.toolkit.fluxcd.io/");
  if (isRelease || (isKind(object, ARGO) && sourcesOf(object).some((source) => valueAt(source, ["chart"]))))
    return "the charts that they install are not rendered; pipe `helm template` into `espalier check -`";
  if (isKind(object, { ...ARGO, kind: "ApplicationSet" }))
    return "they are not expanded, so the folders that they deploy are judged without their target namespaces";
  return undefined;
}

const textAt = (value: unknown, ...steps: string[]) => textOf(valueAt(value, steps)) || undefined;

function textsAt(value: unknown, ...steps: string[]): StringMap {
  const map = valueAt(value, steps);
  return Object.fromEntries(Object.entries(isFields(map) ? map : {}).map(([key, item]) => [key, textOf(item)]));
}

/** Only what is set, and of a patch only what stands in it: a `path` would read a file. */
function editsIn(settings: unknown, images: readonly unknown[]): Fields {
  const patches = itemsOf(valueAt(settings, ["patches"])).map((patch) => ({
    patch: textAt(patch, "patch"),
    target: valueAt(patch, ["target"]),
  }));
  const edits = {
    namePrefix: textAt(settings, "namePrefix"),
    nameSuffix: textAt(settings, "nameSuffix"),
    patches,
    images,
  };
  return Object.fromEntries(Object.entries(edits).filter(([, value]) => value?.length));
}

function ofFlux(spec: Fields | undefined): Delivery {
  const stores = itemsOf(valueAt(spec, ["postBuild", "substituteFrom"])).filter(
    (store) => textAt(store, "kind") === "ConfigMap",
  );
  return {
    path: textOf(spec?.path),
    source: `${textAt(spec, "sourceRef", "kind")}/${textAt(spec, "sourceRef", "name")}`,
    forcedNamespace: textAt(spec, "targetNamespace"),
    isRecursive: true,
    edits: editsIn(spec, itemsOf(spec?.images)),
    components: itemsOf(spec?.components).map(textOf),
    commonMetadata: {
      labels: textsAt(spec, "commonMetadata", "labels"),
      annotations: textsAt(spec, "commonMetadata", "annotations"),
    },
    variables: textsAt(spec, "postBuild", "substitute"),
    variablesFrom: stores.flatMap((store) => textAt(store, "name") ?? []),
  };
}

function ofArgo(spec: Fields | undefined, source: unknown): Delivery {
  const settings = valueAt(source, ["kustomize"]);
  const name = textAt(spec, "destination", "namespace");
  const keys = valueAt(spec, ["syncPolicy", "managedNamespaceMetadata"]);
  const namespace = { ...NAMESPACE, metadata: { ...(isFields(keys) && keys), name } };
  const creates = name && itemsOf(valueAt(spec, ["syncPolicy", "syncOptions"])).includes("CreateNamespace=true");
  return {
    path: textOf(valueAt(source, ["path"])),
    source: textOf(valueAt(source, ["repoURL"])),
    forcedNamespace: textAt(settings, "namespace"),
    defaultNamespace: name,
    created: creates && hasEnvelope(namespace) ? namespace : undefined,
    isRecursive: valueAt(source, ["directory", "recurse"]) === true,
    edits: editsIn(settings, itemsOf(valueAt(settings, ["images"])).map(imageEdit)),
    components: itemsOf(valueAt(settings, ["components"])).map(textOf),
    commonMetadata: { labels: textsAt(settings, "commonLabels"), annotations: textsAt(settings, "commonAnnotations") },
    include: textAt(source, "directory", "include"),
    exclude: textAt(source, "directory", "exclude"),
    variables: {},
    variablesFrom: [],
  };
}

/** Argo CD writes these as `[old=]name[:tag][@digest]`. */
function imageEdit(written: unknown): Fields {
  const [, old, name, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([\w.-]+))?(?:@(.*))?$/.exec(textOf(written)) ?? [];
  return { name: old ?? name, newName: name, newTag, digest };
}
