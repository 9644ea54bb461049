import type { Constraint } from "../constraint.ts";
import { REGISTRY } from "./container-registry.ts";
import { DEVICE } from "./device-class.ts";
import { EXTERNAL_IP } from "./external-ip.ts";
import { GATEWAY } from "./gateway-class.ts";
import { HOSTNAME } from "./hostname.ts";
import { INGRESS } from "./ingress-class.ts";
import { PRIORITY } from "./priority-class.ts";
import { PULL_POLICY } from "./pull-policy.ts";
import { RULES_EXTERNAL_NAME } from "./rules-external-name.ts";
import { RULES_HOSTNAME } from "./rules-hostname.ts";
import { RULES_IMAGE } from "./rules-image.ts";
import { RULES_LOAD_BALANCER } from "./rules-load-balancer.ts";
import { RULES_NODE_PORT } from "./rules-node-port.ts";
import { RULES_QOS_CLASS } from "./rules-qos-class.ts";
import { RULES_SCHEDULER } from "./rules-scheduler.ts";
import { RULES_SERVICE_TYPE } from "./rules-service-type.ts";
import { RUNTIME } from "./runtime-class.ts";
import { SERVICE_ANNOTATION } from "./service-annotation.ts";
import { SERVICE_LABEL } from "./service-label.ts";
import { SERVICE_TYPE } from "./service-type.ts";
import { STORAGE } from "./storage-class.ts";
import { WILDCARD_HOSTNAME } from "./wildcard-hostname.ts";

export const CONSTRAINTS: readonly Constraint[] = [
  PRIORITY,
  RUNTIME,
  STORAGE,
  INGRESS,
  REGISTRY,
  GATEWAY,
  DEVICE,
  PULL_POLICY,
  SERVICE_TYPE,
  EXTERNAL_IP,
  SERVICE_LABEL,
  SERVICE_ANNOTATION,
  HOSTNAME,
  WILDCARD_HOSTNAME,
  RULES_IMAGE,
  RULES_QOS_CLASS,
  RULES_SCHEDULER,
  RULES_SERVICE_TYPE,
  RULES_LOAD_BALANCER,
  RULES_NODE_PORT,
  RULES_EXTERNAL_NAME,
  RULES_HOSTNAME,
];
