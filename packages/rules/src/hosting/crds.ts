import { CRD, type Fields, type KubeObject, type Resource } from "@espalier/core";
import * as z from "zod";
import { definitionName } from "../hierarchy/standing.ts";
import { ANCHOR_RESOURCE, CONFIG_NAME, CONFIG_RESOURCE, HIERARCHY_NAME, HIERARCHY_RESOURCE } from "../hnc.ts";
import { anchorSchema, clusterConfigurationSchema, hierarchyConfigurationSchema } from "../schemas.ts";

function definition(
  resource: Resource,
  schema: z.ZodType,
  extras: { name?: string; shortNames?: string[] },
): KubeObject {
  const { group, version, kind, namespaced } = resource;
  const { properties } = z.toJSONSchema(schema, { target: "openapi-3.0", io: "input" });
  const metadata = {
    type: "object",
    ...(extras.name && { properties: { name: { type: "string", enum: [extras.name] } } }),
  };
  const openAPIV3Schema: Fields = {
    type: "object",
    properties: { apiVersion: { type: "string" }, kind: { type: "string" }, metadata, ...properties },
  };
  const names = { kind, listKind: `${kind}List`, plural: resource.resource, singular: kind.toLowerCase() };
  return {
    ...CRD,
    metadata: { name: definitionName(resource) },
    spec: {
      group,
      scope: namespaced ? "Namespaced" : "Cluster",
      names: extras.shortNames ? { ...names, shortNames: extras.shortNames } : names,
      // As in HNC, status is an ordinary field, not a subresource.
      versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}

/** HNC's three CRDs with Espalier's fields. Apply them over HNC's, which would drop those fields. */
export const crds: readonly KubeObject[] = [
  definition(HIERARCHY_RESOURCE, hierarchyConfigurationSchema, { name: HIERARCHY_NAME }),
  definition(ANCHOR_RESOURCE, anchorSchema, { shortNames: ["subns", "hns"] }),
  definition(CONFIG_RESOURCE, clusterConfigurationSchema, { name: CONFIG_NAME }),
];
