import * as cedar from "@cedar-policy/cedar-wasm/nodejs";
import { parse } from "@marcbachmann/cel-js";
import { newEnforcer, newModelFromString } from "casbin";
import { Engine as RulesEngine } from "json-rules-engine";

export interface PodRequest {
  readonly operation: "CREATE";
  readonly object: { metadata: { namespace: string }; spec: { priorityClassName: string } };
}

export type Peer = (request: PodRequest) => boolean;

/** Each peer in its fastest form, handed the answers to the hierarchy: a namespace's tenant, and that tenant's list. */
export async function peersFor(
  tenantOf: ReadonlyMap<string, string>,
  allowed: ReadonlyMap<string, string[]>,
): Promise<{
  sync: Record<"a bare Map" | "cel-js" | "casbin" | "cedar-wasm", Peer>;
  jsonRulesEngine: (request: PodRequest) => Promise<boolean>;
}> {
  const listFor = ({ object }: PodRequest) => allowed.get(tenantOf.get(object.metadata.namespace) ?? "") ?? [];

  const expression = parse("object.spec.priorityClassName in allowed[tenants[object.metadata.namespace]]");

  // As role links casbin looks a pair up, where as policy rows it would scan them all.
  const enforcer = await newEnforcer(
    newModelFromString(`
[request_definition]
r = tenant, class
[policy_definition]
p = tenant, class
[role_definition]
g = _, _
[policy_effect]
e = some(where (p.eft == allow))
[matchers]
m = g(r.tenant, r.class)`),
  );
  await enforcer.addGroupingPolicies([...allowed].flatMap(([tenant, names]) => names.map((name) => [tenant, name])));

  cedar.preparsePolicySet("pods", {
    staticPolicies: "permit(principal, action, resource) when { context.allowed.contains(context.class) };",
  });
  const entity = (type: string) => ({ type, id: "any" });
  const parties = { principal: entity("User"), action: entity("Action"), resource: entity("Pod"), entities: [] };

  const conditions = { all: [{ fact: "class", operator: "in", value: { fact: "allowed" } }] };
  const rules = new RulesEngine([{ conditions, event: { type: "allowed" } }]);

  return {
    sync: {
      "a bare Map": (request) => listFor(request).includes(request.object.spec.priorityClassName),
      "cel-js": ({ object }) => expression({ object, tenants: tenantOf, allowed }),
      casbin: ({ object }) =>
        enforcer.enforceSync(tenantOf.get(object.metadata.namespace), object.spec.priorityClassName),
      "cedar-wasm"(request) {
        const context = { allowed: listFor(request), class: request.object.spec.priorityClassName };
        const answer = cedar.statefulIsAuthorized({ ...parties, context, preparsedPolicySetId: "pods" });
        return answer.type === "success" && answer.response.decision === "allow";
      },
    },
    async jsonRulesEngine(request) {
      const { events } = await rules.run({ class: request.object.spec.priorityClassName, allowed: listFor(request) });
      return events.length > 0;
    },
  };
}
