export type { AdmissionRequest, Can, Decision, Finding, Violation } from "./admission/decision.ts";
export type { Phase } from "./admission/judge.ts";
export type { AdmissionResponse, ReviewOptions, ReviewResponse } from "./admission/review.ts";
export type { ResolvedMatch } from "./admission/rule-set.ts";
export type { Change, Cluster, Index, TreeShape, WhatIf } from "./cluster/cluster.ts";
export { alters, ifKnown, requireNamespace, subtreeOf } from "./cluster/cluster.ts";
export { derive, inherit } from "./cluster/derive.ts";
export type { Namespace } from "./cluster/namespace.ts";
export type { Table } from "./cluster/table.ts";
export { type AuditFinding, createEngine, type Engine } from "./engine.ts";
export { envelopeFault, hasEnvelope } from "./envelope.ts";
export { type Fault, faultAt, newFaults, parseField, parseOrThrow } from "./fault.ts";
export { apiPath, type HttpRequest, requestFor } from "./http.ts";
export { deepEqual, type Fields, fieldOf, isFields, itemsOf, nestsDeeperThan, valueAt, withValue } from "./json.ts";
export { KindMap } from "./kind-map.ts";
export { LIMITS } from "./limits.ts";
export { isLabelKey, isLabelValue, isNamespaceName } from "./names.ts";
export type { Kind, KubeObject, Metadata, StringMap, Target } from "./object.ts";
export {
  CRD,
  describeObject,
  describeTarget,
  groupOf,
  identityOf,
  isKind,
  isTerminating,
  NAMESPACE,
  targetOf,
} from "./object.ts";
export type { EngineOptions } from "./options.ts";
export type { NamespacePlanContext, Pack, Permission, PlanContext, RecordContext } from "./pack.ts";
export { definePack } from "./pack.ts";
export { applyPatch, diff, type FieldPath, type Operation, toPointer, toSteps } from "./patch.ts";
export type { Action, Condition, Plan, Preconditions, WriteDetails, Writer } from "./planning/plan.ts";
export { compareConditions, PlanBuilder, stageOf } from "./planning/plan.ts";
export { builtInResources, kindOf, type Resource, type Resources, resourceDefinedBy } from "./resources.ts";
export type {
  AccessCheck,
  KindMatch,
  Level,
  Match,
  MutateContext,
  Rule,
  RuleContext,
  UserInfo,
  WriteOperation,
} from "./rule.ts";
export { defineRule } from "./rule.ts";
export type { LabelSelector, Requirement, Selector } from "./selector.ts";
export { labelSelectorSchema, parseSelector, selects } from "./selector.ts";
export { compareText, listed, quote, textOf } from "./text.ts";
