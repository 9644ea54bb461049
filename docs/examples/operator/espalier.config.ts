import type { EngineOptions } from "espalier";
import { standardPacks } from "espalier/rules";

// `espalier serve` and `espalier check` both import this, so CI and the cluster run the same rules.
export default {
  packs: standardPacks({ excludedNamespaces: ["kube-system", "kube-public", "kube-node-lease", "espalier"] }),
  trustedUsers: ["system:serviceaccount:espalier:controller"],
} satisfies EngineOptions;
