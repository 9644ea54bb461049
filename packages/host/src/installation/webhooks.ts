import type { Engine, Fields, Phase } from "@espalier/core";
import { webhooksOf } from "@espalier/rules";
import { type InstallationOptions, NAME, TLS_SECRET } from "./options.ts";

export function webhookConfiguration(engine: Engine, phase: Phase, options: InstallationOptions): Fields {
  const { namespace, serviceAccount, service, url, ca, shadow } = options;
  const top = phase === "mutating" ? "/mutate" : "/validate";
  const addressOf = (path: string) =>
    url ? { url: url.replace(/\/$/, "") + path } : { service: { namespace, name: service, path, port: 443 } };
  const caBundle = typeof ca === "string" ? undefined : Buffer.from(ca).toString("base64");
  const annotations =
    ca === "cert-manager" ? { "cert-manager.io/inject-ca-from": `${namespace}/${TLS_SECRET}` } : undefined;
  const exempt = [...new Set([...engine.exemptNamespaces, namespace])];
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: phase === "mutating" ? "MutatingWebhookConfiguration" : "ValidatingWebhookConfiguration",
    metadata: { name: NAME, annotations },
    webhooks: webhooksOf(engine)
      .filter((webhook) => webhook.phase === phase)
      .map(({ name, rules, namespaceLabel, condition, exceptTrusted, hasOwnPath }) => {
        const account = JSON.stringify(`system:serviceaccount:${namespace}:${serviceAccount}`);
        const expressions = [condition, exceptTrusted && `request.userInfo.username != ${account}`].filter(Boolean);
        return {
          name: `${name}.${NAME}.hnc.x-k8s.io`,
          admissionReviewVersions: ["v1"],
          // A booking is a write, and a dry run makes none.
          sideEffects: phase === "mutating" ? "None" : "NoneOnDryRun",
          failurePolicy: shadow ? "Ignore" : "Fail",
          timeoutSeconds: 10,
          reinvocationPolicy: phase === "mutating" ? "IfNeeded" : undefined,
          clientConfig: { ...addressOf(hasOwnPath ? `${top}/${name}` : top), caBundle },
          // The API server sets this label itself, so no tenant can use it to slip past the webhook.
          namespaceSelector: {
            matchExpressions: [
              { key: "kubernetes.io/metadata.name", operator: "NotIn", values: exempt },
              ...(namespaceLabel ? [{ key: namespaceLabel, operator: "Exists" }] : []),
            ],
          },
          matchConditions:
            expressions.length > 0
              ? expressions.map((expression, i) => ({ name: `only-${i}`, expression }))
              : undefined,
          // A selector of namespaces lets every cluster-scoped object through.
          rules: namespaceLabel ? rules.map((rule) => ({ ...rule, scope: "Namespaced" })) : rules,
        };
      }),
  };
}
