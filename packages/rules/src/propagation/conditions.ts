import type { ConditionDefinition } from "@espalier/core";
import { BAD_CONFIGURATION as storedAs } from "../hnc.ts";

export const PROPAGATION_CONDITIONS: readonly ConditionDefinition[] = [
  { reason: "OverrideClamped", storedAs, help: "Bring the override within the bound, or widen the bound." },
  { reason: "InvalidOverride", storedAs, help: "Correct the override: floor ≤ mode ≤ ceiling." },
  { reason: "InvalidEntry", storedAs, help: "Correct the entry: floor ≤ mode ≤ ceiling, with valid globs." },
  { reason: "ResourceNotFound", storedAs, help: "Correct the resource's name, or install its CRD." },
  { reason: "ResourceNotNamespaced", storedAs, help: "Remove the entry." },
  { reason: "MultipleConfigurationsForType", storedAs, help: "List the resource once." },
  {
    reason: "RoleDiffers",
    storedAs,
    help: "Rename one of the Roles, or give the binding the same selector as its Role.",
  },
  { reason: "CopyHeld", storedAs, help: "Have the finalizer's controller finish, or remove the finalizer." },
  // It concerns one source. HNC keeps it off the configuration, and so do we.
  { reason: "CannotParseSelector", storedAs: false, help: "Correct the annotation. Until then it selects nothing." },
];
