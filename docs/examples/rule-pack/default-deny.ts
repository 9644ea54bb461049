import { definePack, type Pack } from "espalier";

const NETWORK_POLICY = { apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy" };

export const defaultDeny: Pack = definePack({
  name: "default-deny",
  owns: [NETWORK_POLICY],
  plan({ namespace, keep }) {
    if (!namespace.isWithin("prod")) return;
    const spec = { podSelector: {}, policyTypes: ["Ingress"] };
    keep({ ...NETWORK_POLICY, metadata: { name: "default-deny" }, spec });
  },
});
