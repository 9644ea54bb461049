import { definePack, defineRule, type Pack } from "@espalier/core";
import type { Cidr } from "./addresses.ts";
import { ENDPOINT_SLICE, ENDPOINTS, restrictedCheck, restrictedHits } from "./restricted.ts";

export function endpointsPack(cidrs: readonly Cidr[]): Pack {
  const restrictedRule = defineRule({
    id: "endpoints/restricted",
    description: "Endpoints that point at a restricted address or port need the restricted subresource",
    help: "Give the Service a selector, or ask for create on the restricted subresource.",
    match: { kinds: [ENDPOINTS, ENDPOINT_SLICE] },
    validate({ object, oldObject, can, deny }) {
      const hits = restrictedHits(object, cidrs);
      const old = new Set(
        oldObject && hits.length > 0 ? restrictedHits(oldObject, cidrs).flatMap(({ routes }) => routes) : [],
      );
      const hit = hits.find(({ routes }) => routes.some((route) => !old.has(route)));
      const check = restrictedCheck(object);
      if (hit && !can(check)) deny(`${hit.message}; that needs create on ${check.resource}/restricted`, hit.steps);
    },
  });
  return definePack({ name: "endpoints", rules: [restrictedRule] });
}
