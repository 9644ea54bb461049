import { CRD, type Fields, type KubeObject, type Resource } from "@espalier/core";
import * as z from "zod";
import { definitionName } from "../hierarchy/standing.ts";
import { ANCHOR_RESOURCE, CONFIG_NAME, CONFIG_RESOURCE, HIERARCHY_NAME, HIERARCHY_RESOURCE } from "../hnc.ts";
import { anchorSchema, clusterConfigurationSchema, hierarchyConfigurationSchema } from "../schemas.ts";

interface Extras {
  /** The only name that an object may have. */
  readonly name?: string;
  readonly shortNames?: readonly string[];
}

function specOf({ group, version, kind, resource, namespaced }: Resource, schema: z.ZodType, extras: Extras): Fields {
  const { name, shortNames } = extras;
  const { properties } = z.toJSONSchema(schema, { target: "openapi-3.0", io: "input" });
  const metadata = { type: "object", ...(name && { properties: { name: { type: "string", enum: [name] } } }) };
  const openAPIV3Schema = {
    type: "object",
    properties: { apiVersion: { type: "string" }, kind: { type: "string" }, metadata, ...properties },
  };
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
    versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema } }],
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
  definition(HIERARCHY_RESOURCE, hierarchyConfigurationSchema, { name: HIERARCHY_NAME }),
  definition(ANCHOR_RESOURCE, anchorSchema, { shortNames: ["subns", "hns"] }),
  definition(CONFIG_RESOURCE, clusterConfigurationSchema, { name: CONFIG_NAME }),
];
