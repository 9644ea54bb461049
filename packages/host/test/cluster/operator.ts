import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { clusterConfiguration, hierarchyConfiguration, namespace } from "../../../testkit/src/builders.ts";
import { type ControlPlane, eventually, freePort, stop } from "./control-plane.ts";

const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
/** `ESPALIER_BIN` names another build, such as an older one in which a test should find a fault. */
export const ESPALIER = process.env.ESPALIER_BIN || inRepository("dist/bin/espalier.js");
export const ACME = inRepository("docs/examples/acme");
export const RULE_PACK = inRepository("docs/examples/rule-pack");
export const OPERATOR = inRepository("docs/examples/operator");

export function customResource(group, kind, scope, versions = ["v1"]) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: versions.map((name, i) => ({ name, served: true, storage: i === 0, schema })),
    },
  };
}

const WATCH_METRIC = /^espalier_watch_(\w+){api_version="(.*)",resource="(.*)"} (.*)$/gm;

/** `espalier serve` as a process, holding only the RBAC that `espalier manifests` prints. */
export class Operator {
  plane: ControlPlane;
  port: number;
  name: string;
  process;
  /** Where it finds the API server. */
  server: string;
  /** Left unset, the service account's. */
  token: string | undefined;
  /** A configuration module to run and install, in place of the example operator's. */
  config: string | undefined;

  constructor(plane, port, name = "operator", server = plane.url) {
    this.server = server;
    this.plane = plane;
    this.port = port;
    this.name = name;
  }

  /** Installs for a configuration that lists `resources`. `given` is stored before the webhooks are. */
  static async install(
    plane: ControlPlane,
    {
      resources = [],
      definitions = [],
      given = [clusterConfiguration(resources)],
      through = plane.url,
      url = "",
      flags = [],
      config = undefined,
      onStart = (_) => {},
    } = {},
  ) {
    const operator = new Operator(plane, await freePort(), "operator", through);
    operator.config = config;
    const printed = operator.manifests({ resources, definitions, url, flags });
    const documents = printed.split(/^(?=---$)/m);
    const isWebhook = (text) => /^kind: (Mutating|Validating)/m.test(text);

    await plane.apply(documents.filter((text) => !isWebhook(text)).join(""));
    if (definitions.length > 0) await plane.apply(definitions);
    await plane.must(["wait", "--for=condition=Established", "crd", "--all"]);
    if (given.length > 0) await plane.must(["create", "-f", "-"], given);
    plane.hostToken = (await plane.must(["create", "token", "controller", "-n", "espalier"])).trim();
    await operator.start();
    onStart(operator);
    await plane.apply(documents.filter(isWebhook).join(""));
    // The API server takes a moment to start calling a webhook.
    await eventually(async () => {
      const probe = await plane.create(hierarchyConfiguration("default", { parent: "nowhere" }), "--dry-run=server");
      assert.match(probe.stderr, /does not exist/);
      const mutated = await plane.create(namespace("probe"), "--dry-run=server", "-o", "json");
      assert.match(mutated.stdout, /included-namespace/);
    });
    if (!flags.includes("--webhook-only")) await operator.handedOver(["default"], given.length);
    return operator;
  }

  manifests({ resources = [], definitions = [], url = "", flags = [] } = {}) {
    const address = ["--url", url || `https://127.0.0.1:${this.port}`, "--ca-file", this.plane.file("tls.crt")];
    const input = [clusterConfiguration(resources), ...definitions].map((object) => JSON.stringify(object)).join("\n");
    const args = [ESPALIER, "manifests", "-", "--tenant-crd", ...address, ...flags];
    if (this.config) args.push("--config", this.config);
    return execFileSync(process.execPath, args, { input, encoding: "utf8" });
  }

  /** Resolves once the policies stand in for the host in these namespaces. A larger cluster is given longer. */
  handedOver(names, size = names.length) {
    return eventually(
      async () => {
        const { items } = await this.plane.read("/api/v1/namespaces?labelSelector=espalier/native");
        const labelled = new Set(items.map(({ metadata }) => metadata.name));
        assert.deepEqual(
          names.filter((name) => !labelled.has(name)),
          [],
        );
      },
      60_000 + 100 * size,
    );
  }

  launch(...flags) {
    const { plane, port, name } = this;
    for (const part of ["crt", "key"]) copyFileSync(plane.file(`tls.${part}`), plane.file(`${name}.${part}`));
    const options = ["--config", this.config ?? `${OPERATOR}/espalier.config.ts`, "--port", `${port}`];
    const tls = ["--tls-cert", `${name}.crt`, "--tls-key", `${name}.key`];
    const env = { KUBECONFIG: plane.kubeconfig(name, this.token ?? plane.hostToken, this.server) };
    this.process = plane.spawn(name, process.execPath, [ESPALIER, "serve", ...options, ...tls, ...flags], env);
  }

  async start(...flags) {
    this.launch(...flags);
    await eventually(async () => assert.equal((await this.get("/readyz")).status, 200, this.rawLog()));
  }

  get(path) {
    return this.plane.call("GET", path, undefined, `https://127.0.0.1:${this.port}`);
  }

  stop(signal: NodeJS.Signals = "SIGKILL") {
    return stop(this.process, signal);
  }

  rawLog() {
    return readFileSync(this.plane.file(`${this.name}.log`), "utf8");
  }

  entries() {
    return (this.rawLog().match(/.*\n/g) ?? []).map((line) => JSON.parse(line));
  }

  /** The messages, a line each. */
  log() {
    return this.entries()
      .map(({ msg }) => `${msg}\n`)
      .join("");
  }

  /** What the metrics say of each watch. */
  async watches() {
    const { text } = await this.get("/metrics");
    const watches = new Map();
    for (const [, measure, version, resource, value] of text.matchAll(WATCH_METRIC)) {
      const path = `/${version === "v1" ? "api" : "apis"}/${version}/${resource}`;
      watches.set(path, { ...watches.get(path), path, [measure]: Number(value) });
    }
    return [...watches.values()];
  }

  /** Resolves once the operator has heard of all that the API server holds. Only then is a verdict certain. */
  async caughtUp() {
    await eventually(async () => {
      const watches = await this.watches();
      assert.notEqual(watches.length, 0);
      for (const { path, objects, version, synced } of watches) {
        const { status, text } = await this.plane.call("GET", path);
        const items = status === 404 ? [] : JSON.parse(text).items;
        const newest = Math.max(0, ...items.map(({ metadata }) => Number(metadata.resourceVersion)));
        const isCurrent = version >= newest;
        assert.deepEqual(
          { path, objects, synced, isCurrent },
          { path, objects: items.length, synced: 1, isCurrent: true },
        );
      }
    });
  }

  /**
   * Resolves once the operator has neither written nor tried to for a while. That must be longer than its own pauses:
   * it spaces status writes up to 4 s apart, and waits up to 5 s before it tries a stale write again.
   */
  async quiet(milliseconds = 6500) {
    let [seen, since] = ["", 0];
    await eventually(() => {
      if (this.log() !== seen || since === 0) [seen, since] = [this.log(), Date.now()];
      assert(Date.now() - since > milliseconds, seen.slice(-2000));
    }, 180_000);
  }
}

const RBAC = "rbac.authorization.k8s.io";

/** Lets a user make any write but `update`, so that only the engine's access checks tell users apart. */
export function writerRights(user) {
  return grant(user, "writer", [
    { apiGroups: ["*"], resources: ["*"], verbs: ["get", "list", "create", "patch", "delete"] },
  ]);
}

/** A role and its binding: cluster-wide, or in one namespace and not propagated from it. */
export function grant(user, purpose, rules, namespaceName?) {
  const kind = namespaceName ? "Role" : "ClusterRole";
  const name = `test-${purpose}-${user.replaceAll(":", "-")}`;
  const metadata = { name, namespace: namespaceName, annotations: { "propagate.hnc.x-k8s.io/none": "true" } };
  return [
    { apiVersion: `${RBAC}/v1`, kind, metadata, rules },
    {
      apiVersion: `${RBAC}/v1`,
      kind: `${kind}Binding`,
      metadata,
      roleRef: { apiGroup: RBAC, kind, name },
      subjects: [{ kind: "User", name: user }],
    },
  ];
}

export function adminRights(user, namespaceName) {
  return grant(
    user,
    "admin",
    [{ apiGroups: ["hnc.x-k8s.io"], resources: ["hierarchyconfigurations"], verbs: ["update"] }],
    namespaceName,
  );
}
