import {
  type Cluster,
  describeObject,
  describeTarget,
  type Engine,
  type Kind,
  type Namespace,
  type Resource,
  requireNamespace,
  type Target,
  targetOf,
} from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { isManaged } from "../hierarchy/scope.ts";
import { standingOf } from "../hierarchy/standing.ts";
import { hierarchyTarget, INHERITED_FROM_LABEL, isCopy } from "../hnc.ts";
import { configurationOf } from "./configuration.ts";
import { nameOf } from "./entries.ts";
import { type Choice, IGNORE, type Mode, modeName } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { descendsFrom, type Obstacle, sourcesReaching } from "./reach.ts";
import type { Source } from "./sources.ts";

/** The object that decided something, and a JSON pointer to the field that did. */
export interface Decider {
  readonly target: Target;
  readonly path?: string;
}

/** A kind, or a name such as `secrets`, `Secret` or `networkpolicies.networking.k8s.io`. */
export type ResourceName = string | Kind;

export interface EffectiveMode {
  /** The resource's full name. */
  readonly resource: string;
  readonly mode: Mode;
  readonly floor: Mode;
  readonly ceiling: Mode;
  readonly decidedBy: Readonly<Record<"mode" | "floor" | "ceiling", Decider>>;
}

export interface CopyExplanation {
  /** Whether the namespace holds a copy once the plan has settled. */
  readonly copied: boolean;
  readonly reason: Obstacle | "Reaches" | "Clash" | "NoSource" | "Frozen" | "Halted" | "Denied" | "Unmanaged";
  readonly message: string;
  readonly decidedBy: Decider;
  readonly source?: Target;
}

/** The conditions that keep a source which reaches a namespace from being copied there. */
const HOLDING_BACK = ["WriteDenied", "RoleDiffers", "ImpreciseNumber"];

function resolve(cluster: Cluster, name: ResourceName): Resource {
  const { resources } = cluster;
  const [plural = "", ...group] = typeof name === "string" ? name.toLowerCase().split(".") : [];
  const resource = typeof name === "string" ? resources.named(plural, group.join(".")) : resources.of(name);
  if (resource?.namespaced) return resource;
  throw new Error(`${quote(typeof name === "string" ? name : name.kind)} is not a known namespaced resource`);
}

function deciderOf({ by, path }: Choice): Decider {
  return { target: by, path };
}

function effective(policy: Policy, namespace: Namespace): EffectiveMode {
  const { mode, floor, ceiling } = policy.settingAt(namespace);
  return {
    resource: nameOf(policy.entry.resource),
    mode: modeName(mode),
    floor: modeName(floor),
    ceiling: modeName(ceiling),
    decidedBy: { mode: deciderOf(mode), floor: deciderOf(floor), ceiling: deciderOf(ceiling) },
  };
}

/** A namespace's setting for a resource. Throws if either is not known. */
export function effectiveMode({ cluster }: Engine, namespace: string, resource: ResourceName): EffectiveMode {
  return effective(
    configurationOf(cluster).policyFor(resolve(cluster, resource)),
    requireNamespace(cluster, namespace),
  );
}

/** A namespace's setting for each resource that the cluster's configuration lists. None if it is excluded. */
export function effectiveModes({ cluster }: Engine, namespace: string): EffectiveMode[] {
  const listed = isManaged(cluster, namespace)
    ? configurationOf(cluster).listed.filter(({ entry }) => entry.written)
    : [];
  return listed.map((policy) => effective(policy, requireNamespace(cluster, namespace)));
}

/** Why a namespace has, or lacks, a copy of this name. Throws if the namespace or the resource is not known. */
export function explainCopy(engine: Engine, namespace: string, resource: ResourceName, name: string): CopyExplanation {
  const { cluster } = engine;
  const home = requireNamespace(cluster, namespace);
  const policy = configurationOf(cluster).policyFor(resolve(cluster, resource));
  const { mode } = policy.settingAt(home);
  const held =
    cluster.isSynced(policy.kind) || policy.highest > IGNORE ? cluster.get(policy.kind, name, namespace) : undefined;
  const leftOver = held !== undefined && isCopy(held);

  if (!isManaged(cluster, namespace)) {
    const message = `${quote(namespace)} is excluded from the hierarchy`;
    return { copied: leftOver, reason: "Unmanaged", message, decidedBy: { target: targetOf(home.object) } };
  }
  const { haltedAt } = standingOf(home);
  if (haltedAt !== undefined) {
    const message = `${quote(haltedAt)} is halted, so no copy is made here, and those that exist follow their sources`;
    return {
      copied: leftOver,
      reason: "Halted",
      message,
      decidedBy: { target: hierarchyTarget(haltedAt), path: "/spec/parent" },
    };
  }
  const origin = held?.metadata.labels?.[INHERITED_FROM_LABEL] ?? "";
  if (leftOver && (policy.highest === IGNORE || (mode.rank === IGNORE && descendsFrom(home, origin)))) {
    const message = `the mode here is Ignore, so the copy from ${quote(origin)} is left as it is`;
    return { copied: true, reason: "Frozen", message, decidedBy: deciderOf(mode) };
  }
  const neverCopied: CopyExplanation = {
    copied: false,
    reason: "ModeTooLow",
    message: "the mode is Ignore everywhere",
    decidedBy: deciderOf(mode),
  };
  if (!cluster.isSynced(policy.kind)) return neverCopied;

  let nearest: CopyExplanation | undefined;
  const winner = sourcesReaching(cluster, policy, home, name, (source, obstacle, narrowest) => {
    nearest ??= explainObstacle(source, obstacle, narrowest, policy.settingAt(narrowest).mode, namespace);
  }).at(-1);
  if (!winner) {
    // A dump leaves out what is never copied, so the source may well exist.
    if (policy.highest === IGNORE) return nearest ?? neverCopied;
    const message = `no ancestor of ${quote(namespace)} has its own ${policy.kind.kind} named ${quote(name)}`;
    return nearest ?? { copied: false, reason: "NoSource", message, decidedBy: { target: hierarchyTarget(namespace) } };
  }

  const source = targetOf(winner.object);
  const reaches = `${describeTarget(source)} reaches ${quote(namespace)}`;
  if (held && !leftOver) {
    const message = `${reaches}, but that has its own object of the name`;
    return { copied: false, reason: "Clash", message, source, decidedBy: { target: targetOf(held) } };
  }
  const denial = engine
    .plan([namespace])
    .conditions.find(
      ({ reason, target }) => HOLDING_BACK.includes(reason) && target.kind === source.kind && target.name === name,
    );
  if (denial)
    return { copied: leftOver, reason: "Denied", message: denial.message, source, decidedBy: { target: source } };
  const message = `${reaches}, where the mode is ${modeName(mode)}, set by ${describeTarget(mode.by)}`;
  return { copied: true, reason: "Reaches", message, source, decidedBy: { target: source } };
}

function explainObstacle(
  blocked: Source,
  reason: Obstacle,
  narrowest: Namespace,
  mode: Choice,
  to: string,
): CopyExplanation {
  const source = targetOf(blocked.object);
  const lowest = `the mode in ${quote(narrowest.name)} is ${modeName(mode)}, set by ${describeTarget(mode.by)}`;
  const causes: Record<Obstacle, [string, Decider]> = {
    Excluded: [`${blocked.exclusion}`, { target: source }],
    Terminating: ["a namespace on the way is being deleted", { target: source }],
    ModeTooLow: [lowest, deciderOf(mode)],
    NotOptedIn: [`${lowest}, and it has no selector that opts in`, deciderOf(mode)],
    MadeByCapsule: ["Capsule generated it, and makes its own in that namespace", { target: source }],
    HasFinalizer: [
      "it has a finalizer, and no selector that opts in",
      { target: source, path: "/metadata/finalizers" },
    ],
    NotSelected: ["its selector leaves that namespace out", { target: source, path: "/metadata/annotations" }],
  };
  const [cause, decidedBy] = causes[reason];
  const message = `${describeObject(blocked.object)} does not reach ${quote(to)}: ${cause}`;
  return { copied: false, reason, message, source, decidedBy };
}
