import { identityOf, targetOf } from "espalier";
import { standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  deployment,
  hierarchyConfiguration,
  namespace,
  object,
  priorityClass,
  tenant,
} from "espalier/testkit";
import * as fc from "fast-check";

// Few names, so that cycles, orphans and clashes come up all the time.

export const packs = () => standardPacks({ excludedNamespaces: ["sys"] });
export const NAMES = ["a", "b", "c", "d", "e"];
export const MODES = ["Ignore", "Remove", "AllowPropagate", "Propagate"];
export const SECRET_VALUE = "c2VjcmV0LXZhbHVl";
export const ORIGIN = "hnc.x-k8s.io/inherited-from";
export const DELETED_AT = "2025-01-01T00:00:00Z";

const { constantFrom: oneOf, record } = fc;
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const sometimes = (arbitrary, oneIn = 3) => weighted([oneIn - 1, fc.constant(undefined)], [1, arbitrary]);
const clean = (value) => JSON.parse(JSON.stringify(value));

const name = weighted([12, oneOf(...NAMES)], [1, oneOf("sys", "ghost")]);
const mode = oneOf(...MODES, "Propagate");
const resource = oneOf("secrets", "secrets", "configmaps");

const namespaceNamed = (named) =>
  record({
    tier: sometimes(oneOf("web", "db"), 2),
    tenant: sometimes(oneOf("oil", "gas"), 4),
    parent: sometimes(name, 12),
    external: sometimes(fc.constant("other"), 20),
  }).map(({ tier, tenant, parent, external }) =>
    clean(
      namespace(named, {
        tenant,
        labels: { tier },
        annotations: { "hnc.x-k8s.io/subnamespace-of": parent, "hnc.x-k8s.io/managed-by": external },
      }),
    ),
  );

const ordered = fc
  .array(mode, { minLength: 3, maxLength: 3 })
  .map((modes) => modes.sort((a, b) => MODES.indexOf(a) - MODES.indexOf(b)));
const range = weighted(
  [
    8,
    fc.tuple(ordered, fc.boolean(), fc.boolean()).map(([[floor, mode, ceiling], low, high]) => ({
      mode,
      floor: low ? floor : undefined,
      ceiling: high ? ceiling : undefined,
    })),
  ],
  [4, fc.constant({ mode: "Propagate", floor: "Ignore" })],
  [2, record({ mode: sometimes(mode, 2), floor: sometimes(mode), ceiling: sometimes(mode) })],
  [1, fc.constant({ mode: "Sometimes" })],
);

const override = fc.tuple(resource, range).map(([resource, values]) => ({ resource, ...values }));
const hierarchyOf = (home, parent) =>
  record({
    parent,
    resources: sometimes(fc.array(override, { minLength: 1, maxLength: 2 })),
    allowCascadingDeletion: sometimes(fc.constant(true)),
  }).map((spec) => clean(hierarchyConfiguration(home, spec)));

const exception = fc
  .tuple(fc.array(oneOf("a", "b", "*", "a/b", "*/c", "?/[b-d]", "{a,b}/*/*"), { minLength: 1, maxLength: 2 }), range)
  .map(([subtrees, values]) => ({ subtrees, ...values }));
const entry = (resource) =>
  fc
    .tuple(range, sometimes(fc.array(exception, { minLength: 1, maxLength: 2 })))
    .map(([values, exceptions]) => ({ resource, ...values, exceptions }));
const config = fc
  .tuple(entry("secrets"), sometimes(entry("configmaps"), 2), sometimes(fc.constant({ resource: "deployments" })))
  .map((entries) => clean(clusterConfiguration(entries.filter(Boolean))));

const selector = oneOf(
  { "propagate.hnc.x-k8s.io/all": "true" },
  { "propagate.hnc.x-k8s.io/none": "true" },
  { "propagate.hnc.x-k8s.io/select": "tier=web" },
  { "propagate.hnc.x-k8s.io/select": "tier!=db" },
  { "propagate.hnc.x-k8s.io/select": "not valid" },
  { "propagate.hnc.x-k8s.io/treeSelect": "c" },
  { "propagate.hnc.x-k8s.io/treeSelect": "!d" },
);

const namespaced = record({
  kind: oneOf("Secret", "Secret", "Secret", "ConfigMap", "Role", "RoleBinding", "Deployment"),
  home: name,
  called: oneOf("x", "x", "y"),
  version: oneOf("one", "two"),
  annotations: sometimes(selector),
  origin: sometimes(name, 8),
  finalizers: sometimes(fc.constant(["example.com/hold"]), 15),
}).map(({ kind, home, called, version, annotations, origin, finalizers }) => {
  const ref = `${home}/${called}`;
  const rbac = "rbac.authorization.k8s.io";
  const made = {
    Secret: () => object("v1", kind, ref, { type: `example.com/${version}`, data: { [home]: SECRET_VALUE } }),
    ConfigMap: () => object("v1", kind, ref, { data: { home, version } }),
    Role: () => object(`${rbac}/v1`, kind, ref, { rules: [{ resourceNames: [home, version] }] }),
    RoleBinding: () => object(`${rbac}/v1`, kind, ref, { roleRef: { apiGroup: rbac, kind: "Role", name: version } }),
    Deployment: () => deployment(ref, { priorityClassName: version }),
  }[kind]();
  return clean({
    ...made,
    metadata: { ...made.metadata, annotations, finalizers, labels: origin && { [ORIGIN]: origin } },
  });
});

export const anyObject = weighted(
  [3, name.chain(namespaceNamed)],
  [6, name.chain((home) => hierarchyOf(home, weighted([4, name], [1, fc.constant(undefined)])))],
  [2, fc.tuple(name, name).map(([holder, child]) => anchor(`${holder}/${child}`))],
  [2, config],
  [8, namespaced],
  [
    1,
    fc
      .tuple(oneOf("oil", "gas"), fc.subarray(["one", "two"]))
      .map(([named, allowed]) => tenant(named, { priorityClasses: { allowed } })),
  ],
  [1, fc.boolean().map((globalDefault) => priorityClass("one", 1, { globalDefault }))],
);

export const keyOf = (of) => identityOf(targetOf(of));
export const distinct = (objects) => [...new Map(objects.map((each) => [keyOf(each), each])).values()];

/** Mostly a sound tree, so that there is something to propagate, with anything at all laid over it. */
export const cluster = fc
  .tuple(
    config,
    fc.tuple(...NAMES.slice(0, 4).map(namespaceNamed)),
    fc.tuple(...[1, 2, 3].map((i) => hierarchyOf(NAMES[i], oneOf(...NAMES.slice(0, i))))),
    fc.array(namespaced, { minLength: 2, maxLength: 6 }),
    fc.array(anyObject, { maxLength: 3 }),
  )
  .map((parts) => distinct(parts.flat()));

/** A cluster caught at any moment: stamped, not settled, and with some objects on their way out. */
export const snapshot = fc
  .tuple(
    cluster,
    fc.array(anyObject, { maxLength: 4 }),
    fc.iterator(fc.nat(19), { minLength: Number.POSITIVE_INFINITY }),
  )
  .map(([base, more, dice]) => {
    const anchored =
      dice.next().value < 6
        ? [anchor("a/e"), namespace("e", { annotations: { "hnc.x-k8s.io/subnamespace-of": "a" } })]
        : [];
    return distinct([...base, ...anchored, ...more]).map((each, i) => {
      const roll = dice.next().value;
      const isAnchor = each.kind === "SubnamespaceAnchor";
      const ending = roll < (isAnchor ? 12 : 1) && {
        deletionTimestamp: DELETED_AT,
        finalizers: [roll % 3 ? "hnc.x-k8s.io" : "example.com/hold"],
      };
      return { ...each, metadata: { ...each.metadata, uid: `uid-${i}`, resourceVersion: `${i + 1}`, ...ending } };
    });
  });

export const events = fc.array(
  record({
    object: anyObject,
    isDelete: fc.nat(4).map((roll) => roll === 0),
    bypass: fc.nat(3).map((roll) => roll === 0),
  }),
  { minLength: 3, maxLength: 10 },
);

/** Makes one event's write: a delete, or a create or update as the case may be. An update keeps what the plan wrote. */
export function perform(memory, { object: written, isDelete, bypass }) {
  const stored = memory.get(targetOf(written));
  if (isDelete || !stored) return memory[isDelete ? "delete" : "create"](written, { bypass });
  const computed = Object.entries(stored.metadata.labels ?? {}).filter(
    ([key]) => written.kind === "Namespace" && key.includes("hnc.x-k8s.io"),
  );
  const labels = { ...written.metadata.labels, ...Object.fromEntries(computed) };
  return memory.update({ ...written, metadata: { ...written.metadata, labels } }, { bypass });
}
