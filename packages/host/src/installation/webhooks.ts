import type { Engine, Fields, Phase } from "@espalier/core";
import { webhookRules } from "@espalier/rules";
import { type InstallationOptions, NAME, TLS_SECRET } from "./options.ts";

export function webhookConfiguration(engine: Engine, phase: Phase, options: InstallationOptions): Fields {
  const { namespace, service, url, ca, shadow } = options;
  const path = phase === "mutating" ? "/mutate" : "/validate";
  const address = url
    ? { url: url.replace(/\/$/, "") + path }
    : { service: { namespace, name: service, path, port: 443 } };
  const caBundle = typeof ca === "string" ? undefined : Buffer.from(ca).toString("base64");
  const annotations =
    ca === "cert-manager" ? { "cert-manager.io/inject-ca-from": `${namespace}/${TLS_SECRET}` } : undefined;
  const exempt = [...new Set([...engine.exemptNamespaces, namespace])];
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: phase === "mutating" ? "MutatingWebhookConfiguration" : "ValidatingWebhookConfiguration",
    metadata: { name: NAME, annotations },
    webhooks: [
      {
        name: `${phase}.${NAME}.hnc.x-k8s.io`,
        admissionReviewVersions: ["v1"],
        sideEffects: "None",
        failurePolicy: shadow ? "Ignore" : "Fail",
        timeoutSeconds: 10,
        reinvocationPolicy: phase === "mutating" ? "IfNeeded" : undefined,
        clientConfig: { ...address, caBundle },
        // The API server sets this label itself, so no tenant can use it to slip past the webhook.
        namespaceSelector: {
          matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "NotIn", values: exempt }],
        },
        rules: webhookRules(engine)[phase],
      },
    ],
  };
}
