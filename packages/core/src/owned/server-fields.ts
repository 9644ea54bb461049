import type { Cluster } from "../cluster/cluster.ts";
import { isFields, itemsOf, valueAt } from "../json.ts";
import { KindMap } from "../kind-map.ts";
import { CRD, type Kind, type KubeObject } from "../object.ts";
import { textOf } from "../text.ts";

/** Steps to a field. `*` stands for every item of a list. */
export type Steps = readonly (string | number)[];

/** Fields, which count only in objects that pass `when`, and only in changes whose two sides pass `whenBoth`. */
interface FieldGroup {
  readonly fields: readonly Steps[];
  readonly when?: (object: KubeObject) => boolean;
  readonly whenBoth?: (object: KubeObject) => boolean;
}

export interface SharedList {
  /** At the top of the object. */
  readonly field: string;
  readonly isAssigned: (item: unknown, object: KubeObject) => boolean;
}

interface Row {
  /** Written by the API server or a controller for each object, so neither copied nor compared. */
  readonly assigned?: readonly FieldGroup[];
  /** A list to which a controller adds items of its own for each object. Those are neither copied nor compared. */
  readonly sharedList?: SharedList;
  /** The API server refuses to change these, so a copy must be deleted and made again. */
  readonly immutable?: readonly FieldGroup[];
  /** Admission adds to these when the object is made, so a copy only has to hold all that its source does. */
  readonly filledIn?: readonly FieldGroup[];
}

function fields(...dotted: string[]): FieldGroup {
  return { fields: dotted.map((path) => path.split(".")) };
}

function annotations(...keys: string[]): FieldGroup {
  return { fields: keys.map((key) => ["metadata", "annotations", key]) };
}

const JOB_LABELS = ["controller-uid", "job-name"].flatMap((key) => [key, `batch.kubernetes.io/${key}`]);
const isSealed = (object: KubeObject) => object.immutable === true;

/** By API version and kind, as kube-apiserver 1.34 behaves. */
export const SERVER_FIELDS: Record<string, Record<string, Row>> = {
  v1: {
    ConfigMap: { immutable: [{ ...fields("data", "binaryData", "immutable"), when: isSealed }] },
    Secret: { immutable: [fields("type"), { ...fields("data", "immutable"), when: isSealed }] },
    Service: {
      assigned: [
        fields("spec.ports.*.nodePort", "spec.healthCheckNodePort"),
        { ...fields("spec.clusterIP", "spec.clusterIPs"), when: ({ spec }) => spec?.clusterIP !== "None" },
      ],
      immutable: [
        fields("spec.clusterIP"),
        { ...fields("spec.ipFamilies.0"), whenBoth: ({ spec }) => spec?.ipFamilies != null },
        { ...fields("spec.loadBalancerClass"), whenBoth: ({ spec }) => spec?.type === "LoadBalancer" },
      ],
    },
    ServiceAccount: {
      assigned: [fields("secrets"), annotations("openshift.io/internal-registry-pull-secret-ref")],
      // OpenShift makes a pull Secret for each account, in the account's own namespace.
      sharedList: {
        field: "imagePullSecrets",
        isAssigned: (item, { metadata }) => textOf(valueAt(item, ["name"])).startsWith(`${metadata.name}-dockercfg-`),
      },
    },
    PersistentVolumeClaim: {
      assigned: [
        fields("spec.volumeName"),
        annotations(
          "pv.kubernetes.io/bind-completed",
          "pv.kubernetes.io/bound-by-controller",
          "volume.beta.kubernetes.io/storage-provisioner",
          "volume.kubernetes.io/storage-provisioner",
          "volume.kubernetes.io/selected-node",
        ),
      ],
      immutable: [
        fields("spec.accessModes", "spec.resources", "spec.storageClassName", "spec.volumeMode", "spec.selector"),
      ],
    },
    Pod: {
      assigned: [fields("spec.nodeName"), annotations("kubernetes.io/limit-ranger")],
      immutable: [fields("spec")],
      filledIn: [fields("spec")],
    },
    ResourceQuota: { immutable: [fields("spec.scopes")] },
  },
  "apps/v1": {
    Deployment: { assigned: [annotations("deployment.kubernetes.io/revision")], immutable: [fields("spec.selector")] },
    DaemonSet: {
      assigned: [annotations("deprecated.daemonset.template.generation")],
      immutable: [fields("spec.selector")],
    },
    ReplicaSet: { immutable: [fields("spec.selector")] },
    StatefulSet: {
      immutable: [fields("spec.selector", "spec.serviceName", "spec.volumeClaimTemplates", "spec.podManagementPolicy")],
    },
    ControllerRevision: { immutable: [fields("data")] },
  },
  "batch/v1": {
    Job: {
      assigned: [
        {
          fields: [
            ["spec", "selector"],
            ...JOB_LABELS.map((key) => ["metadata", "labels", key]),
            ...JOB_LABELS.map((key) => ["spec", "template", "metadata", "labels", key]),
          ],
          when: ({ spec }) => spec?.manualSelector !== true,
        },
      ],
      immutable: [
        fields("spec.selector", "spec.template", "spec.completions", "spec.completionMode", "spec.managedBy"),
        fields("spec.podFailurePolicy", "spec.successPolicy", "spec.backoffLimitPerIndex"),
      ],
    },
  },
  "discovery.k8s.io/v1": { EndpointSlice: { immutable: [fields("addressType")] } },
  "networking.k8s.io/v1": { IngressClass: { immutable: [fields("spec.controller")] } },
  "node.k8s.io/v1": { RuntimeClass: { immutable: [fields("handler")] } },
  "rbac.authorization.k8s.io/v1": {
    RoleBinding: { immutable: [fields("roleRef")] },
    ClusterRoleBinding: { immutable: [fields("roleRef")] },
  },
  "resource.k8s.io/v1": {
    ResourceClaim: { immutable: [fields("spec")] },
    ResourceClaimTemplate: { immutable: [fields("spec")] },
  },
  "scheduling.k8s.io/v1": { PriorityClass: { immutable: [fields("value", "preemptionPolicy")] } },
  "storage.k8s.io/v1": {
    StorageClass: { immutable: [fields("provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")] },
    CSIDriver: { immutable: [fields("spec.attachRequired", "spec.volumeLifecycleModes")] },
    VolumeAttributesClass: { immutable: [fields("driverName", "parameters")] },
  },
};

const rows = new KindMap<Row>();
for (const [apiVersion, kinds] of Object.entries(SERVER_FIELDS)) {
  for (const [kind, row] of Object.entries(kinds)) rows.set({ apiVersion, kind }, row);
}

function fieldsIn(object: KubeObject, groups: readonly FieldGroup[] = []): Steps[] {
  return groups.flatMap(({ fields, when }) => (!when || when(object) ? fields : []));
}

/** A Capsule that runs beside us puts these labels on every object in its namespaces, whenever that is written. */
export const STAMPED_LABELS: readonly string[] = ["projectcapsule.dev/tenant", "capsule.clastix.io/managed-by"];

const STAMPS = STAMPED_LABELS.map((key) => ["metadata", "labels", key]);

/** The server-assigned fields that this object has. */
export function assignedFields(object: KubeObject): Steps[] {
  return [...fieldsIn(object, rows.get(object)?.assigned), ...STAMPS]
    .flatMap((steps) => {
      const star = steps.indexOf("*");
      return star < 0 ? [steps] : itemsOf(valueAt(object, steps.slice(0, star))).map((_, i) => steps.with(star, i));
    })
    .filter((steps) => valueAt(object, steps) !== undefined);
}

export function sharedListOf(kind: Kind): SharedList | undefined {
  return rows.get(kind)?.sharedList;
}

/** The fields of a stored object that cannot change. For a custom resource, its CRD says which. */
export function immutableFields(object: KubeObject, wanted: KubeObject, cluster: Cluster): Steps[] {
  const row = rows.get(object);
  if (!row) return frozenBy(schemaOf(object, cluster), []);
  const groups = row.immutable?.filter(({ whenBoth }) => !whenBoth || (whenBoth(object) && whenBoth(wanted)));
  return fieldsIn(object, groups);
}

export function filledInFields(object: KubeObject): Steps[] {
  return fieldsIn(object, rows.get(object)?.filledIn);
}

function schemaOf(kind: Kind, cluster: Cluster): unknown {
  const resource = cluster.resources.of(kind);
  const crd = resource && cluster.isSynced(CRD) && cluster.get(CRD, `${resource.resource}.${resource.group}`);
  if (!crd) return undefined;
  const version = itemsOf(crd.spec?.versions).find((served) => valueAt(served, ["name"]) === resource.version);
  return valueAt(version, ["schema", "openAPIV3Schema"]);
}

/** The fields that carry the usual rule for immutability, `self == oldSelf`. */
function frozenBy(schema: unknown, steps: Steps): Steps[] {
  if (!isFields(schema)) return [];
  const rules = itemsOf(schema["x-kubernetes-validations"]).map((entry) => valueAt(entry, ["rule"]));
  if (rules.some((rule) => /^\s*(self\s*==\s*oldSelf|oldSelf\s*==\s*self)\s*$/.test(textOf(rule)))) return [steps];
  const properties = isFields(schema.properties) ? Object.entries(schema.properties) : [];
  return properties.flatMap(([key, child]) => frozenBy(child, [...steps, key]));
}
