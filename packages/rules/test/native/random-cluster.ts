import { hierarchy, object, priorityClass, tenant } from "espalier/testkit";
import { randomFrom } from "../../../core/test/simulation/world.ts";

// Seeded tenants and writes. Each write is one that a real API server takes, restrictions aside.

const PRIORITIES = ["gold", "silver", "batch-1", "normal"];
const RUNTIMES = ["kata", "runc"];
const STORAGE = ["fast", "slow", "standard"];
const INGRESS = ["inner", "edge"];
const IMAGES = [
  "a.test/app:1",
  "a.test/app",
  "b.test:5000/x/y:latest",
  "c.test/app@sha256:00",
  "nginx",
  "nginx:1",
  "auto",
  'we"ird\\/é',
  `${"long.".repeat(30)}test/app`,
];
const HOSTS = ["a.example.com", "b.example.com", "*.example.com", "other.test"];
const ADDRESSES = ["192.0.2.1", "192.0.2.17", "198.51.100.7", "10.200.0.255", "2001:db8::1"];
const RANGES = ["192.0.2.0/28", "192.0.2.0/24", "198.51.100.7/32", "10.128.0.0/9", "0.0.0.0/0"];
const POLICIES = ["Always", "IfNotPresent", "Never"];
const SERVICE_TYPES = ["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"];
const KEYS = ["team", "a.test/zone", "projectcapsule.dev/tenant"];
export const GATEWAY_API = "gateway.networking.k8s.io";

export function generator(seed) {
  const { below, oneIn, pick } = randomFrom(seed);
  const maybe = (value, odds = 2) => (oneIn(odds) ? value : undefined);
  const some = (items) => items.filter(() => oneIn(2));
  const several = (make, most = 3) => Array.from({ length: 1 + below(most) }, (_, i) => make(i));

  const allowlist = (names, patterns) => ({ allowed: maybe(some(names)), allowedRegex: maybe(pick(patterns), 3) });
  const ofClasses = (names, patterns) => ({
    ...allowlist([...names, "absent"], patterns),
    matchLabels: maybe({ tier: pick(["a", "b"]) }, 3),
    default: maybe(pick([...names, ...names, "absent"]), 4),
  });
  const matchers = (exact, patterns, more = () => ({})) =>
    several(
      () => ({ ...pick([{ exact: [pick(exact)] }, { exp: pick(patterns) }]), negate: maybe(true, 4), ...more() }),
      2,
    );
  const enforcements = [
    () => ({
      workloads: {
        registries: matchers(IMAGES, ["^a\\.test/", ":latest$"], () => ({ policy: maybe([pick(POLICIES)]) })),
        targets: maybe([pick(["pod/containers", "pod/initcontainers", "pod/volumes"])]),
      },
    }),
    () => ({ workloads: { schedulers: matchers(["default-scheduler", "mine"], ["^m"]) } }),
    () => ({ services: { types: [pick(SERVICE_TYPES), pick(SERVICE_TYPES)] } }),
    () => ({
      services: {
        nodePorts: {
          ports: [
            pick([
              { from: 30000, to: 30099 },
              { from: 30095, to: 31507 },
            ]),
          ],
        },
      },
    }),
    () => ({ action: "allow", services: { loadBalancers: { cidrs: [pick(RANGES)] } } }),
    () => ({ services: { externalNames: { hostnames: matchers(HOSTS, ["example"]) } } }),
    () => ({
      ingress: {
        hostnames: matchers(HOSTS, ["\\.com$"]),
        types: [pick(["Ingress", "HTTPRoute", "Gateway"]), "Ingress"],
      },
    }),
  ];
  const rule = () => ({
    namespaceSelector: maybe(
      { matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "NotIn", values: ["n1", "n4"] }] },
      5,
    ),
    enforce: { action: pick(["allow", "allow", "deny", "audit"]), ...pick(enforcements)() },
  });
  const rarely = (make) => (oneIn(3) ? make() : undefined);
  const tenantSpec = () => ({
    priorityClasses: rarely(() => ofClasses(PRIORITIES, ["^batch-", "l", "("])),
    runtimeClasses: rarely(() => ofClasses(RUNTIMES, ["^k"])),
    storageClasses: rarely(() => ofClasses(STORAGE, ["^s"])),
    containerRegistries: rarely(() => allowlist(["a.test", "b.test:5000", "c.test"], ["\\.test$", "(?i)^A"])),
    imagePullPolicies: maybe(some(POLICIES), 5),
    deviceClasses: rarely(() => allowlist(["gpu", "nic"], ["^g"])),
    gatewayOptions: rarely(() => ({ allowedClasses: allowlist(INGRESS, ["^e"]) })),
    ingressOptions: {
      allowedClasses: rarely(() => ofClasses(INGRESS, ["^e"])),
      allowedHostnames: maybe(allowlist(HOSTS, ["\\.example\\.com$"]), 4),
      allowWildcardHostnames: maybe(oneIn(2)),
    },
    serviceOptions: {
      allowedServices: rarely(() => ({ nodePort: oneIn(2), loadBalancer: oneIn(2), externalName: oneIn(2) })),
      externalIPs: rarely(() => ({ allowed: some(RANGES) })),
      forbiddenLabels: rarely(() => ({ denied: some(KEYS), deniedRegex: maybe("[.]") })),
      forbiddenAnnotations: rarely(() => ({ denied: some(KEYS) })),
      additionalMetadata: rarely(() => ({ labels: { "a.test/zone": "x" }, annotations: { team: "" } })),
    },
    rules: maybe(several(rule, 4)),
  });

  /** Trees of three namespaces. Some have nested tenants, some a tenant that does not exist, and some none. */
  function cluster(trees) {
    const names = Array.from({ length: 3 * trees }, (_, i) => `n${i}`);
    const paths = Array.from({ length: trees }, (_, i) => names.slice(3 * i, 3 * i + 3).join("/"));
    const members = names.filter((_, i) => (i % 3 === 0 ? !oneIn(10) : oneIn(3)));
    const labels = () => ({ labels: { tier: pick(["a", "b"]) } });
    const flagged = (key, isDefault) => ({ ...labels(), annotations: isDefault ? { [key]: "true" } : undefined });
    const [hasPriority, hasStorage, hasIngress] = [seed % 2 === 1, seed % 3 !== 0, seed % 4 === 1];
    const objects = [
      ...PRIORITIES.map((name, i) =>
        priorityClass(name, i, { ...labels(), globalDefault: hasPriority && name === "normal" }),
      ),
      ...RUNTIMES.map((name) => object("node.k8s.io/v1", "RuntimeClass", name, { ...labels(), handler: name })),
      ...STORAGE.map((name) =>
        object("storage.k8s.io/v1", "StorageClass", name, {
          ...flagged("storageclass.kubernetes.io/is-default-class", hasStorage && name === "standard"),
          provisioner: "a.test/disk",
        }),
      ),
      ...INGRESS.map((name) =>
        object("networking.k8s.io/v1", "IngressClass", name, {
          ...flagged("ingressclass.kubernetes.io/is-default-class", hasIngress && name === "edge"),
          spec: { controller: "a.test/ingress" },
        }),
      ),
      ...members.filter(() => !oneIn(12)).map((name) => tenant(`of-${name}`, tenantSpec())),
      ...hierarchy(paths, Object.fromEntries(members.map((name) => [name, `of-${name}`]))),
    ];
    return { names, objects: JSON.parse(JSON.stringify(objects)) };
  }

  const claim = (name) => ({
    metadata: { name, annotations: maybe({ "volume.beta.kubernetes.io/storage-class": pick(STORAGE) }, 6) },
    spec: {
      accessModes: ["ReadWriteOnce"],
      resources: { requests: { storage: "1Gi" } },
      storageClassName: maybe(pick([...STORAGE, "absent", ""])),
    },
  });
  const container = (stem) => (i) => ({
    name: `${stem}${i}`,
    image: oneIn(2) ? IMAGES[0] : pick(IMAGES),
    imagePullPolicy: pick(POLICIES),
  });
  const podSpec = (isTemplate, restartPolicy) => ({
    restartPolicy,
    containers: several(container("c"), 2),
    initContainers: maybe(several(container("i"), 1), 4),
    priorityClassName: oneIn(4) ? undefined : pick(isTemplate ? [...PRIORITIES, "absent", "batch-9"] : PRIORITIES),
    runtimeClassName: maybe(pick(RUNTIMES)),
    schedulerName: maybe("mine", 4),
    volumes: maybe(
      [
        { name: "v", ephemeral: { volumeClaimTemplate: claim(undefined) } },
        { name: "e", emptyDir: {} },
      ],
      5,
    ),
  });
  const labels = { app: "a" };
  const template = (restartPolicy = "Always") => ({ metadata: { labels }, spec: podSpec(true, restartPolicy) });
  const replicated = (more = {}) => ({ spec: { selector: { matchLabels: labels }, template: template(), ...more } });
  const keys = () => Object.fromEntries(some(KEYS).map((key) => [key, pick(["x", "", "of-n0"])]));
  const serviceSpec = (type) => ({
    type,
    externalName: type === "ExternalName" ? pick(["a.example.com", "other.test"]) : undefined,
    externalIPs: maybe([pick(ADDRESSES)], 3),
    ports: [
      { port: 80, nodePort: /Port|Bal/.test(type) ? maybe(pick([30000, 30099, 30100, 31507, 31508])) : undefined },
    ],
    ...(type === "LoadBalancer" && {
      loadBalancerIP: maybe(pick(ADDRESSES), 3),
      loadBalancerSourceRanges: maybe(some(RANGES)),
      allocateLoadBalancerNodePorts: oneIn(2),
    }),
  });
  const ingressClass = () =>
    pick([
      {},
      { spec: { ingressClassName: pick([...INGRESS, "absent"]) } },
      { annotations: { "kubernetes.io/ingress.class": pick(INGRESS) } },
    ]);
  const backend = { service: { name: "a", port: { number: 80 } } };
  const device = (i) => ({ name: `r${i}`, deviceClassName: pick(["gpu", "nic", "fpga"]) });
  const deviceRequest = (i) => ({
    name: `r${i}`,
    ...pick([{ exactly: { ...device(i), name: undefined } }, { firstAvailable: several(device, 2) }]),
  });

  const MAKERS = {
    "v1 Pod": () => ({ spec: podSpec(false) }),
    "v1 PodTemplate": () => ({ template: template() }),
    "v1 ReplicationController": () => ({ spec: { replicas: 0, template: template() } }),
    "apps/v1 Deployment": () => replicated({ replicas: 0 }),
    "apps/v1 ReplicaSet": () => replicated(),
    "apps/v1 DaemonSet": () => replicated(),
    "apps/v1 StatefulSet": () => replicated({ volumeClaimTemplates: maybe(several((i) => claim(`d${i}`), 2)) }),
    "batch/v1 Job": () => ({ spec: { template: template("Never") } }),
    "batch/v1 CronJob": () => ({
      spec: { schedule: "0 0 * * *", jobTemplate: { spec: { template: template("Never") } } },
    }),
    "v1 PersistentVolumeClaim": () =>
      (({ metadata, spec }) => ({ annotations: metadata.annotations, spec }))(claim("a")),
    "v1 Service": () => ({ labels: keys(), annotations: keys(), spec: serviceSpec(pick(SERVICE_TYPES)) }),
    "networking.k8s.io/v1 Ingress": () => {
      const { spec, annotations } = ingressClass();
      const rules = maybe(
        several(() => ({ host: oneIn(6) ? undefined : pick(HOSTS) }), 2),
        1.2,
      );
      return {
        annotations,
        spec: { ...spec, defaultBackend: backend, rules, tls: maybe([{ hosts: maybe([pick(HOSTS)]) }], 4) },
      };
    },
    [`${GATEWAY_API}/v1 Gateway`]: () => ({
      spec: {
        gatewayClassName: pick(INGRESS),
        listeners: maybe(several(() => ({ hostname: maybe(pick(HOSTS), 1.2) }))),
      },
    }),
    [`${GATEWAY_API}/v1 HTTPRoute`]: () => ({ spec: { hostnames: maybe(some(HOSTS), 1.2) } }),
    "resource.k8s.io/v1 ResourceClaim": () => ({ spec: { devices: { requests: several(deviceRequest, 2) } } }),
  };
  const KINDS = [
    ...Object.keys(MAKERS),
    "v1 Pod",
    "v1 Pod",
    "v1 Service",
    "v1 Service",
    "networking.k8s.io/v1 Ingress",
  ];

  /** `kind` is an `apiVersion` and a kind, with a space between them. */
  function written(ref, kind = pick(KINDS)) {
    return JSON.parse(JSON.stringify(object(...kind.split(" "), ref, MAKERS[kind]())));
  }

  /** Another object of that kind and name, or the same with only a new label. */
  function updated(old) {
    const { apiVersion, kind, metadata } = old;
    if (oneIn(3)) return { ...old, metadata: { ...metadata, labels: { ...metadata.labels, touched: "yes" } } };
    return written(`${metadata.namespace}/${metadata.name}`, `${apiVersion} ${kind}`);
  }

  return { cluster, written, updated, pick, oneIn };
}

/** What is wrong with the policies' answer, given the library's. A write that needs a default waits for the host. */
export function disagreement(decision, refusal) {
  const messages = decision.violations.map(({ message }) => message);
  if (refusal === undefined)
    return decision.allowed && decision.patch.length === 0 ? undefined : `admitted, but: ${messages}`;
  const lacksDefault = /cannot be filled in/.test(refusal) && (!decision.allowed || decision.patch.length > 0);
  return lacksDefault || messages.some((message) => refusal.includes(`${message} [`))
    ? undefined
    : `${refusal}, but: ${messages}`;
}
