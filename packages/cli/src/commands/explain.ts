import { describeTarget, type Engine, requireNamespace, type Target } from "@espalier/core";
import {
  type Decider,
  effectiveMode,
  explainClass,
  explainCopy,
  quotaUse,
  restrictionsOf,
  tenantsOf,
  whyOnWebhook,
} from "@espalier/rules";
import { describePlace, InputError } from "@espalier/testkit/helpers";
import { count, printable, toJson } from "../formats/escape.ts";
import { TENANT } from "../repository/gaps.ts";
import { type InputFlags, openWhole, requireInput } from "./open.ts";
import type { Session } from "./session.ts";

interface Answer {
  readonly message: string;
  /** Each with what it decided. */
  readonly deciders: readonly (Decider & { readonly decided: string })[];
  readonly details: object;
}

export function askMode(namespace: string, resource: string): (engine: Engine) => Answer {
  return (engine) => {
    const { decidedBy, ...setting } = effectiveMode(engine, namespace, resource);
    const range =
      setting.floor === setting.ceiling ? "locked" : `and may range from ${setting.floor} to ${setting.ceiling}`;
    return {
      message: `The mode of ${setting.resource} in ${namespace} is ${setting.mode}, ${range}`,
      deciders: (["mode", "floor", "ceiling"] as const).map((field) => ({
        decided: `${field} ${setting[field]}`,
        ...decidedBy[field],
      })),
      details: setting,
    };
  };
}

export function askCopy(namespace: string, object: string): (engine: Engine) => Answer {
  const [, resource, name] = /^([^/]+)\/(.+)$/.exec(object) ?? [];
  if (!resource || !name)
    throw new InputError({ message: `expected RESOURCE/NAME, such as secret/db, not "${object}"` });
  return (engine) => {
    const { decidedBy, message, ...details } = explainCopy(engine, namespace, resource, name);
    return {
      message: `${namespace} ${details.copied ? "has a" : "has no"} copy of ${object}: ${message}`,
      deciders: [{ decided: "decided", ...decidedBy }],
      details,
    };
  };
}

export function askClass(namespace: string, allowlist: string, name: string): (engine: Engine) => Answer {
  return (engine) => {
    const { allowed, message, decidedBy } = explainClass(engine, namespace, allowlist, name);
    const memberships = tenantsOf(engine, namespace).map((tenant) => ({
      decided: `member of ${tenant.name}`,
      ...tenant.decidedBy,
    }));
    return {
      message: `In ${namespace}, ${message}`,
      deciders: [
        ...decidedBy.map((decider) => ({ decided: allowed ? "allowed" : "refused", ...decider })),
        ...memberships,
      ],
      details: { allowed },
    };
  };
}

export function askRestrictions(namespace: string): (engine: Engine) => Answer {
  return (engine) => {
    const restrictions = restrictionsOf(engine, namespace);
    // What a Tenant would be told if it were written now: its faults, and what is left to Capsule.
    const remarks = tenantsOf(engine, namespace).flatMap(({ name }) => {
      const tenant = engine.cluster.get(TENANT, name);
      const said = tenant ? engine.inspect(tenant, { stored: true }) : [];
      return said.map(({ message, path }) => ({ decided: message, target: { ...TENANT, name }, path }));
    });
    return {
      message: `The tenants of ${namespace} set ${count(restrictions.length, "restriction")}`,
      deciders: [
        ...restrictions.map(({ rule, summary, decidedBy }) => ({ decided: `${rule} (${summary})`, ...decidedBy })),
        ...remarks,
        ...whyOnWebhook(engine, namespace).map(({ message, decidedBy }) => ({
          decided: `kept on the webhook, since ${message}`,
          ...decidedBy,
        })),
      ],
      details: { restrictions: restrictions.map(({ decidedBy: _decidedBy, ...restriction }) => restriction) },
    };
  };
}

export function askOutage(namespace: string): (engine: Engine) => Answer {
  return (engine) => {
    const reasons = whyOnWebhook(engine, namespace);
    const isCompiled = reasons.length === 0;
    const quotas = quotaUse(engine).filter(({ namespaces }) => namespaces.includes(namespace));
    const ofRestrictions = isCompiled
      ? `The restrictions of ${namespace} are compiled, so the API server enforces them while the host is down`
      : `${namespace} stays on the webhook, so its workloads are refused while the host is down`;
    const ofQuotas = quotas.length > 0 ? ". What its quotas would charge is refused until the host is back" : "";
    return {
      message: ofRestrictions + ofQuotas,
      deciders: [
        ...reasons.map(({ message, decidedBy }) => ({ decided: message, ...decidedBy })),
        ...quotas.map(({ target }) => ({ decided: "limited", target })),
      ],
      details: { isCompiled, isUnderQuota: quotas.length > 0 },
    };
  };
}

const NAMED_CONTRIBUTORS = 5;

export function askQuota(namespace: string): (engine: Engine, running: Engine | undefined) => Answer {
  return (engine, running) => {
    requireNamespace(engine.cluster, namespace);
    const quotas = quotaUse(engine, running).filter(({ namespaces }) => namespaces.includes(namespace));
    const deciders = quotas.flatMap(({ target, keys, uncounted }) => [
      ...keys.flatMap(({ key, used, limit, path, contributors }) => [
        { decided: `${key} ${used} of ${limit}`, target, path },
        ...contributors
          .slice(0, NAMED_CONTRIBUTORS)
          .map((share) => ({ decided: `  ${share.amount}`, target: share.target })),
      ]),
      ...uncounted.map((workload) => ({ decided: "  not counted", target: workload })),
    ]);
    const caveat = quotas.length > 0 ? ". Operators' pods and injected sidecars are not counted" : "";
    return {
      message: `${namespace} is under ${count(quotas.length, "quota")}${caveat}`,
      deciders,
      details: { quotas: quotas.map(({ target, keys, uncounted }) => ({ target, keys, uncounted })) },
    };
  };
}

export async function explain(
  session: Session,
  ask: (engine: Engine, running: Engine | undefined) => Answer,
  paths: readonly string[],
  flags: InputFlags & { format: string },
): Promise<void> {
  requireInput(paths, flags);
  const { repository } = await openWhole(session, paths, flags);
  const { message, deciders, details } = ask(repository.engine, repository.running);
  const placed = deciders.map((decider) => ({ ...decider, ...repository.placeOf(decider.target, decider.path) }));
  if (flags.format === "json") return session.print(toJson({ message, ...details, decidedBy: placed }));
  const elsewhere = (target: Target) => (repository.entryFor(target) ? "in the cluster" : "not in the input");
  const lines = placed.map(
    (decider) =>
      `  ${decider.decided}: by ${describeTarget(decider.target)} (${describePlace(decider) || elsewhere(decider.target)})`,
  );
  session.print([`${message}.`, ...lines].map((line) => `${printable(line)}\n`).join(""));
}
