import { namespace, object, pod, readManifests } from "espalier/testkit";
import { expect, test } from "vitest";
import { ACME, espalier } from "./run.ts";

const PEM = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
const configOf = (options) =>
  `export default { packs: [{ name: "none", rules: [{ id: "none/pods", description: "", match: { kinds: ["Pod"] },
    validate: ({ deny }) => deny("no") }] }], ...${JSON.stringify(options)} };`;

async function printed(args, files = {}) {
  const { stdout, stderr } = await espalier(["manifests", ...args], files);
  expect(stderr).toBe("");
  return readManifests(stdout).map(({ object }) => object);
}
const exemptIn = (objects) => objects.at(-1).webhooks[0].namespaceSelector.matchExpressions[0].values;

test("manifests prints reasons with the rights, and exempts the host's namespace", async () => {
  const args = [ACME, "-n", "no", "--public-ca"];
  expect((await espalier(["manifests", ...args])).stdout).toContain("# keep copies of secrets\n");
  expect(exemptIn(await printed(args))).toEqual(["kube-system", "no"]);
});

const UNKNOWN = object("hnc.x-k8s.io/v1alpha2", "HNCConfiguration", "config", {
  spec: { resources: [{ resource: "widgets" }] },
});

test.each([
  [["c.yaml", "--public-ca"], 'c.yaml:7:7: spec.resources[0].resource: "widgets"'],
  [[], "give --ca-file FILE, --cert-manager, or --public-ca"],
  [["--public-ca", "--url", "http://example.com"], "--url must be an https address"],
  [["--ca-file", "c.yaml"], "c.yaml: expected a certificate in PEM"],
  [["--ca-file", "both.pem"], "both.pem: it holds a private key"],
  [["--ca-file", "both.pem", "--cert-manager"], "cannot be used with"],
])("manifests %j is refused", async (args, message) => {
  const files = { "c.yaml": [UNKNOWN], "both.pem": `${PEM}-----BEGIN PRIVATE KEY-----\n` };
  expect(await espalier(["manifests", ...args], files)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("with cert-manager, the webhooks trust the certificate that the Deployment mounts", async () => {
  const objects = await printed(["--cert-manager", "--image", "espalier:1", "-n", "ops", "--service", "hook"]);
  const mounted = objects.find(({ kind }) => kind === "Deployment").spec.template.spec.volumes[0].secret.secretName;
  const certificate = objects.find(({ kind, spec }) => kind === "Certificate" && spec.secretName === mounted);
  expect(certificate.spec.dnsNames).toEqual(["hook.ops.svc"]);
  for (const { metadata, webhooks } of objects.slice(-2)) {
    expect(metadata.annotations).toEqual({ "cert-manager.io/inject-ca-from": `ops/${certificate.metadata.name}` });
    expect(webhooks[0]).toMatchObject({ failurePolicy: "Fail", clientConfig: { service: { name: "hook" } } });
  }
});

test("only a host in the shadow has webhooks that fail open", async () => {
  const objects = await printed(["--ca-file", "ca.pem", "--image", "espalier:1", "--shadow"], { "ca.pem": PEM });
  expect(objects.find(({ kind }) => kind === "Deployment").spec.template.spec.containers[0].args).toContain("--shadow");
  expect(objects.at(-1).webhooks[0]).toMatchObject({ failurePolicy: "Ignore", clientConfig: { caBundle: btoa(PEM) } });
});

test.each([
  [{ exemptNamespaces: ["istio"], trustedUsers: ["system:serviceaccount:espalier:controller"] }, ["argocd"]],
  [
    { trustedUsers: ["system:serviceaccount:argocd:server", "system:serviceaccount:espalier:controller"] },
    ["argocd", "istio"],
  ],
])("check skips what the webhooks are never sent, with %j", async (options, judged) => {
  const names = ["argocd", "istio", "kube-system"];
  const files = {
    "config.mjs": configOf(options),
    "m.yaml": names.flatMap((name) => [namespace(name), pod(`${name}/a`)]),
  };
  const { stdout } = await espalier(["check", "m.yaml", "--config", "config.mjs", "--format", "json"], files);
  expect(JSON.parse(stdout).findings.map(({ target }) => target.namespace)).toEqual(judged);
  const exempt = exemptIn(await printed(["--public-ca", "--config", "config.mjs"], files));
  expect(names.filter((name) => !exempt.includes(name))).toEqual(judged);
});

test("serve names a certificate that it cannot read, and a bad port", async () => {
  const missing = await espalier(["serve", "--tls-cert", "a.crt", "--tls-key", "a.key"], {});
  expect(missing).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a.crt and a.key are no certificate and key"),
  });
  expect(await espalier(["serve", "--port", "https"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("0 to 65535"),
  });
});
