import { setTimeout as sleep } from "node:timers/promises";
import { anchor, hierarchy, hierarchyConfiguration, namespace, object, role, tenant } from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BINDING, CapsuleStandIn } from "./capsule.ts";
import { ControlPlane, eventually } from "./control-plane.ts";
import { Operator } from "./operator.ts";

let plane: ControlPlane;
let operator: Operator;
let capsule: CapsuleStandIn;

// The installation is printed before there is any Tenant, and must serve those that come.
beforeAll(async () => {
  plane = await ControlPlane.start();
  operator = await Operator.install(plane);
});
afterAll(async () => {
  await capsule?.stop();
  await plane?.stop();
});

const service = (name, spec) =>
  object("v1", "Service", `gas-leaf/${name}`, { spec: { ports: [{ port: 80 }], ...spec } });
const backend = { service: { name: "web", port: { number: 80 } } };
const ingress = (ref) =>
  object("networking.k8s.io/v1", "Ingress", ref, {
    spec: { rules: [{ host: "a.test", http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }] },
  });

test("the restrictions of a Tenant that is made later hold, with the kinds that they need", async () => {
  await plane.apply(
    tenant("gas", {
      owners: [{ kind: "User", name: "teo" }],
      forceTenantPrefix: true,
      preventDeletion: true,
      namespaceOptions: { quota: 2 },
      ingressOptions: { hostnameCollisionScope: "Tenant" },
      gatewayOptions: { allowedClasses: { matchLabels: { open: "yes" } } },
      deviceClasses: { matchLabels: { open: "yes" } },
      serviceOptions: { allowedServices: { loadBalancer: false } },
      rules: [{ enforce: { action: "allow", services: { nodePorts: { ports: [{ from: 30100, to: 30100 }] } } } }],
    }),
  );
  await eventually(async () =>
    expect((await operator.watches()).map(({ path }) => path).join()).toMatch(/gatewayclasses.*ingresses/),
  );
  for (const each of [...hierarchy("gas-top/gas-leaf", { "gas-top": "gas" }), ingress("gas-top/first")]) {
    await operator.caughtUp();
    await eventually(() => plane.apply(each));
  }
  await operator.caughtUp();

  const refusalOf = async (written) => (await plane.create(written)).stderr;
  const claim = { spec: { devices: { requests: [{ name: "a", exactly: { deviceClassName: "large" } }] } } };
  expect(await refusalOf(anchor("gas-leaf/twig"))).toMatch(/its quota is 2.*must start with "gas-"/s);
  expect(await refusalOf(ingress("gas-leaf/second"))).toContain("also used by Ingress gas-top/first");
  expect(await refusalOf(service("a", { type: "LoadBalancer" }))).toContain("tenancy/service-type");
  expect(await refusalOf(service("a", { type: "NodePort", ports: [{ port: 80, nodePort: 30101 }] }))).toContain(
    "tenancy/rules-node-port",
  );
  expect(await refusalOf(service("a", { type: "NodePort", ports: [{ port: 80, nodePort: 30100 }] }))).toBe("");
  expect(await refusalOf(object("resource.k8s.io/v1", "ResourceClaim", "gas-leaf/a", claim))).toContain(
    "tenancy/device-class",
  );
  expect((await plane.kubectl(["delete", "tenant", "gas"])).stderr).toContain("protected from deletion");
});

test("beside a stand-in for Capsule, namespaces nest, owners reach subnamespaces, and all then rests", async () => {
  await plane.apply(tenant("oil", { owners: [{ kind: "User", name: "mira" }] }));
  await operator.caughtUp();
  await plane.apply(["upper", "lower"].map((name) => namespace(name, { tenant: "oil" })));
  capsule = await CapsuleStandIn.start(plane);
  const arrived = (kind, ref) =>
    eventually(async () => (await plane.get(kind, ref)) ?? expect.fail(`no ${kind} ${ref}`));
  const bindingIn = (name) => arrived("rolebinding", `${name}/${BINDING}`);
  const own = await bindingIn("lower");
  await bindingIn("upper");
  const asOwner = (written) => plane.create(written, "--as=mira", "--dry-run=server", "-o", "json");
  const marked = role("upper/probe", [], { labels: { "projectcapsule.dev/managed-by": "controller" } });
  await eventually(async () => expect((await asOwner(marked)).stderr).toContain("only Capsule's administrators"));
  await eventually(async () =>
    expect((await asOwner(role("upper/probe"))).stdout).toContain("capsule.clastix.io/managed-by"),
  );
  await operator.caughtUp();

  await plane.must(["create", "-f", "-"], [hierarchyConfiguration("lower", { parent: "upper" }), role("upper/shared")]);
  await eventually(() => plane.must(["create", "-f", "-", "--as=mira"], anchor("lower/sub")));
  const copy = await bindingIn("sub");
  expect([copy.metadata.ownerReferences, Object.keys(copy.metadata.labels).join()]).toEqual([
    undefined,
    expect.not.stringContaining("capsule"),
  ]);
  await eventually(() => plane.must(["auth", "can-i", "create", "deployments", "-n", "sub", "--as=mira"]));
  const stamped = await arrived("role", "lower/shared");
  expect(stamped.metadata.labels["projectcapsule.dev/tenant"]).toBe("oil");

  await operator.quiet();
  const versions = async () =>
    (await plane.list("ns,roles,rolebindings,hierarchyconfigurations,subns")).map(
      ({ metadata }) => metadata.resourceVersion,
    );
  const observed = async () => ({ log: operator.log(), writes: capsule.writes, versions: await versions() });
  const settled = await observed();
  await sleep(30_000);
  expect(await observed()).toEqual(settled);
  expect([capsule.refusals, (await bindingIn("lower")).metadata.uid]).toEqual([0, own.metadata.uid]);
  expect(operator.log()).not.toMatch(/could not|does not settle|Clash/);
});
