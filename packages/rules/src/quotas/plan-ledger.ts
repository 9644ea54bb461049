import { isTerminating, type KubeObject, type NamespacePlanContext, subtreeOf, withValue } from "@espalier/core";
import { compareText } from "@espalier/core/helpers";
import { amountOf, combined } from "./amounts.ts";
import { coveredBy, isBlocked, isInForce, TOUCHED, usedIn } from "./generated.ts";
import { type Quota, quotasOver, readQuota } from "./hierarchical.ts";
import { RESOURCE_QUOTA } from "./keys.ts";
import {
  headOf,
  isOpen,
  Ledger,
  ledgerTextOf,
  lineFor,
  spell,
  totalIn,
  totalOf,
  versionOf,
  withLedger,
} from "./ledger.ts";
import { exceeds, larger } from "./quantity.ts";

/** A booked write lands within milliseconds. One that has not after this long is ended by force. */
const PATIENCE_MILLISECONDS = 2000;

const spellings = new WeakMap<KubeObject, { head: string; text: string }>();

/** Each booking plans the whole ledger again, and nearly all the ResourceQuotas are then as they were. */
function spellingOf(generated: KubeObject, head: string, keys: readonly string[]): string {
  const known = spellings.get(generated);
  if (known?.head === head) return known.text;
  const text = spell(usedIn(generated), keys);
  spellings.set(generated, { head, text });
  return text;
}

/** Brings each entry to what Kubernetes has counted, wherever no booked write can still land. */
export function planLedger(object: KubeObject, context: NamespacePlanContext): void {
  const { cluster, update } = context;
  const quota = readQuota(object);
  const wasOpen = isOpen(object, quota);
  if (!wasOpen && !isCounted(quota, context)) return;
  const head = headOf(quota);
  const keys = [...quota.hard.keys()].sort();
  const ledger = new Ledger(object);
  const old = ledger.generatedName === quota.generatedName ? ledger.lines() : new Map<string, string>();
  const nothing = spell(new Map(), keys);

  const lines = new Map<string, string>();
  for (const generated of cluster.find<KubeObject>(coveredBy, RESOURCE_QUOTA, quota.id)) {
    const { name, namespace = "" } = generated.metadata;
    const line = old.get(namespace);
    const counted = spellingOf(generated, head, keys);
    if (name !== quota.generatedName || (line === undefined && counted === nothing)) continue;
    const isSame = wasOpen && line !== undefined && line.slice(line.indexOf(" ", namespace.length + 1) + 1) === counted;
    lines.set(namespace, isSame ? line : settledLine(generated, line, ledger, keys, context));
  }

  const hasSameNamespaces =
    wasOpen && lines.size === old.size && [...lines.keys()].every((namespace) => old.has(namespace));
  const isUnchanged = hasSameNamespaces && [...lines].every(([namespace, line]) => old.get(namespace) === line);
  const text = isUnchanged ? ledgerTextOf(object) : [head, ...[...lines.values()].sort(compareText), ""].join("\n");
  const desired = withLedger(object, quota, text, isUnchanged ? totalIn(object) : totalOf(lines.values(), keys));
  // An entry carries its own proof, in its version. That a namespace has come or gone does not.
  update(object, desired, "record what its namespaces use", {
    subresource: "status",
    isSafeWhenLate: hasSameNamespaces,
  });
}

function settledLine(
  generated: KubeObject,
  line: string | undefined,
  ledger: Ledger,
  keys: readonly string[],
  { update }: NamespacePlanContext,
): string {
  const namespace = generated.metadata.namespace ?? "";
  const counted = { amounts: usedIn(generated), version: versionOf(generated) };
  const entry = line === undefined ? undefined : ledger.read(line);
  // At a later version, the write that was booked has landed or never can. A cluster without versions has no such writes.
  const isPast = !entry || counted.version > entry.version || counted.version === 0;
  // The webhook does not know its callers, and no true booking is newer than the ledger that holds it.
  if (isPast || entry.version > ledger.version) return lineFor(namespace, counted, keys);

  const isAwaited = keys.some((key) => exceeds(amountOf(entry.amounts, key), amountOf(counted.amounts, key)));
  if (isAwaited) {
    const touched = withValue(generated, ["metadata", "annotations", TOUCHED], `${counted.version}`);
    update(generated, touched, `a booking for its version ${counted.version} was abandoned`, {
      isSafeWhenLate: true,
      afterMilliseconds: PATIENCE_MILLISECONDS,
    });
  }
  return lineFor(namespace, { ...entry, amounts: combined(entry.amounts, counted.amounts, larger) }, keys);
}

/** A ledger opens only once it can start from all that exists. */
function isCounted(quota: Quota, { cluster, namespace }: NamespacePlanContext): boolean {
  const isCovered = (name: string) => {
    const member = cluster.namespace(name);
    return (
      member !== undefined && !isTerminating(member.object) && quotasOver(member).some(({ id }) => id === quota.id)
    );
  };
  return subtreeOf(cluster, namespace.name)
    .filter(isCovered)
    .every((name) => isInForce(quota, name, cluster) || isBlocked(quota, name, cluster));
}
