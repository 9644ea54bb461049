import { CRD, type Fields, type KubeObject, type Resource } from "@espalier/core";
import * as z from "zod";
import { definitionName } from "../hierarchy/standing.ts";
import { ANCHOR_RESOURCE, CONFIG_NAME, CONFIG_RESOURCE, HIERARCHY_NAME, HIERARCHY_RESOURCE } from "../hnc.ts";
import { anchorSchema, clusterConfigurationSchema, hierarchyConfigurationSchema } from "../schemas.ts";

interface Extras {
  readonly description: string;
  /** What `kubectl get` shows, as JSON paths by heading. */
  readonly columns: Readonly<Record<string, string>>;
  /** The only name that an object may have. */
  readonly name?: string;
  readonly shortNames?: readonly string[];
}

function specOf({ group, version, kind, resource, namespaced }: Resource, schema: z.ZodType, extras: Extras): Fields {
  const { name, shortNames, description, columns } = extras;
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
    // As in HNC, status is an ordinary field, not a subresource.
    versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema }, additionalPrinterColumns }],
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

/** HNC's three CRDs with Espalier's fields. Apply them over HNC's, which would drop those fields. */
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
];
