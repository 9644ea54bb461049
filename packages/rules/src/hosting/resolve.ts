import type { KindMatch, Resource, Resources } from "@espalier/core";
import { quote } from "@espalier/core/helpers";

/** RBAC and webhooks name resources, not kinds. Throws if the kind's resource is not known. */
export function resourceOf(kind: KindMatch, resources: Resources): Resource {
  const resource = typeof kind === "string" ? resources.named(kind.toLowerCase()) : resources.of(kind);
  if (resource) return resource;
  const name = quote(typeof kind === "string" ? kind : kind.kind);
  throw new Error(`the resource of kind ${name} is not known; give the engine its CRD, or list it under \`resources\``);
}
