import type { Constraint } from "../constraint.ts";
import { REGISTRY } from "./container-registry.ts";
import { INGRESS } from "./ingress-class.ts";
import { PRIORITY } from "./priority-class.ts";
import { RUNTIME } from "./runtime-class.ts";
import { STORAGE } from "./storage-class.ts";

export const CONSTRAINTS: readonly Constraint[] = [PRIORITY, RUNTIME, STORAGE, INGRESS, REGISTRY];
