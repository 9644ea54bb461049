import type { Fields } from "@espalier/core";
import { type InstallationOptions, NAME, TLS_SECRET } from "./options.ts";

const PORT = 8443;
const LABELS = { app: NAME };

function container(image: string, shadow: boolean | undefined): Fields {
  const probe = (path: string) => ({ httpGet: { path, port: PORT, scheme: "HTTPS" }, timeoutSeconds: 5 });
  const args = ["--host=0.0.0.0", "--tls-cert=/tls/tls.crt", "--tls-key=/tls/tls.key"];
  return {
    name: NAME,
    image,
    args: shadow ? [...args, "--shadow"] : args,
    ports: [{ name: "https", containerPort: PORT }],
    livenessProbe: { ...probe("/healthz"), failureThreshold: 6 },
    readinessProbe: { ...probe("/readyz"), periodSeconds: 5 },
    // The Service needs a moment to stop sending requests here.
    lifecycle: { preStop: { sleep: { seconds: 5 } } },
    resources: { requests: { cpu: "100m", memory: "256Mi" } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
    volumeMounts: [{ name: "tls", mountPath: "/tls", readOnly: true }],
  };
}

/** Two replicas, of which a drain leaves one. */
export function workload(image: string, { namespace, serviceAccount, service, shadow }: InstallationOptions): Fields[] {
  const metadata = { name: NAME, namespace };
  const selector = { matchLabels: LABELS };
  const pod = {
    serviceAccountName: serviceAccount,
    priorityClassName: "system-cluster-critical",
    securityContext: { runAsNonRoot: true, runAsUser: 1000, seccompProfile: { type: "RuntimeDefault" } },
    topologySpreadConstraints: [
      {
        maxSkew: 1,
        topologyKey: "kubernetes.io/hostname",
        whenUnsatisfiable: "ScheduleAnyway",
        labelSelector: selector,
      },
    ],
    containers: [container(image, shadow)],
    volumes: [{ name: "tls", secret: { secretName: TLS_SECRET } }],
  };
  return [
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata,
      spec: { replicas: 2, selector, template: { metadata: { labels: LABELS }, spec: pod } },
    },
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name: service, namespace },
      spec: { selector: LABELS, ports: [{ name: "https", port: 443, targetPort: PORT }] },
    },
    {
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata,
      spec: { maxUnavailable: 1, selector, unhealthyPodEvictionPolicy: "AlwaysAllow" },
    },
  ];
}

/** A CA of its own, so that the API server goes on trusting a replica that still serves the last certificate. */
export function certManagerObjects({ namespace, service, url }: InstallationOptions): Fields[] {
  const object = (kind: string, name: string, spec: Fields) => ({
    apiVersion: "cert-manager.io/v1",
    kind,
    metadata: { name, namespace },
    spec,
  });
  const root = `${NAME}-root`;
  const ca = `${NAME}-ca`;
  const dnsNames = [url ? new URL(url).hostname : `${service}.${namespace}.svc`];
  return [
    object("Issuer", root, { selfSigned: {} }),
    object("Certificate", ca, {
      isCA: true,
      commonName: ca,
      secretName: ca,
      duration: "87600h",
      issuerRef: { name: root },
    }),
    object("Issuer", ca, { ca: { secretName: ca } }),
    object("Certificate", TLS_SECRET, { secretName: TLS_SECRET, dnsNames, issuerRef: { name: ca } }),
  ];
}
