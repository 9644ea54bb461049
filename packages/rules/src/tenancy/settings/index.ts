import type { Restriction } from "../setting.ts";
import { HOSTNAME_COLLISION } from "./hostname-collision.ts";
import { NAMESPACE_PREFIX } from "./namespace-prefix.ts";
import { NAMESPACE_QUOTA } from "./namespace-quota.ts";
import { PREVENT_DELETION } from "./prevent-deletion.ts";
import { REQUIRED_METADATA } from "./required-metadata.ts";

export const SETTINGS: readonly Restriction[] = [
  NAMESPACE_QUOTA,
  NAMESPACE_PREFIX,
  REQUIRED_METADATA,
  HOSTNAME_COLLISION,
  PREVENT_DELETION,
];
