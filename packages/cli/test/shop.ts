import { deployment, namespace, object, tenant } from "espalier/testkit";

export const GOOD = "registry.example.com/web:1";
export const BAD = "images.example.net/web:1";
export const REGISTRY = "tenancy/container-registry";

export const shopTenant = (...allowed) => tenant("shop", { containerRegistries: { allowed } });
export const SHOP = [shopTenant("registry.example.com"), namespace("shop", { tenant: "shop" }), namespace("default")];

export const running = (ref, image) => deployment(ref, { containers: [{ name: "main", image }] });

export const flux = (name, spec) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", `flux-system/${name}`, {
    spec: { sourceRef: { kind: "GitRepository", name: "flux-system" }, ...spec },
  });

export const argo = (source, spec = {}) =>
  object("argoproj.io/v1alpha1", "Application", "argocd/web", {
    spec: {
      source: { repoURL: "https://git.example.com/shop", ...source },
      destination: { namespace: "shop" },
      ...spec,
    },
  });
