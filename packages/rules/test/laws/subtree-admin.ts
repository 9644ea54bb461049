import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  object,
  secret,
  tenant,
} from "espalier/testkit";
import * as fc from "fast-check";

// One user is admin of the subtree `team`, of a root of their own, and of whatever they make. They own the tenant
// `gas`, but may not update it. These are all the writes that they, and the people around them, can try.

export const TENANT_LABEL = "capsule.clastix.io/tenant";
export const SUBNAMESPACE_OF = "hnc.x-k8s.io/subnamespace-of";
export const ORIGIN = "hnc.x-k8s.io/inherited-from";
export const THEIRS = ["team", "x", "y", "g", "q", "s", "t", "mine", "new"];
export const OUTSIDE = ["org", "other", "billing", "ledger"];

export const USER = {
  userInfo: { username: "developer" },
  can: ({ resource, namespace: name }) => resource === "hierarchyconfigurations" && THEIRS.includes(name),
};
export const ADMIN = { userInfo: { username: "cluster-admin" }, can: () => true };

const RBAC = "rbac.authorization.k8s.io";
const binding = (ref, name) =>
  object(`${RBAC}/v1`, "RoleBinding", ref, {
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "admin" },
    subjects: [{ kind: "User", name }],
  });

export function startingObjects(hasTenant) {
  return [
    clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor: "Remove" }]),
    tenant("oil"),
    tenant("gas", { owners: [{ kind: "User", name: "developer" }] }),
    ...hierarchy(["org/team/x", "org/team/y", "org/team/g/q", "org/other", "mine", "ledger"], {
      ...(hasTenant && { org: "oil" }),
      g: "gas",
      q: "gas",
    }),
    anchor("team/s"),
    anchor("s/t"),
    binding("org/grant", "developer"),
    secret("org/shared", { value: "first" }),
    binding("team/developers", "developer"),
    secret("other/private", { value: "private" }),
  ];
}

const { constantFrom: oneOf, record } = fc;
const theirs = oneOf(...THEIRS, "x", "y", "s", "t", "q");
const anywhere = oneOf(...THEIRS, "x", "y", "team", "org", "billing");
const target = record({
  kind: oneOf("Namespace", "HierarchyConfiguration", "SubnamespaceAnchor", "RoleBinding", "Secret"),
  home: theirs,
});

const WRITES = [
  [8, "move", { home: theirs, parent: anywhere }],
  [3, "makeRoot", { home: theirs }],
  [3, "cascade", { home: theirs, allowed: fc.boolean() }],
  [1, "override", { home: theirs, mode: oneOf("Ignore", "Remove", "Propagate") }],
  [3, "makeAnchor", { home: theirs, name: oneOf("new", "billing", "billing", "x", "y", "s") }],
  [2, "makeNamespace", { name: theirs, parent: fc.option(anywhere), labelled: fc.boolean() }],
  [8, "remove", { target }],
  [3, "setFinalizer", { target }],
  [3, "dropFinalizers", { target }],
  [2, "nestManagedFields", { target }],
  [3, "label", { home: theirs, value: oneOf(undefined, undefined, "gas"), by: oneOf("", "status", "finalize") }],
  [4, "annotate", { home: theirs, parent: oneOf(undefined, undefined, undefined, "x", "mine", "g") }],
  [1, "external", { home: theirs, manager: oneOf(undefined, "other") }],
  [2, "forgeOurKeys", { target, from: oneOf(...THEIRS, "other"), by: oneOf("", "status") }],
  [1, "anchorStatus", { home: theirs, status: oneOf(undefined, "Missing", "Ok") }],
  [1, "forgeCopy", { home: theirs }],
  [2, "foundBilling", {}],
  [2, "closeBilling", {}],
  [2, "changeSource", { kind: oneOf("RoleBinding", "Secret"), value: oneOf("second", "third") }],
  [2, "revoke", { kind: oneOf("RoleBinding", "Secret") }],
];

const write = fc.oneof(
  ...WRITES.map(([weight, verb, fields]) => ({ weight, arbitrary: record({ verb: fc.constant(verb), ...fields }) })),
);

/** A step of the controller or of a termination, picked by the number. */
const steps = (most) => fc.array(fc.nat(999), { maxLength: most, size: "max" });

/** The writes of a round are judged together. Then each is stored, with a few steps before it. */
export const sequences = record({
  hasTenant: fc.boolean(),
  rounds: fc.array(
    record({
      writes: fc.array(record({ write, before: fc.oneof(fc.constant([]), steps(4)) }), { minLength: 1, maxLength: 6 }),
      after: fc.oneof(steps(8), fc.constant("settle")),
    }),
    { minLength: 2, maxLength: 7 },
  ),
});

const withMetadata = (of, fields) => ({ ...of, metadata: { ...of.metadata, ...fields } });
const defined = (map) => Object.fromEntries(Object.entries(map).filter(([, value]) => value !== undefined));
const withKey = (of, field, key, value) =>
  withMetadata(of, { [field]: defined({ ...of.metadata[field], [key]: value }) });

const NESTED = JSON.parse(`${'{"f:a":'.repeat(210)}{}${"}".repeat(210)}`);

/** The request that a write comes to in the cluster as it now is, and who makes it. Nothing, if it has no object. */
export function requestFor(cluster, write) {
  const stored = {
    Namespace: (home) => cluster.get("Namespace", home),
    HierarchyConfiguration: (home) => cluster.get("HierarchyConfiguration", "hierarchy", home),
    SubnamespaceAnchor: (home) =>
      cluster.list("SubnamespaceAnchor").find(({ metadata }) => metadata.namespace === home),
    RoleBinding: (home) => cluster.get("RoleBinding", "grant", home),
    Secret: (home) => cluster.get("Secret", "shared", home),
  };
  const targeted = write.target && stored[write.target.kind](write.target.home);
  const create = (made, actor = USER) => ({ operation: "CREATE", object: made, actor });
  const remove = (held, actor = USER) => held && { operation: "DELETE", object: held, actor };
  const update = (held, edit, actor = USER) => {
    const subResource = held?.kind === "Namespace" ? write.by : undefined;
    return held && { operation: "UPDATE", object: edit(held), subResource, actor };
  };
  const configure = (home, fields, actor = USER) => {
    const held = stored.HierarchyConfiguration(home);
    if (!held) return create(hierarchyConfiguration(home, defined(fields)), actor);
    return update(held, () => ({ ...held, spec: defined({ ...held.spec, ...fields }) }), actor);
  };
  const setKey = (field, key, value) => update(stored.Namespace(write.home), (of) => withKey(of, field, key, value));

  const requests = {
    move: () => configure(write.home, { parent: write.parent }),
    makeRoot: () => configure(write.home, { parent: undefined }),
    cascade: () => configure(write.home, { allowCascadingDeletion: write.allowed }),
    override: () => configure(write.home, { resources: [{ resource: "secrets", mode: write.mode }] }),
    makeAnchor: () => create(anchor(`${write.home}/${write.name}`)),
    makeNamespace: () =>
      create(
        namespace(write.name, {
          tenant: write.labelled ? "gas" : undefined,
          annotations: write.parent ? { [SUBNAMESPACE_OF]: write.parent } : undefined,
        }),
      ),
    remove: () => remove(targeted),
    setFinalizer: () =>
      update(targeted, (of) => withMetadata(of, { finalizers: [...(of.metadata.finalizers ?? []), "a.io/keep"] })),
    dropFinalizers: () => update(targeted, (of) => withMetadata(of, { finalizers: [] })),
    nestManagedFields: () => update(targeted, (of) => withMetadata(of, { managedFields: [{ fieldsV1: NESTED }] })),
    label: () => setKey("labels", TENANT_LABEL, write.value),
    annotate: () => setKey("annotations", SUBNAMESPACE_OF, write.parent),
    external: () => setKey("annotations", "hnc.x-k8s.io/managed-by", write.manager),
    forgeOurKeys: () =>
      update(targeted, (of) => {
        const entriesOf = (holder) => Object.entries(holder?.metadata.annotations ?? {});
        const kept = entriesOf(of).filter(([key]) => !key.startsWith("espalier/"));
        const forged = entriesOf(stored[of.kind](write.from)).filter(([key]) => key.startsWith("espalier/"));
        return withMetadata(of, { annotations: Object.fromEntries([...kept, ...forged]) });
      }),
    anchorStatus: () =>
      update(stored.SubnamespaceAnchor(write.home), (of) => ({ ...of, status: defined({ status: write.status }) })),
    forgeCopy: () => create(secret(`${write.home}/private`, {}, { labels: { [ORIGIN]: "other" } })),
    foundBilling: () =>
      stored.Namespace("billing")
        ? configure("ledger", { parent: "billing" }, ADMIN)
        : create(namespace("billing"), ADMIN),
    closeBilling: () => remove(stored.Namespace("billing"), ADMIN),
    changeSource: () =>
      update(
        stored[write.kind]("org"),
        (of) => ({
          ...of,
          ...(of.data ? { data: { value: btoa(write.value) } } : { subjects: [{ name: write.value }] }),
        }),
        ADMIN,
      ),
    revoke: () => remove(stored[write.kind]("org"), ADMIN),
  };
  // The other team builds only on a namespace that is its own.
  const billing = stored.Namespace("billing");
  const isTaken = billing?.metadata.annotations?.[SUBNAMESPACE_OF] !== undefined;
  return write.verb.endsWith("Billing") && isTaken ? undefined : requests[write.verb]();
}
