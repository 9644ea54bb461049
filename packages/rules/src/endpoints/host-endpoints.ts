import { valueAt } from "@espalier/core";
import { isFields } from "@espalier/core/helpers";

/**
 * Whether a virtual cluster must sync this Service's Endpoints and EndpointSlices to its host.
 * For a Service with a selector, the host's own controllers make them.
 */
export function needsHostEndpoints(service: object): boolean {
  const field = (...steps: string[]) => valueAt(service, steps);
  const isApiServer = field("metadata", "namespace") === "default" && field("metadata", "name") === "kubernetes";
  const selector = field("spec", "selector");
  const hasSelector = isFields(selector) && Object.keys(selector).length > 0;
  return !hasSelector && !isApiServer && field("spec", "type") !== "ExternalName";
}
