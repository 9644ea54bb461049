import type { Fields, Phase } from "@espalier/core";
import type { Webhook } from "@espalier/rules";
import { LENIENT } from "../server/paths.ts";
import { type InstallationOptions, NAME, TLS_SECRET } from "./options.ts";

/** A host that hangs delays each pod by this much, although its answer is not needed. */
const OPTIONAL_SECONDS = 3;

function clientConfig(
  { name, phase, hasOwnPath, failsOpen }: Webhook,
  { namespace, service, url, ca }: InstallationOptions,
): Fields {
  const top = phase === "mutating" ? "/mutate" : "/validate";
  const path = failsOpen ? `${top}/${LENIENT}` : hasOwnPath ? `${top}/${name}` : top;
  const address = url
    ? { url: url.replace(/\/$/, "") + path }
    : { service: { namespace, name: service, path, port: 443 } };
  return { ...address, caBundle: typeof ca === "string" ? undefined : Buffer.from(ca).toString("base64") };
}

function entryFor(webhook: Webhook, exempt: readonly string[], options: InstallationOptions): Fields {
  const { name, phase, rules, namespaces = [], objectLabel, condition, exceptTrusted, failsOpen } = webhook;
  const account = JSON.stringify(`system:serviceaccount:${options.namespace}:${options.serviceAccount}`);
  const expressions = [exceptTrusted && `request.userInfo.username != ${account}`, condition].filter(Boolean);
  return {
    name: `${name}.${NAME}.hnc.x-k8s.io`,
    admissionReviewVersions: ["v1"],
    // A booking is a write, and a dry run makes none.
    sideEffects: phase === "mutating" ? "None" : "NoneOnDryRun",
    failurePolicy: failsOpen || options.shadow ? "Ignore" : "Fail",
    timeoutSeconds: failsOpen ? OPTIONAL_SECONDS : 10,
    reinvocationPolicy: phase === "mutating" ? "IfNeeded" : undefined,
    clientConfig: clientConfig(webhook, options),
    // The API server sets this label itself, so no tenant can use it to slip past the webhook.
    namespaceSelector: {
      matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "NotIn", values: exempt }, ...namespaces],
    },
    objectSelector: objectLabel && { matchExpressions: [{ key: objectLabel, operator: "Exists" }] },
    matchConditions:
      expressions.length > 0 ? expressions.map((expression, i) => ({ name: `only-${i}`, expression })) : undefined,
    // A selector of namespaces lets every cluster-scoped object through.
    rules: namespaces.length > 0 ? rules.map((rule) => ({ ...rule, scope: "Namespaced" })) : rules,
  };
}

export function webhookConfiguration(
  phase: Phase,
  webhooks: readonly Webhook[],
  exempt: readonly string[],
  options: InstallationOptions,
): Fields {
  const { namespace, ca } = options;
  const annotations =
    ca === "cert-manager" ? { "cert-manager.io/inject-ca-from": `${namespace}/${TLS_SECRET}` } : undefined;
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: phase === "mutating" ? "MutatingWebhookConfiguration" : "ValidatingWebhookConfiguration",
    metadata: { name: NAME, annotations },
    webhooks: webhooks
      .filter((webhook) => webhook.phase === phase)
      .map((webhook) => entryFor(webhook, exempt, options)),
  };
}
