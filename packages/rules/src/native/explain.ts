import { type Engine, requireNamespace } from "@espalier/core";
import type { Decider } from "../propagation/explain.ts";
import { TENANT } from "../tenancy/membership.ts";
import { compile } from "./compile.ts";

export interface WebhookReason {
  /** The id of the rule that cannot be compiled. */
  readonly rule: string;
  readonly message: string;
  readonly decidedBy: Decider;
}

/** Why a namespace's workloads stay on the webhook. There is no reason if the API server can judge them alone. */
export function whyOnWebhook(engine: Engine, namespace: string): WebhookReason[] {
  const { obstacles } = compile(requireNamespace(engine.cluster, namespace), (id) => engine.levelOf(id, namespace));
  return obstacles.map(({ rule, tenant, path, cause }) => ({
    rule,
    message: `${rule} ${cause}`,
    decidedBy: { target: { ...TENANT, name: tenant }, path },
  }));
}
