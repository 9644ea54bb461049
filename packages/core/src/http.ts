import type { Engine } from "./engine.ts";
import type { Kind, Target } from "./object.ts";
import type { Action } from "./planning/plan.ts";

/** A call to the API server, for the host to make. */
export interface HttpRequest {
  readonly method: "POST" | "PATCH" | "DELETE";
  readonly path: string;
  readonly contentType: string;
  /** To be sent as JSON, as it is. */
  readonly body: unknown;
}

/** The API path of an object, or of a whole kind if it has no name. Throws if the kind is not known. */
export function apiPath({ cluster }: Engine, target: Kind & Partial<Target>): string {
  const { apiVersion, kind, namespace, name } = target;
  const resource = cluster.resources.of(target)?.resource;
  if (!resource) throw new Error(`the resource of kind ${kind} is not known; list it under the option \`resources\``);
  const steps = [...(namespace ? ["namespaces", namespace] : []), resource, ...(name ? [name] : [])];
  return `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}/${steps.map(encodeURIComponent).join("/")}`;
}

const UPGRADE =
  "this action was planned from watches, which may be late, so applying it can delete valid copies and subnamespaces. " +
  'Replace your loop with `espalier serve`, `serve` of "espalier/host", or `createController`; see docs/hosts.md';

/** The call that applies an action. Throws for one that a live engine planned and no controller has confirmed. */
export function requestFor(engine: Engine, action: Action): HttpRequest {
  if (engine.isUnconfirmed(action)) throw new Error(UPGRADE);
  const json = "application/json";
  if (action.type === "create") {
    const path = apiPath(engine, { ...action.target, name: undefined });
    return { method: "POST", path, contentType: json, body: action.object };
  }
  const path = apiPath(engine, action.target);
  if (action.type === "patch") {
    const within = action.subresource ? `/${action.subresource}` : "";
    return { method: "PATCH", path: path + within, contentType: "application/json-patch+json", body: action.patch };
  }
  // By default the API server would leave a deleted Job's pods behind.
  const body = { preconditions: action.preconditions, propagationPolicy: "Background" };
  return { method: "DELETE", path, contentType: json, body };
}
