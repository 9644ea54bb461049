import type { Engine, Fields } from "@espalier/core";
import { crds, nativeInstallation, tenantCrd, webhooksOf } from "@espalier/rules";
import { Document, isMap, isSeq } from "yaml";
import type { InstallationOptions } from "./options.ts";
import { hostRights, USER_ROLES } from "./roles.ts";
import { webhookConfiguration } from "./webhooks.ts";
import { certManagerObjects, workload } from "./workload.ts";

function toYaml(object: Fields): string {
  // Version 1.1 quotes `no`, `on` and their like, which kubectl would read as booleans.
  const document = new Document(object, { version: "1.1", aliasDuplicateObjects: false });
  const rules = document.get("rules");
  for (const rule of isSeq(rules) ? rules.items.filter(isMap) : []) {
    // Any sort of line break would end the comment.
    rule.commentBefore = ` ${String(rule.get("reason")).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")}`;
    rule.delete("reason");
  }
  return document.toString({ lineWidth: 0 });
}

/** A whole installation for this engine, as YAML. The webhooks come last, since they refuse until the host is up. */
export function installationManifests(engine: Engine, options: InstallationOptions): string {
  // A policy would refuse what a host in the shadow only warns of.
  const native = options.webhookOnly || options.shadow ? undefined : nativeInstallation(engine, options.namespace);
  const webhooks = native?.webhooks ?? webhooksOf(engine);
  const exempt = [...new Set([...engine.exemptNamespaces, options.namespace])];
  const objects: Fields[] = [
    ...crds,
    ...(options.tenantCrd ? [tenantCrd] : []),
    { apiVersion: "v1", kind: "Namespace", metadata: { name: options.namespace, labels: native?.namespaceLabels } },
    ...hostRights(engine, options, native?.permissions),
    ...USER_ROLES,
    ...(options.ca === "cert-manager" ? certManagerObjects(options) : []),
    ...(options.image ? workload(options.image, options) : []),
    ...(native?.objects ?? []),
    webhookConfiguration("mutating", webhooks, exempt, options),
    webhookConfiguration("validating", webhooks, exempt, options),
  ];
  return objects.map(toYaml).join("---\n");
}
