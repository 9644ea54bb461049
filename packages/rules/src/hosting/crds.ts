import { CRD, type Fields, type KubeObject, type Resource } from "@espalier/core";
import * as z from "zod";
import { definitionName } from "../hierarchy/standing.ts";
import {
  ANCHOR_RESOURCE,
  CONFIG_NAME,
  CONFIG_RESOURCE,
  HIERARCHY_NAME,
  HIERARCHY_RESOURCE,
  QUOTA_RESOURCE,
} from "../hnc.ts";
import { SCOPE_NAMES } from "../quotas/scopes.ts";
import { scopeSelectorSchema } from "../quotas/spec.ts";
import { anchorSchema, clusterConfigurationSchema, hierarchyConfigurationSchema } from "../schemas.ts";

interface Extras {
  readonly description: string;
  /** What `kubectl get` shows, as JSON paths by heading. */
  readonly columns: Readonly<Record<string, string>>;
  /** The only name that an object may have. */
  readonly name?: string;
  readonly shortNames?: readonly string[];
  /** As in HNC, the status is otherwise an ordinary field. */
  readonly hasStatusSubresource?: boolean;
}

const resourceList = z.record(z.string(), z.unknown().meta({ "x-kubernetes-int-or-string": true })).optional();
const summary = z.string().optional();

const quotaSchema = z.object({
  spec: z
    .object({
      hard: resourceList.describe("The limits, with a ResourceQuota's keys."),
      scopes: z.array(z.enum(SCOPE_NAMES)).optional(),
      scopeSelector: scopeSelectorSchema.optional(),
    })
    .optional(),
  status: z
    .object({
      hard: resourceList,
      used: resourceList,
      requestsSummary: summary,
      limitsSummary: summary,
      ledger: summary,
    })
    .optional(),
});

function specOf({ group, version, kind, resource, namespaced }: Resource, schema: z.ZodType, extras: Extras): Fields {
  const { name, shortNames, description, columns, hasStatusSubresource } = extras;
  const { properties } = z.toJSONSchema(schema, { target: "openapi-3.0", io: "input" });
  const metadata = { type: "object", ...(name && { properties: { name: { type: "string", enum: [name] } } }) };
  const openAPIV3Schema = {
    type: "object",
    description,
    properties: { apiVersion: { type: "string" }, kind: { type: "string" }, metadata, ...properties },
  };
  const additionalPrinterColumns = [
    ...Object.entries(columns).map(([heading, jsonPath]) => ({ name: heading, type: "string", jsonPath })),
    { name: "Age", type: "date", jsonPath: ".metadata.creationTimestamp" },
  ];
  return {
    group,
    scope: namespaced ? "Namespaced" : "Cluster",
    names: {
      kind,
      listKind: `${kind}List`,
      plural: resource,
      singular: kind.toLowerCase(),
      ...(shortNames && { shortNames }),
    },
    versions: [
      {
        name: version,
        served: true,
        storage: true,
        schema: { openAPIV3Schema },
        additionalPrinterColumns,
        ...(hasStatusSubresource && { subresources: { status: {} } }),
      },
    ],
  };
}

function definition(resource: Resource, schema: z.ZodType, extras: Extras): KubeObject {
  let spec: Fields | undefined;
  return {
    ...CRD,
    metadata: { name: definitionName(resource) },
    // Generated when it is read, which few programs that load the rules ever do.
    get spec() {
      spec ??= specOf(resource, schema, extras);
      return spec;
    },
  };
}

/** HNC's CRDs with Espalier's fields. Apply them over HNC's, which would drop those fields. */
export const crds: readonly KubeObject[] = [
  definition(HIERARCHY_RESOURCE, hierarchyConfigurationSchema, {
    name: HIERARCHY_NAME,
    description: "A namespace's place in the tree, and the modes that it chooses.",
    columns: { Parent: ".spec.parent", Condition: ".status.conditions[0].reason" },
  }),
  definition(ANCHOR_RESOURCE, anchorSchema, {
    shortNames: ["subns", "hns"],
    description: "Makes a child namespace of the same name. Deleting the anchor deletes that namespace.",
    columns: { Status: ".status.status" },
  }),
  definition(CONFIG_RESOURCE, clusterConfigurationSchema, {
    name: CONFIG_NAME,
    description: "Which resources are copied down the tree, and how far namespaces may change that.",
    columns: { Condition: ".status.conditions[0].reason" },
  }),
  definition(QUOTA_RESOURCE, quotaSchema, {
    shortNames: ["hrq"],
    description: "Limits what a namespace and all below it use together.",
    columns: { Request: ".status.requestsSummary", Limit: ".status.limitsSummary" },
    hasStatusSubresource: true,
  }),
];
