import { once } from "node:events";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { object } from "espalier/testkit";
import { type ControlPlane, freePort } from "./control-plane.ts";

const TENANT_LABEL = "capsule.clastix.io/tenant";
const MANAGED_BY = "projectcapsule.dev/managed-by";
const RBAC = "rbac.authorization.k8s.io";
export const BINDING = "capsule:managed:77422ee966c1485b";

/**
 * A stand-in for the three things of Capsule's that meet ours, as its source describes them: it generates an owner's
 * binding in each of a tenant's own namespaces, stamps whatever is written there, and guards what it generated.
 */
export class CapsuleStandIn {
  /** How often it has had to make or mend a binding, and has refused a write. */
  writes = 0;
  refusals = 0;
  #plane: ControlPlane;
  #server;
  #tenantOf = new Map<string, string>();
  #loop: Promise<void>;
  #isStopped = false;

  static async start(plane: ControlPlane) {
    const capsule = new CapsuleStandIn();
    capsule.#plane = plane;
    const port = await freePort();
    const { cert, key } = plane.certificate();
    capsule.#server = createServer({ cert, key }, async (request, response) => {
      const review = await json(request);
      const answer = request.url.startsWith("/stamp") ? capsule.#stamp(review.request) : capsule.#guard(review.request);
      response.setHeader("content-type", "application/json");
      response.end(
        JSON.stringify({
          apiVersion: review.apiVersion,
          kind: review.kind,
          response: { uid: review.request.uid, ...answer },
        }),
      );
    }).listen(port, "127.0.0.1");
    await once(capsule.#server, "listening");

    const webhook = (name, selectors) => ({
      name: `${name}.capsule.example.com`,
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { url: `https://127.0.0.1:${port}/${name}`, caBundle: btoa(`${cert}`) },
      rules: [
        {
          apiGroups: ["*"],
          apiVersions: ["*"],
          resources: ["*"],
          operations: ["CREATE", "UPDATE"],
          scope: "Namespaced",
        },
      ],
      ...selectors,
    });
    const having = (key) => ({ matchExpressions: [{ key, operator: "Exists" }] });
    const configuration = (kind, one) =>
      object("admissionregistration.k8s.io/v1", kind, "capsule", { webhooks: [one] });
    await plane.apply([
      configuration("MutatingWebhookConfiguration", webhook("stamp", { namespaceSelector: having(TENANT_LABEL) })),
      configuration("ValidatingWebhookConfiguration", webhook("guard", { objectSelector: having(MANAGED_BY) })),
    ]);
    capsule.#loop = capsule.#keepGenerating();
    return capsule;
  }

  async stop() {
    this.#isStopped = true;
    await this.#loop;
    this.#server.close();
  }

  #stamp({ object: written, namespace }) {
    const tenant = this.#tenantOf.get(namespace) ?? "";
    const value = {
      ...written.metadata.labels,
      "projectcapsule.dev/tenant": tenant,
      "capsule.clastix.io/managed-by": tenant,
    };
    return {
      allowed: true,
      patchType: "JSONPatch",
      patch: btoa(JSON.stringify([{ op: "add", path: "/metadata/labels", value }])),
    };
  }

  #guard({ userInfo, dryRun }) {
    const allowed = userInfo.groups.includes("system:masters");
    if (!allowed && !dryRun) this.refusals++;
    return { allowed, status: { code: 403, message: "only Capsule's administrators may write this" } };
  }

  async #keepGenerating() {
    for (; !this.#isStopped; await sleep(300)) {
      const list = async (path) => JSON.parse((await this.#plane.call("GET", path)).text).items;
      const tenants = await list("/apis/capsule.clastix.io/v1beta2/tenants");
      const bindings = await list(`/apis/${RBAC}/v1/rolebindings`);
      for (const { metadata } of await list(`/api/v1/namespaces?labelSelector=${TENANT_LABEL}`)) {
        const tenant = tenants.find((each) => each.metadata.name === metadata.labels[TENANT_LABEL]);
        this.#tenantOf.set(metadata.name, tenant.metadata.name);
        const held = bindings.find(
          (each) => each.metadata.namespace === metadata.name && each.metadata.name === BINDING,
        );
        if (held?.metadata.labels?.[MANAGED_BY] === "controller") continue;
        this.writes++;
        await this.#plane.kubectl(["apply", "-f", "-"], bindingFor(tenant, metadata.name));
      }
    }
  }
}

function bindingFor({ apiVersion, kind, metadata: { name, uid }, spec }, namespace) {
  const labels = {
    "projectcapsule.dev/tenant": name,
    [MANAGED_BY]: "controller",
    "capsule.clastix.io/role-binding": "77422ee966c1485b",
  };
  return {
    apiVersion: `${RBAC}/v1`,
    kind: "RoleBinding",
    metadata: {
      name: BINDING,
      namespace,
      labels,
      ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
    },
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "admin" },
    subjects: spec.owners.map((owner) => ({ apiGroup: RBAC, ...owner })),
  };
}
