import {
  type Cluster,
  describeTarget,
  isKind,
  type Kind,
  type KubeObject,
  type PlanContext,
  type RuleContext,
  targetOf,
} from "@espalier/core";
import { deepEqual } from "@espalier/core/helpers";
import * as z from "zod";
import { LONGEST_WRITE_MILLISECONDS } from "../api-server.ts";
import { annotationOf, withAnnotation } from "../hierarchy/our-keys.ts";

// Two writes that race must not both take a tenant's last namespace, or the same host. So before a write is allowed, it
// books what it takes in an annotation of one object, the holder. That patch fails if another came first, and the write
// is then judged again. A verdict counts the stored objects and the bookings.
//
// | A booking whose write | Is                                                                                  |
// | --------------------- | ----------------------------------------------------------------------------------- |
// | is under way          | counted by every replica                                                            |
// | has been stored       | removed by the plan, which notes the object's version under `stored`                |
// | never arrives         | removed by the plan, once the API server must have given up on it                   |
//
// A replica whose watch has not reached a version under `stored` would count neither the booking nor its object, so it waits.

export const BOOKINGS = "espalier/bookings";

/** A quarter of what an object's annotations may hold. */
const MOST_CHARACTERS = 64_000;

const ofKind = { apiVersion: z.string(), kind: z.string() };

const bookingSchema = z.object({
  target: z.object({ ...ofKind, namespace: z.string().optional(), name: z.string() }),
  uid: z.string().optional(),
  /** For an update, the version that it replaces. */
  replaces: z.number().optional(),
  takes: z.array(z.string()),
  /** The holder's version, which tells a booking from an earlier one for the same write. */
  at: z.number(),
});

const ledgerSchema = z.object({
  /** The holder's. A holder that is restored from a backup has another, and its versions mean nothing there. */
  uid: z.string().optional(),
  /** The oldest first. */
  pending: z.array(bookingSchema),
  stored: z.array(z.object({ ...ofKind, version: z.number() })),
});

type Booking = z.infer<typeof bookingSchema>;
type Ledger = z.infer<typeof ledgerSchema>;

function versionOf({ metadata }: KubeObject): number {
  return Number(metadata.resourceVersion) || 0;
}

/** One that cannot be read is empty. */
function ledgerOf(holder: KubeObject): Ledger {
  const { uid } = holder.metadata;
  const empty = { uid, pending: [], stored: [] };
  const text = annotationOf(holder, BOOKINGS);
  if (text === undefined) return empty;
  try {
    const ledger = ledgerSchema.parse(JSON.parse(text));
    return ledger.uid === uid ? ledger : empty;
  } catch {
    return empty;
  }
}

function withLedger(holder: KubeObject, ledger: Ledger): KubeObject {
  return withAnnotation(holder, BOOKINGS, JSON.stringify(ledger));
}

/** The object, if it shows that the booked write has been stored. For an update, a later version also shows that it never will be. */
function outcomeOf({ target, uid, replaces }: Booking, cluster: Cluster): KubeObject | undefined {
  const held = cluster.isWatched(target) ? cluster.get(target, target.name, target.namespace) : undefined;
  if (!held || (uid !== undefined && held.metadata.uid !== uid)) return undefined;
  return !replaces || versionOf(held) > replaces ? held : undefined;
}

/**
 * What writes of these kinds have booked and the cluster does not show yet, those of the request's own object aside.
 * If this replica is too far behind to tell, it refuses with 503 and gives nothing.
 */
export function bookedByOthers(
  holder: KubeObject,
  kinds: readonly Kind[],
  context: RuleContext,
): Set<string> | undefined {
  const { object, cluster, deny } = context;
  const { pending, stored } = ledgerOf(holder);
  const counts = (kind: Kind) => kinds.some((each) => isKind(kind, each));
  const late = stored.find((mark) => counts(mark) && !cluster.hasHeard(mark, mark.version));
  if (late) {
    deny(`a ${late.kind} that was written a moment ago is not known yet; try again shortly`, undefined, 503);
    return undefined;
  }
  const others = pending.filter(({ target }) => counts(target) && !deepEqual(target, targetOf(object)));
  return new Set(others.filter((booking) => !outcomeOf(booking, cluster)).flatMap(({ takes }) => takes));
}

/** Allows the request only once the holder says that it takes these. */
export function book(
  holder: KubeObject,
  takes: string[],
  { object, oldObject, commitIfAble, deny }: RuleContext,
): void {
  const ledger = ledgerOf(holder);
  const booking = {
    target: targetOf(object),
    uid: object.metadata.uid,
    replaces: oldObject && versionOf(oldObject),
    takes,
  };
  const others = ledger.pending.filter(({ at, ...earlier }) => !deepEqual(earlier, booking));
  const booked = withLedger(holder, { ...ledger, pending: [...others, { ...booking, at: versionOf(holder) }] });
  if (JSON.stringify(booking).length > MOST_CHARACTERS / 2)
    deny("this adds too much at once; add it in several writes");
  else if ((annotationOf(booked, BOOKINGS)?.length ?? 0) > MOST_CHARACTERS)
    deny("too many such writes are under way; try again shortly", undefined, 503);
  else commitIfAble(holder, booked, `book what ${describeTarget(booking.target)} takes`);
}

function withPendingBookings(holder: KubeObject): KubeObject | undefined {
  return ledgerOf(holder).pending.length > 0 ? holder : undefined;
}

/** The ledger without the bookings whose writes have been stored. */
function settled(ledger: Ledger, cluster: Cluster): Ledger {
  const pending: Booking[] = [];
  const stored = new Map(ledger.stored.map((mark) => [mark.kind, mark]));
  for (const booking of ledger.pending) {
    const outcome = outcomeOf(booking, cluster);
    const { apiVersion, kind } = booking.target;
    if (!outcome) pending.push(booking);
    else if (versionOf(outcome) > (stored.get(kind)?.version ?? 0))
      stored.set(kind, { apiVersion, kind, version: versionOf(outcome) });
  }
  return { ...ledger, pending, stored: [...stored.values()] };
}

function planHolder(holder: KubeObject, { cluster, update }: PlanContext): void {
  const written = ledgerOf(holder);
  const ledger = settled(written, cluster);
  const { pending } = ledger;
  // To have seen an object is proof enough that it was stored.
  if (pending.length < written.pending.length)
    update(holder, withLedger(holder, ledger), "the writes that were booked have been stored", {
      isSafeWhenLate: true,
    });

  // Once a booking has waited long enough, so have all before it. Each wait is a write to plan, so only the newest
  // booking has one, and the first, second, fourth and so on, whose turns newer bookings cannot put off.
  for (const [i, { target, at }] of [...pending.entries()].reverse()) {
    const count = i + 1;
    if (count < pending.length && !Number.isInteger(Math.log2(count))) continue;
    const reason = `the write of ${describeTarget(target)} that was booked at version ${at} never came`;
    const freed = withLedger(holder, { ...ledger, pending: pending.slice(count) });
    update(holder, freed, reason, { afterMilliseconds: LONGEST_WRITE_MILLISECONDS });
  }
}

/** Removes the bookings that are over, from all holders of this kind. */
export function planBookings(kind: Kind, context: PlanContext): void {
  for (const holder of context.cluster.indexed(withPendingBookings, kind).values()) planHolder(holder, context);
}
