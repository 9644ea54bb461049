import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const HOW_TO_GET = `These tests run a real API server. Install its programs and name their folder:
  micromamba create -y -p .tools -c conda-forge kubernetes-server kubernetes-client etcd kubernetes-helm kustomize
  export KUBEBUILDER_ASSETS="$PWD/.tools/bin"`;

export function tool(name) {
  const folder = process.env.KUBEBUILDER_ASSETS;
  if (!folder) throw new Error(`KUBEBUILDER_ASSETS is not set. ${HOW_TO_GET}`);
  if (!existsSync(join(folder, name))) throw new Error(`${folder} has no ${name}. ${HOW_TO_GET}`);
  return join(folder, name);
}

/** What `check` gives, once it no longer throws. The benchmarks use this file too, so it needs no test runner. */
export async function eventually(check, timeout = 60_000) {
  for (const deadline = Date.now() + timeout; ; await sleep(200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export function resourceOf(kind: string) {
  const singular = kind.toLowerCase();
  if (singular.endsWith("cy")) return `${singular.slice(0, -1)}ies`;
  return singular.endsWith("s") ? `${singular}es` : `${singular}s`;
}

/** Name the resource if it is not the kind's regular plural. */
export function collectionOf({ apiVersion, kind, metadata }, resource = resourceOf(kind)) {
  const group = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
  const within = metadata.namespace ? `/namespaces/${metadata.namespace}` : "";
  return `${group}${within}/${resource}`;
}

export function pathOf(object, subresource = "") {
  return [collectionOf(object), object.metadata.name, subresource].filter(Boolean).join("/");
}

export interface ApiRequest {
  method: string;
  /** With its query, if any. */
  path: string;
  /** Sent as JSON. That of a DELETE is its options. */
  body?: unknown;
  /** Left unset, JSON, or a merge patch for a PATCH. */
  contentType?: string;
  /** Whom to impersonate. Left unset, the request is the cluster admin's. */
  user?: string;
}

/** Everything here is on loopback, so no process has a use for a proxy. */
function environmentWithoutProxies() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)));
}

const CONTROLLERS = [
  "namespace",
  "serviceaccount",
  "garbagecollector",
  "clusterrole-aggregation",
  "deployment",
  "root-ca-cert-publisher",
  "resourcequota",
];

/** Works through the items with 16 clients. */
export async function inParallel(items, work) {
  const queue = items.values();
  const client = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: 16 }, client));
}

// Each test file draws from a range of its own, below the ports that the system hands to outgoing connections.
let nextPort = 20_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 10) * 1000;

export async function freePort() {
  for (;;) {
    const port = nextPort++;
    const server = createServer().listen(port, "127.0.0.1");
    const isFree = await once(server, "listening").then(
      () => true,
      () => false,
    );
    await new Promise((closed) => server.close(closed));
    if (isFree) return port;
  }
}

export async function stop(child: ChildProcess | undefined, signal: NodeJS.Signals = "SIGKILL") {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

/** etcd, kube-apiserver and kube-controller-manager on loopback, and kubectl to drive them. */
export class ControlPlane {
  folder = "";
  url = "";
  /** That of the host's service account, once it is installed. */
  hostToken = "";
  #children: ChildProcess[] = [];
  #agent: Agent | undefined;
  #apiServer: ChildProcess | undefined;
  #apiServerArguments: string[] = [];
  #controllerManager: ChildProcess | undefined;
  #controllers = CONTROLLERS;

  /** `controllers` are run as well as the usual ones, among which none makes pods. */
  static async start({ controllers = [] as string[] } = {}) {
    const plane = new ControlPlane();
    plane.#controllers = [...CONTROLLERS, ...controllers];
    try {
      await plane.#start();
    } catch (error) {
      await plane.stop();
      throw error;
    }
    return plane;
  }

  file(name) {
    return join(this.folder, name);
  }

  /** Writes `NAME.crt` and `NAME.key`. */
  newCertificate(name) {
    const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout ${name}.key -out ${name}.crt`;
    const subject = `-subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
    execFileSync("openssl", `${request} ${subject}`.split(" "), { cwd: this.folder, stdio: "pipe" });
  }

  certificate() {
    return { cert: readFileSync(this.file("tls.crt"), "utf8"), key: readFileSync(this.file("tls.key"), "utf8") };
  }

  async #start() {
    tool("etcd");
    this.folder = mkdtempSync(join(tmpdir(), "espalier-"));
    this.newCertificate("tls");
    writeFileSync(this.file("tokens.csv"), 'admin-token,admin,admin,"system:masters"\n');

    const [client, peer] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
    const port = await freePort();
    this.url = `https://127.0.0.1:${port}`;
    this.kubeconfig("admin", "admin-token");
    this.spawn("etcd", tool("etcd"), [
      "--data-dir=etcd",
      `--listen-client-urls=${client}`,
      `--advertise-client-urls=${client}`,
      `--listen-peer-urls=${peer}`,
      `--initial-advertise-peer-urls=${peer}`,
      `--initial-cluster=default=${peer}`,
    ]);
    this.#apiServerArguments = [
      `--etcd-servers=${client}`,
      "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1",
      `--secure-port=${port}`,
      "--endpoint-reconciler-type=none",
      "--service-cluster-ip-range=10.0.0.0/24",
      "--tls-cert-file=tls.crt",
      "--tls-private-key-file=tls.key",
      "--token-auth-file=tokens.csv",
      "--authorization-mode=RBAC",
      `--service-account-issuer=${this.url}`,
      "--service-account-key-file=tls.key",
      "--service-account-signing-key-file=tls.key",
    ];
    await this.restartApiServer();
    await this.restartControllerManager();
    await eventually(() => this.must(["get", "serviceaccount", "default"]));
  }

  /** A new one knows every CRD at once, where a running one looks for them twice a minute. */
  async restartControllerManager() {
    await stop(this.#controllerManager);
    this.#controllerManager = this.spawn("controller-manager", tool("kube-controller-manager"), [
      `--kubeconfig=${this.file("admin.kubeconfig")}`,
      "--secure-port=0",
      "--leader-elect=false",
      "--kube-api-qps=500",
      "--kube-api-burst=500",
      "--use-service-account-credentials",
      `--controllers=${this.#controllers.join(",")}`,
    ]);
  }

  async restartApiServer() {
    await stop(this.#apiServer);
    this.#agent?.destroy();
    this.#apiServer = this.spawn("apiserver", tool("kube-apiserver"), this.#apiServerArguments);
    await eventually(() => this.must(["get", "--raw", "/readyz"]));
  }

  spawn(name, command, args, env = {}) {
    const log = openSync(this.file(`${name}.log`), "a");
    const child = spawn(command, args, {
      cwd: this.folder,
      stdio: ["ignore", log, log],
      env: { ...environmentWithoutProxies(), ...env },
    });
    this.#children.push(child);
    return child;
  }

  kubeconfig(user, token, server = this.url) {
    const config = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name: "test", cluster: { server, "certificate-authority": this.file("tls.crt") } }],
      users: [{ name: user, user: { token } }],
      contexts: [{ name: "test", context: { cluster: "test", user } }],
      "current-context": "test",
    };
    writeFileSync(this.file(`${user}.kubeconfig`), JSON.stringify(config));
    return this.file(`${user}.kubeconfig`);
  }

  /** Runs kubectl as the cluster admin. The input is text, an object or a list of objects. */
  kubectl(args, input?): Promise<{ ok: boolean; stdout: string; stderr: string }> {
    const all = [`--kubeconfig=${this.file("admin.kubeconfig")}`, `--cache-dir=${this.file("cache")}`, ...args];
    return new Promise((resolve) => {
      const options = { maxBuffer: 2 ** 28, env: environmentWithoutProxies() };
      const child = execFile(tool("kubectl"), all, options, (error, stdout, stderr) =>
        resolve({ ok: !error, stdout, stderr }),
      );
      const body = Array.isArray(input) ? { apiVersion: "v1", kind: "List", items: input } : input;
      child.stdin?.on("error", () => {}).end(typeof body === "object" ? JSON.stringify(body) : body);
    });
  }

  async must(args, input?) {
    const { ok, stdout, stderr } = await this.kubectl(args, input);
    if (!ok) throw new Error(`kubectl ${args.join(" ")}: ${stderr}`);
    return stdout;
  }

  /** Any request, to the API server or to another server that has its certificate. */
  async send({ method, path, body, contentType, user }: ApiRequest, server = this.url) {
    const payload = JSON.stringify(body) ?? "";
    const headers = {
      authorization: "Bearer admin-token",
      "content-type": contentType ?? (method === "PATCH" ? "application/merge-patch+json" : "application/json"),
      // Node does not work this out for a DELETE.
      ...(payload && { "content-length": Buffer.byteLength(payload) }),
      ...(user && { "impersonate-user": user }),
    };
    this.#agent ??= new Agent({ keepAlive: true, timeout: 3000, ca: this.certificate().cert });
    const sent = request(server + path, {
      method,
      headers,
      agent: server === this.url && this.#agent,
      ca: this.#agent.options.ca,
    });
    const [response] = await once(sent.end(payload), "response");
    return { status: response.statusCode, text: await text(response), warnings: response.headers.warning ?? "" };
  }

  /** A request as the cluster admin. */
  async call(method, path, body?, server = this.url) {
    const { status, text } = await this.send({ method, path, body }, server);
    return { status, text };
  }

  /** Creates one object without kubectl, which is far quicker. */
  post(object, query = "") {
    return this.call("POST", collectionOf(object) + query, object);
  }

  /** `method` is PUT, PATCH or DELETE. */
  write(method, object, query = "", body = object) {
    return this.call(method, pathOf(object) + query, method === "DELETE" ? undefined : body);
  }

  /** Creates them all, 16 at a time. A write that the host cannot judge yet is tried again. */
  postAll(objects) {
    return inParallel(objects, (object) =>
      eventually(async () => {
        const { status, text } = await this.post(object);
        if (status !== 201) throw new Error(text);
      }),
    );
  }

  async read(path) {
    return JSON.parse((await this.call("GET", path)).text);
  }

  create(objects, ...flags) {
    return this.kubectl(["create", "-f", "-", ...flags], objects);
  }

  async apply(objects) {
    await this.must(["apply", "-f", "-"], objects);
  }

  /** `ref` is `name` or `namespace/name`. */
  async get(resource, ref) {
    const [name, namespace = "default"] = ref.split("/").reverse();
    const found = await this.must(["get", resource, name, "-n", namespace, "-o", "json", "--ignore-not-found"]);
    return found ? JSON.parse(found) : undefined;
  }

  async list(resources) {
    return JSON.parse(await this.must(["get", resources, "-A", "-o", "json"])).items;
  }

  async stop() {
    this.#agent?.destroy();
    await Promise.all(this.#children.map((child) => stop(child)));
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }
}
