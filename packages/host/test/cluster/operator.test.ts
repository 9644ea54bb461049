import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  anchor,
  configMap,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  object,
  pod,
  priorityClass,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ControlPlane, eventually } from "./control-plane.ts";
import { adminRights, customResource, ESPALIER, OPERATOR, Operator, writerRights } from "./operator.ts";

const optional = { mode: "Remove", ceiling: "Propagate" };
const resources = [
  { resource: "secrets", mode: "Remove", exceptions: [{ subtrees: ["acme", "doomed"], ceiling: "Propagate" }] },
  ...["configmaps", "networkpolicies", "limitranges", "services", "jobs", "deployments", "widgets"].map((resource) => ({
    resource,
    ...optional,
  })),
];
const propagate = (...names) => ({ resources: names.map((resource) => ({ resource, mode: "Propagate" })) });

let plane: ControlPlane;
let operator: Operator;

beforeAll(async () => {
  plane = await ControlPlane.start();
  operator = await Operator.install(plane, {
    resources,
    definitions: [customResource("example.com", "Widget", "Namespaced")],
  });
});
afterAll(() => plane?.stop());

const exists = (resource, ref) =>
  eventually(async () => (await plane.get(resource, ref)) ?? expect.fail(`no ${resource} ${ref}`));
const isGone = (resource, ref) =>
  eventually(async () => expect(await plane.get(resource, ref)).toBeUndefined(), 120_000);

/** One by one, each once the namespace that it needs has been made. */
async function createAll(objects) {
  for (const each of objects) await eventually(() => plane.apply(each));
  await operator.caughtUp();
}

test("the generated RBAC has no wildcard", async () => {
  const { rules } = await plane.get("clusterrole", "espalier");
  expect(JSON.stringify(rules)).not.toContain("*");
  expect(
    (await plane.kubectl(["auth", "can-i", "list", "pods", "--as=system:serviceaccount:espalier:controller"])).ok,
  ).toBe(false);
});

describe("tenant oil", () => {
  const classOf = async (name, spec = {}) => {
    const { stdout, stderr } = await plane.create(pod(`oil-production/${name}`, spec), "-o", "json");
    expect(stderr).toBe("");
    return JSON.parse(stdout).spec.priorityClassName;
  };

  beforeAll(async () => {
    await createAll([
      priorityClass("oil", 1000, { preemptionPolicy: "Never" }),
      tenant("oil", { priorityClasses: { allowed: ["oil"] } }),
      namespace("oil-production", { tenant: "oil" }),
    ]);
    await exists("serviceaccount", "oil-production/default");
  });

  test("admits its class and no class, with and without a global default", async () => {
    expect(await classOf("a", { priorityClassName: "oil" })).toBe("oil");
    expect(await classOf("b")).toBeUndefined();
    await plane.apply(priorityClass("everyone", 50, { globalDefault: true }));
    await operator.caughtUp();
    expect(await classOf("c", { priorityClassName: "oil" })).toBe("oil");
    expect(await classOf("d")).toBe("everyone");
  });

  test("refuses a system class by name", async () => {
    const { stderr } = await plane.create(pod("oil-production/e", { priorityClassName: "system-cluster-critical" }));
    expect(stderr).toContain("(Forbidden)");
    expect(stderr).toContain(
      'priority class "system-cluster-critical" is not allowed for tenant "oil"; allowed: "oil"',
    );
  });

  test("has its default patched in and stored", async () => {
    await plane.apply(tenant("oil", { priorityClasses: { default: "oil" } }));
    await operator.caughtUp();
    await classOf("f");
    await plane.must(["delete", "priorityclass", "everyone"]);
    await operator.caughtUp();
    await classOf("g");
    for (const name of ["f", "g"]) {
      const { spec } = await plane.get("pod", `oil-production/${name}`);
      expect(spec).toMatchObject({ priorityClassName: "oil", priority: 1000, preemptionPolicy: "Never" });
    }
  });

  test.each(["", "/status", "/finalize"])("cannot be left through namespaces%s", async (subresource) => {
    await plane.apply(
      writerRights("mallory").map((each) =>
        each.rules ? { ...each, rules: [{ apiGroups: [""], resources: ["*"], verbs: ["*"] }] } : each,
      ),
    );
    const stored = await plane.get("namespace", "oil-production");
    const { "capsule.clastix.io/tenant": _tenant, ...labels } = stored.metadata.labels;
    const path = `/api/v1/namespaces/oil-production${subresource}`;
    const { stderr } = await plane.kubectl(["replace", "--raw", path, "-f", "-", "--as=mallory"], {
      ...stored,
      metadata: { ...stored.metadata, labels },
    });
    expect(stderr).toContain('out of tenant "oil" needs update on that Tenant');
  });
});

describe("two trees", () => {
  beforeAll(async () => {
    await createAll([
      ...hierarchy(["acme/payments", "globex/shop", "loner"]),
      hierarchyConfiguration("acme", propagate("secrets")),
      hierarchyConfiguration("globex", propagate("configmaps")),
      ...["acme", "globex"].flatMap((root) => [
        secret(`${root}/db`, { password: root }),
        configMap(`${root}/settings`, { root }),
      ]),
    ]);
  });

  test("share different kinds", async () => {
    await exists("secret", "payments/db");
    await exists("configmap", "shop/settings");
    expect(await plane.get("configmap", "payments/settings")).toBeUndefined();
    expect(await plane.get("secret", "shop/db")).toBeUndefined();
  });

  test.each([
    ["an override past the ceiling", "secrets", "is above the ceiling Remove set by HNCConfiguration config"],
    ["Pods", "pods", "HNCConfiguration config does not list them"],
  ])("refuse %s", async (_name, resource, message) => {
    const { stderr } = await plane.kubectl(
      ["apply", "-f", "-"],
      hierarchyConfiguration("shop", { parent: "globex", ...propagate(resource) }),
    );
    expect(stderr).toContain("(Forbidden)");
    expect(stderr).toContain(message);
  });

  test("refuse a move that would overwrite a Secret", async () => {
    await plane.apply(secret("loner/db", { password: "mine" }));
    await operator.caughtUp();
    const { stderr } = await plane.create(hierarchyConfiguration("loner", { parent: "acme" }));
    expect(stderr).toContain("(Conflict)");
    expect(stderr).toContain("Secret acme/db would reach loner/db");
  });

  test("refuse a user without rights on the new parent, and admit one who has them", async () => {
    await plane.apply([...writerRights("alice"), ...adminRights("alice", "loner")]);
    const move = () => plane.create(hierarchyConfiguration("loner", { parent: "globex" }), "--as=alice");
    expect((await move()).stderr).toContain(
      'moving "loner" needs admin (update on hierarchyconfigurations) in "globex"',
    );
    await plane.apply(adminRights("alice", "globex"));
    await eventually(async () => expect((await move()).stderr).toBe(""));
  });

  test("guard a copy", async () => {
    expect((await plane.kubectl(["delete", "secret", "db", "-n", "payments"])).stderr).toContain(
      "this Secret is a copy",
    );
  });
});

test("copies arrive intact, and the settled operator then makes no writes", async () => {
  const rbac = "rbac.authorization.k8s.io";
  const binding = (roleName) =>
    object(`${rbac}/v1`, "RoleBinding", "lab/readers", {
      roleRef: { apiGroup: rbac, kind: "ClusterRole", name: roleName },
      subjects: [{ kind: "Group", name: "lab" }],
    });
  const from = [{ namespaceSelector: {}, podSelector: { matchLabels: { app: "web" } } }];
  const job = { template: { spec: { restartPolicy: "Never", containers: [{ name: "app", image: "nginx" }] } } };
  await createAll([
    ...hierarchy("lab/bench"),
    hierarchyConfiguration(
      "lab",
      propagate("networkpolicies", "limitranges", "services", "jobs", "deployments", "widgets"),
    ),
    object("networking.k8s.io/v1", "NetworkPolicy", "lab/web", { spec: { podSelector: {}, ingress: [{ from }] } }),
    object("v1", "LimitRange", "lab/limits", { spec: { limits: [{ type: "Container", default: { cpu: "0.5" } }] } }),
    object("v1", "Service", "lab/web", { spec: { type: "NodePort", selector: { app: "web" }, ports: [{ port: 80 }] } }),
    object("v1", "Service", "lab/headless", { spec: { clusterIP: "None", ports: [{ port: 80 }] } }),
    object("batch/v1", "Job", "lab/migrate", { spec: job }),
    deployment("lab/web"),
    object("example.com/v1", "Widget", "lab/gear", { spec: { teeth: 12, default: true, from: [{}] } }),
    role("lab/everything", [{ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }]),
    binding("view"),
  ]);

  expect((await exists("networkpolicy", "bench/web")).spec.ingress).toEqual([{ from }]);
  expect((await exists("limitrange", "bench/limits")).spec.limits[0].default).toEqual({ cpu: "500m" });
  expect((await exists("widget", "bench/gear")).spec).toEqual({ teeth: 12, default: true, from: [{}] });
  expect((await exists("service", "bench/headless")).spec.clusterIP).toBe("None");
  expect((await exists("job", "bench/migrate")).spec.template.spec.containers[0].image).toBe("nginx");
  expect((await exists("role", "bench/everything")).rules[0].verbs).toEqual(["*"]);
  const service = await exists("service", "bench/web");
  expect(service.spec.clusterIP).not.toBe((await plane.get("service", "lab/web")).spec.clusterIP);

  await plane.must([
    "patch",
    "service",
    "web",
    "-n",
    "lab",
    "-p",
    '{"spec":{"ports":[{"port":80,"targetPort":8080}]}}',
  ]);
  await eventually(async () => expect((await plane.get("service", "bench/web")).spec.ports[0].targetPort).toBe(8080));
  expect((await plane.get("service", "bench/web")).spec).toMatchObject({
    clusterIP: service.spec.clusterIP,
    ports: [{ nodePort: service.spec.ports[0].nodePort }],
  });

  // With the operator stopped it sees the new roleRef as a change, not as a delete and a create.
  await exists("rolebinding", "bench/readers");
  await operator.stop("SIGTERM");
  expect(operator.process.exitCode).toBe(0);
  await operator.start("--dry-run");
  await plane.must(["replace", "--force", "-f", "-"], binding("edit"));
  await eventually(() =>
    expect(operator.log()).toContain("would delete RoleBinding bench/readers (its roleRef cannot change"),
  );
  expect((await plane.get("rolebinding", "bench/readers")).roleRef.name).toBe("view");
  await operator.stop("SIGTERM");
  await operator.start();
  await eventually(async () => expect((await plane.get("rolebinding", "bench/readers"))?.roleRef.name).toBe("edit"));

  await eventually(async () =>
    expect((await plane.get("deployment", "bench/web")).metadata.annotations).toHaveProperty([
      "deployment.kubernetes.io/revision",
    ]),
  );
  await operator.quiet();
  const settled = operator.log();
  await operator.stop();
  await operator.start();
  await operator.quiet();
  expect(operator.log().slice(settled.length)).toBe("listening\nready\n");
});

test("a real dump of the settled cluster passes the check, and plans nothing", async () => {
  const kinds =
    "ns,crd,hierarchyconfigurations,subns,hncconfigurations,tenants,pc,roles,rolebindings,secrets,cm,netpol,limits,svc,jobs,deploy,widgets,pods";
  const input = await plane.must(["get", kinds, "-A", "-o", "yaml"]);
  const espalier = (...args) =>
    spawnSync(process.execPath, [ESPALIER, ...args, "--config", `${OPERATOR}/espalier.config.ts`], {
      input,
      encoding: "utf8",
    });
  for (const args of [["--cluster", "-"], ["-"]]) {
    const { stdout } = espalier("check", ...args, "--format", "json");
    const { checked, findings } = JSON.parse(stdout);
    expect(checked).toBeGreaterThan(80);
    // This pod got the global default, which has since been deleted and which its tenant does not list.
    expect(findings.map(({ target }) => target.name)).toEqual(["d"]);
    expect(input.split("\n")[findings[0].line - 1]).toBe("    priorityClassName: everyone");
  }
  expect(espalier("plan", "--cluster", "-").stdout).toBe("Nothing to write; 0 conditions.\n");
  expect(readFileSync(plane.file("operator.log"), "utf8")).not.toContain(btoa("mine"));
});

test("a namespace full of copies, and a cascade of subnamespaces, finish terminating", async () => {
  await createAll([
    ...hierarchy("doomed/full"),
    hierarchyConfiguration("doomed", { allowCascadingDeletion: true, ...propagate("secrets") }),
    Array.from({ length: 30 }, (_, i) => secret(`doomed/key-${i}`, { i: `${i}` })),
    anchor("doomed/one"),
    anchor("one/two"),
    anchor("two/three"),
  ]);
  await exists("secret", "three/key-9");
  await exists("secret", "full/key-9");
  await plane.must(["delete", "namespace", "full", "--wait=false"]);
  await plane.must(["delete", "subns", "one", "-n", "doomed", "--wait=false"]);
  for (const name of ["full", "three", "two", "one"]) await isGone("namespace", name);
  await isGone("subns", "doomed/one");
  expect(await plane.get("secret", "doomed/key-9")).toBeDefined();
  expect(operator.log()).not.toContain("does not settle");
});

test("kube-system and the operator's namespace can be written while it is down, and no other", async () => {
  await operator.stop();
  expect((await plane.create(role("kube-system/repair"))).stderr).toBe("");
  expect((await plane.create(deployment("espalier/repair"))).stderr).toBe("");
  expect((await plane.create(role("acme/repair"))).stderr).toContain("failed calling webhook");
});
