import {
  type Cluster,
  defineRule,
  derive,
  describeObject,
  type KubeObject,
  type Namespace,
  type NamespacePlanContext,
  type RuleContext,
  targetOf,
  valueAt,
} from "@espalier/core";
import { itemsOf, quote, textOf, toPointer } from "@espalier/core/helpers";
import * as z from "zod";
import { digestOf } from "../../digest.ts";
import { CONFIG, CONFIG_NAME } from "../../hnc.ts";
import { book, bookedByOthers } from "../bookings.ts";
import { INGRESS_KIND } from "../kinds.ts";
import { includes, membershipsOf, TENANT } from "../membership.ts";
import { type Chosen, defineSetting, type Restriction } from "../setting.ts";
import { allTenants } from "../tenants.ts";

type Scope = "Namespace" | "Tenant" | "Cluster";

const AMONG = { Namespace: "its namespace", Tenant: "the tenant", Cluster: "all tenants" };

const setting = defineSetting<Scope>({
  tenantFields: [["spec", "ingressOptions", "hostnameCollisionScope"]],
  schema: z
    .enum(["Disabled", "Namespace", "Tenant", "Cluster"])
    .transform((scope) => (scope === "Disabled" ? undefined : scope)),
  whenMalformed: "Cluster",
  describe: (scope) => `a host and path may be used once in ${AMONG[scope]}`,
});

export const needsIngresses: (cluster: Cluster) => boolean = derive(
  (cluster) => cluster.isSynced(TENANT) && setting.maySomeTenantHave(cluster),
);

/** Unlike `needsIngresses`, this does not make its reader depend on every Tenant. */
function mayHaveScope(cluster: Cluster): boolean {
  return cluster.isWatched(INGRESS_KIND) || !cluster.isSynced(TENANT);
}

interface Route {
  /** The host and the path, as they are written. */
  readonly key: string;
  readonly steps: readonly (string | number)[];
}

function routesOf({ spec }: KubeObject): Route[] {
  return itemsOf(spec?.rules).flatMap((rule, i) =>
    itemsOf(valueAt(rule, ["http", "paths"])).map((path) => ({
      key: textOf(valueAt(rule, ["host"])) + textOf(valueAt(path, ["path"])),
      steps: ["spec", "rules", i, "host"],
    })),
  );
}

/** Each route alone and with its namespace, so that no scope has to look through the users of another. */
function routeKeys(ingress: KubeObject): string[] {
  return [...new Set(routesOf(ingress).flatMap(({ key }) => [key, `${ingress.metadata.namespace} ${key}`]))];
}

function keyWithin(scope: Scope, namespace: Namespace, key: string): string {
  return scope === "Namespace" ? `${namespace.name} ${key}` : key;
}

/** An Ingress may be heard of before its namespace is, and would then seem to belong to no tenant. */
function isUsedInUnknownNamespace({ key }: Route, cluster: Cluster): boolean {
  const users = cluster.find<KubeObject>(routeKeys, INGRESS_KIND, key);
  return users.some(({ metadata }) => !cluster.namespace(metadata.namespace ?? ""));
}

/** What is wrong with a route, if another Ingress in some tenant's scope has it. */
function collisionOf(
  { key }: Route,
  ingress: KubeObject,
  namespace: Namespace,
  scopes: readonly Chosen<Scope>[],
  describeRival: (rival: KubeObject) => string,
): string | undefined {
  const { cluster } = namespace;
  const isOther = ({ metadata }: KubeObject) =>
    metadata.name !== ingress.metadata.name || metadata.namespace !== namespace.name;
  const tenantsAt = ({ metadata }: KubeObject) => {
    const home = cluster.namespace(metadata.namespace ?? "");
    return home ? membershipsOf(home) : [];
  };
  for (const { tenant, value: scope, summary } of scopes) {
    const users = cluster.find<KubeObject>(routeKeys, INGRESS_KIND, keyWithin(scope, namespace, key)).filter(isOther);
    const own = users.find((user) => includes(tenantsAt(user), tenant));
    const isTakenElsewhere = scope === "Cluster" && users.some((user) => tenantsAt(user).length > 0);
    // What other tenants run is none of this one's business.
    const rival = own ? describeRival(own) : isTakenElsewhere && "an Ingress of another tenant";
    if (rival) return `${quote(key)} is also used by ${rival}, and for tenant ${quote(tenant)} ${summary}`;
  }
  return undefined;
}

/** The first by name, so that all replicas choose the same. */
const firstWithClusterScope = derive((cluster) => {
  const names = allTenants(cluster).map(({ object }) => object.metadata.name);
  return names.find((name) => setting.of(cluster, name)?.value === "Cluster");
});

/** Where a scope's routes are booked. All the tenants whose scope is the cluster need one place. */
function holderFor({ tenant, value: scope }: Chosen<Scope>, cluster: Cluster): KubeObject | undefined {
  if (scope !== "Cluster") return cluster.get(TENANT, tenant);
  return cluster.get(CONFIG, CONFIG_NAME) ?? cluster.get(TENANT, firstWithClusterScope(cluster) ?? tenant);
}

/** Keeps the routes from the writes that race with this one. */
function bookRoutes(routes: readonly Route[], scopes: readonly Chosen<Scope>[], context: RuleContext): void {
  const { namespace, cluster, deny } = context;
  const byHolder = new Map(scopes.map((scope) => [holderFor(scope, cluster), scope]));
  for (const [holder, { tenant, value: scope, summary }] of byHolder) {
    const booked = holder && bookedByOthers(holder, [INGRESS_KIND], context);
    if (!booked) return;
    const digestFor = ({ key }: Route) => digestOf(keyWithin(scope, namespace, key));
    const taken = routes.find((route) => booked.has(digestFor(route)));
    if (taken)
      deny(`another Ingress is taking ${quote(taken.key)}, and for tenant ${quote(tenant)} ${summary}`, taken.steps);
    else book(holder, routes.map(digestFor), context);
  }
}

/** A tenant's namespaces may have different users, so the other Ingress is named only to someone who could look it up. */
function asKnownTo({ object, can }: RuleContext, rival: KubeObject): string {
  const { namespace } = rival.metadata;
  const check = { verb: "list", group: "networking.k8s.io", resource: "ingresses", namespace };
  const isKnown = namespace === object.metadata.namespace || can(check);
  return isKnown ? describeObject(rival) : "an Ingress in another of the tenant's namespaces";
}

const rule = defineRule({
  id: "tenancy/hostname-collision",
  description: "No two Ingresses within a tenant's collision scope have the same host and path",
  help: "Choose another host or path, or delete the other Ingress first.",
  match: { kinds: [INGRESS_KIND] },
  validate(context) {
    const { object, oldObject, cluster, trusted, auditing, deny } = context;
    const old = new Set(oldObject && routesOf(oldObject).map(({ key }) => key));
    const added = routesOf(object).filter(({ key }) => !old.has(key));
    if (added.length === 0 || !mayHaveScope(cluster)) return;
    const scopes = setting.at(context.namespace);
    let collides = false;
    for (const route of added) {
      const collision = collisionOf(route, object, context.namespace, scopes, (rival) => asKnownTo(context, rival));
      if (collision) deny(collision, route.steps);
      collides ||= collision !== undefined;
    }
    if (collides || trusted || auditing || scopes.length === 0) return;
    if (added.some((route) => isUsedInUnknownNamespace(route, cluster)))
      return deny("the verdict depends on a namespace that is not known yet; try again shortly", undefined, 503);
    bookRoutes(added, scopes, context);
  },
});

export const HOSTNAME_COLLISION: Restriction = { setting, rule };

/** A scope may be set or widened, and a move may bring two Ingresses into one. */
export function reportCollisions({ cluster, namespace, report }: NamespacePlanContext): void {
  const scopes = mayHaveScope(cluster) ? setting.at(namespace) : [];
  if (scopes.length === 0) return;
  for (const ingress of cluster.objects(INGRESS_KIND).inNamespace(namespace.name).values()) {
    for (const route of routesOf(ingress)) {
      const message = collisionOf(route, ingress, namespace, scopes, describeObject);
      if (message)
        report({ target: targetOf(ingress), reason: "HostnameCollision", message, path: toPointer(route.steps) });
    }
  }
}
