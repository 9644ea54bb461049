import type { Kind } from "../object.ts";
import type { Condition } from "../planning/conditions.ts";
import type { Action } from "../planning/plan.ts";

// All that the controller needs of the world. Each call answers through a callback, at once or later, and never throws.

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
  /** The time in RFC 3339, for `lastTransitionTime`. Without it, conditions get none. */
  timestamp?(): string;
}

/** Why a request failed. */
export interface Refusal {
  /** The HTTP status, or 0 if there was no answer. */
  readonly code: number;
  readonly message: string;
  readonly retryAfterMilliseconds?: number;
}

export type Answer<T> = (T & { readonly refusal?: undefined }) | { readonly refusal: Refusal };

/** The objects of a kind, or only those in one namespace or of one name. */
export interface Scope {
  readonly kind: Kind;
  readonly namespace?: string;
  readonly name?: string;
}

export interface ListQuery extends Scope {
  /** The resource version as of which to list. Left out: now. */
  readonly at?: string;
  /** Whether each item's `metadata` is enough. */
  readonly isMetadataOnly?: boolean;
}

export interface WatchEvent {
  readonly type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK";
  readonly object: { readonly metadata?: { readonly resourceVersion?: string } };
}

export interface Writer {
  /** Answers with the object's resource version afterwards. */
  write(action: Action, done: (answer: Answer<{ version?: string }>) => void): void;
}

/** An API server. */
export interface Connection extends Writer {
  /** The present resource version of the whole cluster. */
  version(done: (answer: Answer<{ version: string }>) => void): void;
  /** All the pages of a list. */
  list(query: ListQuery, done: (answer: Answer<{ items: readonly object[]; version: string }>) => void): Cancel;
  /** `onEnd` has no refusal if the server ended the watch in good order. */
  watch(kind: Kind, from: string, onEvent: (event: WatchEvent) => void, onEnd: (refusal?: Refusal) => void): Cancel;
}

/** For logs, metrics and Events. No message or reason holds a Secret's value, but an action does. */
export interface Observer {
  /** `plannedAt` is the clock's time before anything that the write rests on was read. */
  onSend?(action: Action, plannedAt: number): void;
  /** `stale` is a write that met a newer object, and is planned again. */
  onWrite?(action: Action, outcome: "done" | "stale" | "failed" | "dry-run", cause?: string): void;
  onCondition?(condition: Condition, holds: boolean): void;
  onRelist?(kind: Kind, cause: string): void;
}

/** Grows with each failure in a row. */
export function backOff(failures: number, first: number, longest: number): number {
  return Math.min(first * 2 ** (failures - 1), longest);
}
