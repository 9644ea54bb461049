import {
  describeObject,
  type Engine,
  isKind,
  type Kind,
  type Kinds,
  type KubeObject,
  NAMESPACE,
  type Pack,
  type Permission,
  type Resources,
} from "@espalier/core";
import { listed } from "@espalier/core/helpers";
import { parseCidr } from "../endpoints/addresses.ts";
import { needsHostEndpoints } from "../endpoints/host-endpoints.ts";
import { ENDPOINT_SLICE, ENDPOINTS, restrictedHits } from "../endpoints/restricted.ts";
import { HIERARCHY } from "../hnc.ts";
import { type ClusterObjects, engineOf } from "../imports/host.ts";
import { compileImports, type Import } from "../imports/imports.ts";
import { PRIORITY_CLASSES } from "../tenancy/constraints/priority-class.ts";
import { TENANT } from "../tenancy/membership.ts";
import { resourceOf } from "./resolve.ts";

/** What decides the rights that a virtual cluster needs on its host. */
export interface VirtualCluster {
  readonly imports?: readonly Import[];
  /** Given if imports are narrowed to what this namespace's tenants allow. */
  readonly hostNamespace?: string;
  /** The host's CRDs, if custom resources are imported. */
  readonly host?: ClusterObjects;
  /** The guest's Services, Endpoints and EndpointSlices. */
  readonly guest?: ClusterObjects;
  /** The host's, if it restricts endpoints. */
  readonly restrictedCidrs?: readonly string[];
}

/** The least RBAC for a host that runs this engine, or for a virtual cluster on its host. */
export function requiredPermissions(subject: Engine | VirtualCluster): Permission[] {
  return "cluster" in subject ? ofEngine(subject) : [...ofImports(subject), ...ofEndpoints(subject)];
}

function grant(kind: Kind, resources: Resources, verbs: string[], reason: string, subresource = ""): Permission {
  const { group, resource } = resourceOf(kind, resources);
  return { apiGroups: [group], resources: [resource + subresource], verbs, reason };
}

function ofEngine({ cluster, packs, watches }: Engine): Permission[] {
  const kindsIn = (kinds: Kinds = []) => (typeof kinds === "function" ? kinds(cluster) : kinds);
  const ownedBy = ({ owns }: Pack) => kindsIn(owns && "kinds" in owns ? owns.kinds : owns);
  const readers = (kind: Kind) =>
    packs
      .filter((pack) => [...kindsIn(pack.watches), ...ownedBy(pack)].some((read) => isKind(read, kind)))
      .map(({ name }) => name);
  const permissionsOf = (pack: Pack) => {
    const own = pack.permissions?.(cluster) ?? [];
    // A pack that names an owned resource itself knows best what it needs there.
    const isNamed = ({ resources: [resource = ""] }: Permission) =>
      own.some(({ resources }) => resources.includes(resource));
    const keeping = ownedBy(pack).map((kind) =>
      grant(kind, cluster.resources, ["create", "patch", "delete"], `kept by ${pack.name}`),
    );
    return [...own, ...keeping.filter((permission) => !isNamed(permission))];
  };
  return [
    ...watches().map((kind) =>
      grant(kind, cluster.resources, ["list", "watch"], `read by ${readers(kind).join(", ") || "the engine"}`),
    ),
    {
      apiGroups: ["authorization.k8s.io"],
      resources: ["subjectaccessreviews"],
      verbs: ["create"],
      reason: "ask whether a user passes a rule's access check",
    },
    ...packs.flatMap(permissionsOf),
  ];
}

function ofImports({ imports = [], host = [], hostNamespace }: VirtualCluster): Permission[] {
  const { resources } = engineOf(host).cluster;
  const kinds = compileImports(imports, resources).map(({ kind }) => kind);
  const narrowed = hostNamespace !== undefined && kinds.some((kind) => isKind(kind, PRIORITY_CLASSES.kind));
  const read = (kind: Kind, reason: string) => grant(kind, resources, ["list", "watch"], reason);
  return [
    ...kinds.map((kind) => read(kind, "imported into the guest")),
    ...(narrowed ? [NAMESPACE, HIERARCHY, TENANT] : []).map((kind) =>
      read(kind, "find the tenants of the guest's namespace"),
    ),
  ];
}

function ofEndpoints({ guest = [], restrictedCidrs }: VirtualCluster): Permission[] {
  const { cluster } = engineOf(guest);
  const cidrs = restrictedCidrs?.map((text) => {
    const cidr = parseCidr(text);
    if (typeof cidr === "string") throw new Error(`restrictedCidrs: ${cidr}`);
    return cidr;
  });
  const services = cluster.objects({ apiVersion: "v1", kind: "Service" });
  const manual = services.values().filter(needsHostEndpoints).map(describeObject).sort();
  if (manual.length === 0) return [];

  const isSynced = (object: KubeObject) => {
    const { name, namespace, labels } = object.metadata;
    const service = services.get(
      isKind(object, ENDPOINTS) ? name : (labels?.["kubernetes.io/service-name"] ?? ""),
      namespace,
    );
    return service !== undefined && needsHostEndpoints(service);
  };
  return [ENDPOINTS, ENDPOINT_SLICE].flatMap((kind) => {
    const synced = cidrs ? cluster.objects(kind).values().filter(isSynced) : [];
    const causes = synced.flatMap((object) =>
      restrictedHits(object, cidrs ?? [])
        .slice(0, 1)
        .map(({ message }) => `in ${describeObject(object)}, ${message}`),
    );
    return [
      grant(
        kind,
        cluster.resources,
        ["create", "patch", "delete"],
        `sync the endpoints of ${listed(manual)}, which have no selector`,
      ),
      ...(causes.length > 0
        ? [grant(kind, cluster.resources, ["create"], listed(causes.sort(), "; "), "/restricted")]
        : []),
    ];
  });
}
