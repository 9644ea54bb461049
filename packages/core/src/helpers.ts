// Plain functions of plain values, which Espalier's packages share. None of them knows of an engine, so no pack needs
// them, and they may change in any release.

export { alters } from "./cluster/cluster.ts";
export { envelopeFault, hasEnvelope } from "./envelope.ts";
export { describeField, type Fault, faultAt, newFaults, parseField, parseOrThrow } from "./fault.ts";
export { expandGlob, type Matcher, segmentMatcher } from "./globs.ts";
export { deepEqual, fieldOf, isFields, itemsOf, nestsDeeperThan } from "./json.ts";
export { KindMap } from "./kind-map.ts";
export { LIMITS } from "./limits.ts";
export { addTo } from "./lists.ts";
export { isLabelKey, isLabelValue, isNamespaceName } from "./names.ts";
export { groupOf } from "./object.ts";
export { contentOf, hasContent } from "./owned/content.ts";
export { paddingFault } from "./owned/padding.ts";
export { withServerDefaults } from "./owned/server-defaults.ts";
export { STAMPED_LABELS } from "./owned/server-fields.ts";
export { diff, toPointer, toSteps } from "./patch.ts";
export { compareConditions } from "./planning/conditions.ts";
export { builtInResources, kindOf } from "./resources.ts";
export { labelSelectorSchema } from "./selector.ts";
export { BUILT_IN_GROUPS, isNearly, lookalikeAmong } from "./spelling.ts";
export { SubtreeGlobs } from "./subtrees.ts";
export { compareText, listed, quote, textOf } from "./text.ts";
