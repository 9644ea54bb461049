import { execSync } from "node:child_process";
import { crds } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  secret,
  tenant,
} from "espalier/testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { samplesIn, shell, textOf } from "../../../cli/test/samples.ts";
import { ControlPlane } from "./control-plane.ts";
import { customResource } from "./operator.ts";

let plane: ControlPlane;
beforeEach(async () => {
  plane = await ControlPlane.start();
});
afterEach(() => plane?.stop());

const USING_KUBECTL = samplesIn("sh").filter(({ text }) => text.includes("kubectl"));

function follow(page) {
  const env = {
    KUBECONFIG: plane.file("admin.kubeconfig"),
    KUBECACHEDIR: plane.file("cache"),
    PATH: process.env.KUBEBUILDER_ASSETS,
  };
  const { cert, key } = plane.certificate();
  const options = shell({ "ca.crt": cert, "tls.crt": cert, "tls.key": key }, env);
  const steps = USING_KUBECTL.filter((sample) => sample.page === page);
  return steps.map(({ text }) => execSync(`set -e\n${text}`, { ...options, stdio: "pipe" })).join("");
}

test("the runbook works, and its uninstall leaves the users' objects", async () => {
  expect(new Set(USING_KUBECTL.map(({ page }) => page))).toEqual(new Set(["docs/runbook.md", "docs/migrating.md"]));
  await plane.apply(crds);
  await plane.must(["wait", "--for=condition=Established", "crd", "--all"]);
  const held = (each) => ({ ...each, metadata: { ...each.metadata, finalizers: ["hnc.x-k8s.io/hasSubnamespace"] } });
  await plane.apply([anchor("default/kept"), hierarchyConfiguration("default", {})].map(held));

  const output = follow("docs/runbook.md");
  expect(output).toContain("deployment.apps/espalier created");
  expect(output).toContain("poddisruptionbudget.policy/espalier created");
  expect((await plane.list("subns,hierarchyconfigurations")).map(({ metadata }) => metadata.finalizers)).toEqual([
    undefined,
    undefined,
  ]);
  expect(await plane.list("validatingwebhookconfigurations,mutatingwebhookconfigurations")).toEqual([]);
});

test("the switch-over in the docs keeps every object", async () => {
  // What HNC leaves: CRDs of the same names, a settled tree, its Deployment and its webhooks.
  await plane.apply(crds.map(({ spec }) => customResource(spec.group, spec.names.kind, spec.scope, ["v1alpha2"])));
  await plane.must(["wait", "--for=condition=Established", "crd", "--all"]);
  const objects = [clusterConfiguration([{ resource: "secrets" }]), ...hierarchy("a/b"), secret("a/db", { k: "v" })];
  const settled = new MemoryCluster({ objects, stamps: false }).list().filter(({ kind }) => kind !== "PriorityClass");
  const webhooks = ["Validating", "Mutating"].map((phase) =>
    object(
      "admissionregistration.k8s.io/v1",
      `${phase}WebhookConfiguration`,
      `hnc-${phase.toLowerCase()}-webhook-configuration`,
    ),
  );
  await plane.must(
    ["create", "-f", "-"],
    [...settled, namespace("hnc-system"), deployment("hnc-system/hnc-controller-manager"), ...webhooks],
  );
  const held = async () =>
    (await plane.list("secrets,hierarchyconfigurations")).map(({ metadata, spec, data }) => [metadata.uid, spec, data]);
  const before = await held();

  const output = follow("docs/migrating.md");
  expect(output).toMatch(/Plan: 0 to create, \d+ to patch, 0 to delete/);
  expect(output).not.toContain("Secret");
  expect(output).toContain("hierarchyconfigurations.hnc.x-k8s.io configured");
  expect(await held()).toEqual(before);
});

test("the commands for a live cluster work", async () => {
  await plane.apply([...crds, customResource("capsule.clastix.io", "Tenant", "Cluster", ["v1beta2"])]);
  await plane.must(["wait", "--for=condition=Established", "crd", "--all"]);
  await plane.apply([
    clusterConfiguration([{ resource: "secrets" }]),
    tenant("oil", { priorityClasses: { allowed: ["silver"] } }),
    ...hierarchy("a/b", { a: "oil" }),
    deployment("b/web", { priorityClassName: "gold" }),
    secret("a/key"),
    secret("b/key"),
  ]);
  const env = {
    KUBECONFIG: plane.file("admin.kubeconfig"),
    KUBECACHEDIR: plane.file("cache"),
    PATH: process.env.KUBEBUILDER_ASSETS,
  };
  const commands = textOf("docs/ci.md").match(/espalier [^`]* --live/g);
  const [tree, why, audit] = commands.map((command) =>
    execSync(`${command.replace("NAMESPACE", "b")} || echo "exit $?"`, shell({}, env)).toString(),
  );
  expect(tree).toContain("a  [tenant oil, secrets=Propagate]\n└── b  ! Clash");
  expect(why).toContain("The mode of secrets in b is Propagate");
  expect(audit).toMatch(/priority class "gold".*condition\/Clash.*errors.\nexit 1/s);
});
