import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { crds } from "espalier/rules";
import {
  clusterConfiguration,
  deployment,
  hierarchy,
  MemoryCluster,
  namespace,
  object,
  secret,
} from "espalier/testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { samplesIn, shell } from "../../../cli/test/samples.ts";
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
  const options = shell({ "ca.crt": readFileSync(plane.file("tls.crt")) }, env);
  const steps = USING_KUBECTL.filter((sample) => sample.page === page);
  return steps.map(({ text }) => execSync(`set -e\n${text}`, { ...options, stdio: "pipe" })).join("");
}

test("the install in the docs works", () => {
  expect(new Set(USING_KUBECTL.map(({ page }) => page))).toEqual(new Set(["docs/hosts.md", "docs/migrating.md"]));
  expect(follow("docs/hosts.md")).toContain("deployment.apps/espalier created");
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
