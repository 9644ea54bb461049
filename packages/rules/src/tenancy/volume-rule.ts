import { defineRule, type Kind, type Rule } from "@espalier/core";
import { quote, textOf } from "@espalier/core/helpers";
import { includes, membershipsOf, TENANT, TENANT_LABEL } from "./membership.ts";

// Capsule labels a volume with the tenant that has used it, and keeps other tenants' claims off it. It does that only in
// the namespaces that name a tenant themselves, so a subnamespace would be a way round.

export const VOLUME: Kind = { apiVersion: "v1", kind: "PersistentVolume" };

/** Kubernetes' binder names the volume in every claim, once it has bound the two. That must not wait for the host. */
const BINDERS = ["system:serviceaccount:kube-system:persistent-volume-binder", "system:kube-controller-manager"];

const NAMES_A_VOLUME = [
  "has(object.spec.volumeName)",
  "(oldObject == null || !has(oldObject.spec.volumeName))",
  `(oldObject == null || !(request.userInfo.username in ${JSON.stringify(BINDERS)}))`,
].join(" && ");

export const volumeRule: Rule = defineRule({
  id: "tenancy/volume",
  description: "A claim names no volume that is labelled for a tenant other than its namespace's",
  help: "Leave volumeName out, or have the volume labelled for one of this namespace's tenants.",
  match: { kinds: ["PersistentVolumeClaim"] },
  sentOnly: { webhook: "named-volumes", condition: NAMES_A_VOLUME },
  validate(context) {
    const { object, oldObject, userInfo, cluster, deny } = context;
    const name = textOf(object.spec?.volumeName);
    if (name === "" || name === oldObject?.spec?.volumeName) return;
    if (oldObject && BINDERS.includes(userInfo.username ?? "")) return;
    // Volumes are watched only while there is a Tenant.
    if (cluster.objects(TENANT).size === 0) return;
    const tenant = cluster.get(VOLUME, name)?.metadata.labels?.[TENANT_LABEL];
    if (!tenant || includes(membershipsOf(context.namespace), tenant)) return;
    deny(`volume ${quote(name)} belongs to another tenant`, "/spec/volumeName");
  },
});
