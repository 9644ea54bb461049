import type { Fields, KubeObject, Metadata, StringMap } from "@espalier/core";
import type { Mode } from "@espalier/rules";

// A `ref` is `name`, or `namespace/name`.

const HNC = "hnc.x-k8s.io/v1alpha2";

export interface Extras {
  readonly labels?: StringMap;
  readonly annotations?: StringMap;
}

/** Any object. `labels` and `annotations` go into its metadata, and all other fields to its top level. */
export function object(apiVersion: string, kind: string, ref: string, fields: Fields & Extras = {}): KubeObject {
  const { labels, annotations, ...content } = fields;
  const [name = "", namespace] = ref.split("/").reverse();
  const metadata: Metadata = {
    name,
    ...(namespace && { namespace }),
    ...(labels && { labels }),
    ...(annotations && { annotations }),
  };
  return { apiVersion, kind, metadata, ...content };
}

export function namespace(name: string, { tenant, ...extras }: Extras & { readonly tenant?: string } = {}): KubeObject {
  const labels = tenant === undefined ? extras.labels : { ...extras.labels, "capsule.clastix.io/tenant": tenant };
  return object("v1", "Namespace", name, { ...extras, labels });
}

export interface Range {
  readonly mode?: Mode;
  readonly floor?: Mode;
  readonly ceiling?: Mode;
}

export interface ResourceOverride extends Range {
  readonly group?: string;
  readonly resource: string;
}

export interface ResourceEntry extends ResourceOverride {
  readonly exceptions?: readonly (Range & { readonly subtrees: readonly string[] })[];
}

export type HierarchySpec = Fields & { readonly parent?: string; readonly resources?: readonly ResourceOverride[] };

export function hierarchyConfiguration(namespaceName: string, spec: HierarchySpec = {}): KubeObject {
  return object(HNC, "HierarchyConfiguration", `${namespaceName}/hierarchy`, { spec });
}

/**
 * The namespaces and configurations for paths such as `acme/payments/ci`.
 * A last argument gives tenants by namespace: `hierarchy(["acme/payments"], { acme: "oil" })`.
 */
export function hierarchy(paths: string | readonly string[], tenants: StringMap = {}): KubeObject[] {
  const parents = new Map<string, string | undefined>();
  for (const path of [paths].flat()) {
    const names = path.split("/");
    for (const [i, name] of names.entries()) parents.set(name, names[i - 1] ?? parents.get(name));
  }
  const tenantOf = new Map(Object.entries(tenants));
  return [...parents].flatMap(([name, parent]) => [
    namespace(name, { tenant: tenantOf.get(name) }),
    ...(parent === undefined ? [] : [hierarchyConfiguration(name, { parent })]),
  ]);
}

/** The anchor for the subnamespace `parent/child`. */
export function anchor(ref: string, spec?: Fields): KubeObject {
  return object(HNC, "SubnamespaceAnchor", ref, spec && { spec });
}

export function clusterConfiguration(resources: readonly ResourceEntry[]): KubeObject {
  return object(HNC, "HNCConfiguration", "config", { spec: resources.length > 0 ? { resources } : {} });
}

export function tenant(name: string, spec: Fields = {}): KubeObject {
  return object("capsule.clastix.io/v1beta2", "Tenant", name, { spec });
}

/** A HierarchicalResourceQuota. */
export function quota(ref: string, hard: Readonly<Record<string, string | number>>, spec: Fields = {}): KubeObject {
  return object("hnc.x-k8s.io/v1alpha2", "HierarchicalResourceQuota", ref, { spec: { hard, ...spec } });
}

export function priorityClass(name: string, value: number, fields: Fields & Extras = {}): KubeObject {
  return object("scheduling.k8s.io/v1", "PriorityClass", name, { value, ...fields });
}

function podSpec(spec: Fields): Fields {
  return { containers: [{ name: "app", image: "nginx" }], ...spec };
}

export function pod(ref: string, spec: Fields = {}, extras: Extras = {}): KubeObject {
  return object("v1", "Pod", ref, { ...extras, spec: podSpec(spec) });
}

/** `spec` is that of its pods. */
export function deployment(ref: string, spec: Fields = {}, extras: Extras = {}): KubeObject {
  const labels = { app: ref.split("/").at(-1) };
  const template = { metadata: { labels }, spec: podSpec(spec) };
  return object("apps/v1", "Deployment", ref, { ...extras, spec: { selector: { matchLabels: labels }, template } });
}

/** `values` are plain text, and are stored in base64. */
export function secret(ref: string, values: StringMap = {}, extras: Extras = {}): KubeObject {
  const data = Object.fromEntries(
    Object.entries(values).map(([key, text]) => [key, Buffer.from(text).toString("base64")]),
  );
  return object("v1", "Secret", ref, { ...extras, type: "Opaque", data });
}

export function configMap(ref: string, data: StringMap = {}, extras: Extras = {}): KubeObject {
  return object("v1", "ConfigMap", ref, { ...extras, data });
}

export function role(ref: string, rules: readonly Fields[] = [], extras: Extras = {}): KubeObject {
  return object("rbac.authorization.k8s.io/v1", "Role", ref, { ...extras, rules });
}
