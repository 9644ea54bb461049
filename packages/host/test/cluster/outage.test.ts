import { withValue } from "espalier";
import {
  anchor,
  clusterConfiguration,
  configMap,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  object,
  pod,
  priorityClass,
  quota,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { textOf } from "../../../cli/test/samples.ts";
import { ControlPlane, eventually } from "./control-plane.ts";
import { grant, Operator } from "./operator.ts";

let plane: ControlPlane;
const SECRETS = [{ resource: "secrets" }];
const OIL = tenant("oil", {
  priorityClasses: { allowed: ["gold", "silver"] },
  serviceOptions: { allowedServices: { nodePort: false } },
});
const using = (priorityClassName) => ({ priorityClassName });
const HELD = withValue(pod("collides/held"), ["metadata", "finalizers"], ["example.com/hold"]);

beforeAll(async () => {
  plane = await ControlPlane.start();
  const tenants = { org: "oil", team: "crude", defaulted: "gas", collides: "coal" };
  const given = [
    clusterConfiguration(SECRETS),
    ...["gold", "silver", "bronze"].map((name, i) => priorityClass(name, i)),
    OIL,
    tenant("crude", { priorityClasses: { allowed: ["silver", "bronze"] } }),
    tenant("gas", { priorityClasses: { default: "silver" } }),
    tenant("coal", { ingressOptions: { hostnameCollisionScope: "Tenant" } }),
    ...hierarchy(["org/team/ci", "lone", "defaulted", "collides", "limited"], tenants),
    anchor("org/sub"),
    secret("org/shared"),
    secret("org/spare"),
    secret("lone/old"),
    quota("limited/q", { configmaps: 9 }),
    ...grant("dev", "all", [{ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }], "ci"),
  ];
  const operator = await Operator.install(plane, { resources: SECRETS, given });
  await plane.postAll([HELD]);
  await operator.handedOver(["ci", "lone", "defaulted", "limited", "sub"]);
  await eventually(async () => expect((await plane.get("hrq", "limited/q")).status.ledger).toBeDefined());
  await operator.quiet(2000);
  await operator.stop();
});
afterAll(() => plane?.stop());

const create = (written) => () => plane.post(written);
const remove = (written) => () => plane.write("DELETE", written);
const patch = (written, fields) => () => plane.write("PATCH", written, "", fields);
const service = (type) =>
  object("v1", "Service", `ci/${type.toLowerCase()}`, { spec: { type, ports: [{ port: 80 }] } });
const SMALL_DISK = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };

/** By the first cell of its row in the docs. */
const WRITES = {
  "A workload, claim, Service or Ingress that its tenants allow": [
    create(pod("ci/a", using("silver"))),
    create(deployment("ci/a", using("silver"))),
    create(pod("defaulted/a", using("silver"))),
    create(service("ClusterIP")),
  ],
  "One that they forbid": [
    create(pod("ci/b", using("gold"))),
    create(deployment("ci/b", using("bronze"))),
    create(service("NodePort")),
  ],
  "One that needs a tenant's default class": [create(pod("defaulted/b"))],
  "One in a namespace with no tenant": [create(pod("lone/a", using("gold"))), create(deployment("lone/a"))],
  "A claim that names its volume, anywhere": ["lone", "ci"].map((home) =>
    create(object("v1", "PersistentVolumeClaim", `${home}/named`, { spec: { ...SMALL_DISK, volumeName: "any" } })),
  ),
  "One in a namespace that is not compiled": [create(pod("collides/a"))],
  "Deleting a pod, or changing its labels or finalizers": [
    patch(HELD, { metadata: { labels: { a: "b" } } }),
    remove(HELD),
    patch(HELD, { metadata: { finalizers: null } }),
  ],
  "A Secret, Role or other propagated object, in a namespace with no parent or child": [
    create(secret("lone/a")),
    create(role("lone/a")),
    remove(secret("lone/old")),
  ],
  "Making one in a tree, or changing its labels or annotations": [
    create(secret("ci/own")),
    patch(secret("org/shared"), { metadata: { labels: { a: "b" } } }),
  ],
  "Changing only a source's content, or deleting it": [
    patch(secret("org/shared"), { stringData: { a: "b" } }),
    remove(secret("org/spare")),
  ],
  "Making, changing or deleting a copy": [
    create(secret("lone/forged", {}, { labels: { "hnc.x-k8s.io/inherited-from": "org" } })),
    patch(secret("ci/shared"), { metadata: { labels: null } }),
    patch(secret("ci/shared"), { stringData: { a: "c" } }),
    remove(secret("ci/shared")),
    () => plane.call("DELETE", "/api/v1/namespaces/ci/secrets"),
  ],
  "Growth under a hierarchical quota": [create(configMap("limited/a"))],
  "A namespace, anchor, configuration, quota, Tenant or class": [
    create(namespace("new")),
    remove(namespace("lone")),
    patch(namespace("ci"), { metadata: { labels: { "espalier/native": null } } }),
    remove(anchor("org/sub")),
    patch(anchor("org/sub"), { metadata: { finalizers: null } }),
    remove(hierarchyConfiguration("ci")),
    remove(quota("limited/q", {})),
    remove(OIL),
    create(priorityClass("new", 9, { globalDefault: true })),
  ],
  "Anything in `kube-system` or the host's namespace": [
    create(pod("kube-system/a", using("gold"))),
    create(secret("espalier/a")),
  ],
};

function outcomeOf({ status, text }) {
  if (status < 300) return "Works";
  if (/failed calling webhook|cannot be filled in/.test(text)) return "Fails";
  return status === 403 ? "Refused" : text;
}

const ROWS = [...textOf("docs/outages.md").matchAll(/^\| (.*) \| (Works|Fails|Refused)\b.*\|$/gm)].map(
  ([, write, outcome]) => [write, outcome],
);

test("each row of the docs' table is tried", () => expect(ROWS.map(([write]) => write)).toEqual(Object.keys(WRITES)));

test.each(ROWS)("%s: %s", async (write, outcome) => {
  for (const attempt of WRITES[write]) expect(outcomeOf(await attempt())).toBe(outcome);
});

test.each([
  ["gold", 'priority class "gold" is not allowed for tenant "crude"; allowed: "silver", "bronze"'],
  ["bronze", 'priority class "bronze" is not allowed for tenant "oil"; allowed: "gold", "silver"'],
])("a refusal of %s has the library's message, from the tenant that forbids it", async (name, message) => {
  expect(JSON.parse((await plane.post(pod("ci/c", using(name)))).text).message).toContain(message);
});

test("even with the webhooks gone, a namespace's admin cannot change its compiled keys and keep its label", async () => {
  await plane.must(["delete", "mutatingwebhookconfiguration,validatingwebhookconfiguration", "espalier"]);
  const change = (metadata, ...flags) =>
    plane.kubectl([
      "patch",
      "namespace",
      "ci",
      "--as=dev",
      "--type=merge",
      "-p",
      JSON.stringify({ metadata }),
      ...flags,
    ]);
  await eventually(async () => expect((await change({ labels: { own: "yes" } })).stderr).toBe(""));
  for (const flags of [[], ["--subresource=status"]]) {
    for (const metadata of [
      { annotations: { "espalier/native.priority-class": null } },
      { labels: { "espalier/native.limits": "no" } },
      { labels: { "espalier/native": "v1.alone" } },
    ])
      expect((await change(metadata, ...flags)).stderr).toContain("only Espalier writes");
  }
});
