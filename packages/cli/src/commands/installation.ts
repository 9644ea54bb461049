import type { Engine, Fields } from "@espalier/core";
import { crds, requiredPermissions, webhookRules } from "@espalier/rules";
import { Document, isMap, isSeq } from "yaml";
import { printable } from "../formats/escape.ts";

export interface InstallationOptions {
  /** Where the host runs. */
  readonly namespace: string;
  readonly serviceAccount: string;
  readonly service: string;
  /** The host's address, if the API server reaches it other than by its Service. */
  readonly url?: string;
  /** The certificate, in PEM, by which the API server trusts the host. */
  readonly ca?: Uint8Array;
}

const NAME = "espalier";
const RBAC = "rbac.authorization.k8s.io";

function webhookConfiguration(engine: Engine, phase: "mutating" | "validating", options: InstallationOptions): Fields {
  const { namespace, service, url, ca } = options;
  const path = phase === "mutating" ? "/mutate" : "/validate";
  const address = url
    ? { url: url.replace(/\/$/, "") + path }
    : { service: { namespace, name: service, path, port: 443 } };
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: phase === "mutating" ? "MutatingWebhookConfiguration" : "ValidatingWebhookConfiguration",
    metadata: { name: NAME },
    webhooks: [
      {
        name: `${phase}.${NAME}.hnc.x-k8s.io`,
        admissionReviewVersions: ["v1"],
        sideEffects: "None",
        failurePolicy: "Fail",
        timeoutSeconds: 10,
        ...(phase === "mutating" && { reinvocationPolicy: "IfNeeded" }),
        clientConfig: { ...address, ...(ca && { caBundle: Buffer.from(ca).toString("base64") }) },
        // The API server sets this label itself, so no tenant can use it to slip past the webhook.
        namespaceSelector: {
          matchExpressions: [
            { key: "kubernetes.io/metadata.name", operator: "NotIn", values: [...new Set(["kube-system", namespace])] },
          ],
        },
        rules: webhookRules(engine)[phase],
      },
    ],
  };
}

/** All that a host needs in the cluster besides its own Deployment and Service, as YAML. */
export function installationManifests(engine: Engine, options: InstallationOptions): string {
  const { namespace, serviceAccount } = options;
  const permissions = requiredPermissions(engine);
  const objects: Fields[] = [
    ...crds,
    { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } },
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: serviceAccount, namespace } },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "ClusterRole",
      metadata: { name: NAME },
      rules: permissions.map(({ reason: _reason, ...rule }) => rule),
    },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: NAME },
      roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: NAME },
      subjects: [{ kind: "ServiceAccount", name: serviceAccount, namespace }],
    },
    webhookConfiguration(engine, "mutating", options),
    webhookConfiguration(engine, "validating", options),
  ];
  const documents = objects.map((object) => {
    // Version 1.1 quotes `no`, `on` and their like, which kubectl would read as booleans.
    const document = new Document(object, { version: "1.1", aliasDuplicateObjects: false });
    const rules = document.get("rules");
    for (const [i, rule] of (isSeq(rules) ? rules.items : []).entries()) {
      if (isMap(rule)) rule.commentBefore = ` ${printable(permissions[i]?.reason ?? "")}`;
    }
    return document.toString({ lineWidth: 0 });
  });
  return documents.join("---\n");
}
