import { CRD, type KubeObject } from "@espalier/core";
import { definitionName } from "../hierarchy/standing.ts";
import { TENANT_RESOURCE } from "./membership.ts";

const { group, version, kind, resource } = TENANT_RESOURCE;

/** Nothing is pruned, so that the rule `tenancy/tenant` sees each field, and refuses or names it. */
const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
const description = "Who owns a group of namespaces, and what may be done in them and below them.";

/** For a cluster without Capsule. Applied over Capsule's own, it would take away its other versions and its defaults. */
export const tenantCrd: KubeObject = {
  ...CRD,
  metadata: { name: definitionName(TENANT_RESOURCE) },
  spec: {
    group,
    scope: "Cluster",
    names: { kind, listKind: `${kind}List`, plural: resource, singular: kind.toLowerCase(), shortNames: ["tnt"] },
    versions: [
      {
        name: version,
        served: true,
        storage: true,
        subresources: { status: {} },
        schema: { openAPIV3Schema: { type: "object", description, properties: { spec: open, status: open } } },
      },
    ],
  },
};
