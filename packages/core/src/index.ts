// Each value here is in docs/api.md, and a test holds the two together.

export type { AdmissionRequest, AdmitOptions, Can, Decision, RatedViolation, Violation } from "./admission/decision.ts";
export type { Phase } from "./admission/judge.ts";
export type { LevelEntry } from "./admission/levels.ts";
export type { AdmissionResponse, ReviewOptions, ReviewResponse } from "./admission/review.ts";
export type { ResolvedMatch } from "./admission/rule-set.ts";
export type { Change, Cluster, Index, TreeShape, WhatIf } from "./cluster/cluster.ts";
export { ifKnown, requireNamespace, subtreeOf } from "./cluster/cluster.ts";
export { derive, inherit, sumUp } from "./cluster/derive.ts";
export type { Namespace } from "./cluster/namespace.ts";
export type { Table } from "./cluster/table.ts";
export {
  type Controller,
  type ControllerOptions,
  createController,
  type WatchStatus,
} from "./controller/controller.ts";
export type {
  Answer,
  Cancel,
  Clock,
  Connection,
  ListQuery,
  Observer,
  Refusal,
  WatchEvent,
  Writer,
} from "./controller/ports.ts";
export { createEngine, type Engine, type StoredViolation } from "./engine.ts";
export { apiPath, type HttpRequest, requestFor } from "./http.ts";
export { type Fields, valueAt, withValue } from "./json.ts";
export type { Kind, KubeObject, Metadata, ObjectLike, StringMap, Target } from "./object.ts";
export {
  CRD,
  describeObject,
  describeTarget,
  identityOf,
  isKind,
  isTerminating,
  NAMESPACE,
  targetOf,
} from "./object.ts";
export type { EngineOptions } from "./options.ts";
export type {
  KeepDetails,
  Kinds,
  NamespacePlanContext,
  Ownership,
  Pack,
  Permission,
  PlanContext,
  StatusHolder,
  WriteDetails,
} from "./pack.ts";
export { definePack } from "./pack.ts";
export { applyPatch, type FieldPath, type Operation } from "./patch.ts";
export type { Condition, ConditionDefinition, StatusEntry } from "./planning/conditions.ts";
export type { Action, Plan, Preconditions } from "./planning/plan.ts";
export type { Resource, Resources } from "./resources.ts";
export type {
  AccessCheck,
  KindMatch,
  Level,
  Match,
  MutateContext,
  Narrowing,
  Rule,
  RuleContext,
  UserInfo,
  WriteOperation,
} from "./rule.ts";
export { defineRule } from "./rule.ts";
export type { LabelSelector, Requirement, Selector } from "./selector.ts";
export { parseSelector, selects } from "./selector.ts";
export { containersOf, podSpecOf, WORKLOADS } from "./workloads.ts";
