import type { ConditionDefinition } from "@espalier/core";
import { BAD_CONFIGURATION, HALTED } from "../hnc.ts";

export const HIERARCHY_CONDITIONS: readonly ConditionDefinition[] = [
  {
    reason: "ParentMissing",
    storedAs: HALTED,
    help: "Add the parent Namespace, or name one that exists. To a check, pass the cluster's namespaces with --cluster.",
  },
  { reason: "IllegalParent", storedAs: HALTED, help: "Choose a parent that is not excluded." },
  { reason: "InCycle", storedAs: HALTED, help: "Give one of these namespaces a parent outside the cycle." },
  {
    reason: "DeletingCRD",
    storedAs: HALTED,
    help: "Let the deletion finish, and apply the CRD and its objects again.",
  },
  { reason: "AncestorHaltActivities", storedAs: HALTED, isSecondary: true, help: "Mend the halted ancestor's parent." },

  // HNC stores only the last of these three that holds.
  {
    reason: "SubnamespaceAnchorMissing",
    storedAs: BAD_CONFIGURATION,
    help: "Add the anchor to the parent, or remove the subnamespace-of annotation.",
  },
  {
    reason: "IllegalManagedLabel",
    storedAs: BAD_CONFIGURATION,
    supersedes: ["SubnamespaceAnchorMissing"],
    help: "Remove the label, or have it listed in managedNamespaceLabels.",
  },
  {
    reason: "IllegalManagedAnnotation",
    storedAs: BAD_CONFIGURATION,
    supersedes: ["SubnamespaceAnchorMissing", "IllegalManagedLabel"],
    help: "Remove the annotation, or have it listed in managedNamespaceAnnotations.",
  },
  { reason: "InvalidSpec", storedAs: BAD_CONFIGURATION, help: "Correct the field, or remove it." },
  {
    reason: "TenantHeld",
    storedAs: BAD_CONFIGURATION,
    help: "Move the namespace back into the tenant, or have someone who may update the Tenant remove espalier/held-tenants.",
  },

  // These concern one anchor, whose own status shows them.
  { reason: "AnchorConflict", storedAs: false, help: "Delete the anchor, and make it anew with a name that is free." },
  {
    reason: "AnchorForbidden",
    storedAs: false,
    help: "Delete the anchor, and choose a valid name that is not excluded.",
  },
];
