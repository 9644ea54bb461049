import { createEngine, targetOf } from "espalier";
import { nativeInstallation, standardPacks } from "espalier/rules";
import { MemoryCluster, namespace } from "espalier/testkit";

export const INSTALLATION = nativeInstallation(createEngine({ packs: standardPacks(), objects: [] }), "espalier");
export const HOST_NAMESPACE = namespace("espalier", { labels: INSTALLATION.namespaceLabels });
export const POLICIES = INSTALLATION.objects.filter(({ kind }) => kind === "ValidatingAdmissionPolicy");

/** A settled cluster that has the policies. */
export function installed(objects, options = {}) {
  return new MemoryCluster({ objects: [HOST_NAMESPACE, ...INSTALLATION.objects, ...objects], ...options });
}

export const namespaceIn = (cluster, name) => cluster.get(targetOf(namespace(name)));
