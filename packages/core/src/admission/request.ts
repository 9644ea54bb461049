import type { Store } from "../cluster/store.ts";
import { envelopeFault, hasEnvelope, isOptionalText, mistyped } from "../envelope.ts";
import { type Fault, faultAt } from "../fault.ts";
import { isFields, valueAt, withValue } from "../json.ts";
import type { Kind, KubeObject } from "../object.ts";
import { kindOf, type Resources } from "../resources.ts";
import type { UserInfo } from "../rule.ts";
import { textOf } from "../text.ts";
import type { Write } from "./context.ts";
import type { AdmissionRequest, AdmitOptions } from "./decision.ts";

const OPERATIONS: readonly unknown[] = ["CREATE", "UPDATE", "DELETE", "CONNECT"];

function requestFault(request: unknown): Fault | undefined {
  if (!isFields(request)) return mistyped([], "an admission request", request);
  const { operation, namespace, subResource, userInfo } = request;
  if (!OPERATIONS.includes(operation)) return faultAt(["operation"], `expected one of ${OPERATIONS.join(", ")}`);
  if (!isOptionalText(namespace)) return mistyped(["namespace"], "a string", namespace);
  if (!isOptionalText(subResource)) return mistyped(["subResource"], "a string", subResource);
  if (!isFields(userInfo)) return userInfo == null ? undefined : mistyped(["userInfo"], "a map", userInfo);
  const { username, groups } = userInfo;
  if (!isOptionalText(username)) return mistyped(["userInfo", "username"], "a string", username);
  return groups == null || Array.isArray(groups) ? undefined : mistyped(["userInfo", "groups"], "a list", groups);
}

const NOBODY: UserInfo = {};

/** Checks requests, which may hold anything, and gives the rules one shape to read. */
export class RequestReader {
  readonly #store: Store;
  readonly #resources: Resources;
  readonly #trustedUsers: readonly (string | undefined)[];

  constructor(store: Store, resources: Resources, trustedUsers: readonly string[]) {
    this.#store = store;
    this.#resources = resources;
    this.#trustedUsers = trustedUsers;
  }

  /** The write, or the request's fault. A `CONNECT` is neither. */
  read(request: AdmissionRequest, options: AdmitOptions | undefined): Write | Fault | undefined {
    const fault = requestFault(request);
    if (fault) return fault;
    const { operation } = request;
    if (operation === "CONNECT") return undefined;
    const written = operation === "DELETE" ? (request.oldObject ?? request.object) : request.object;
    if (written == null) return faultAt([], `the request has no ${operation === "DELETE" ? "oldObject" : "object"}`);
    if (!hasEnvelope(written)) return envelopeFault(written);
    const scaled = request.subResource === "scale" ? this.#kindNamedBy(request.resource) : undefined;
    const object = placed(scaled ? { ...written, ...scaled } : written, this.#resources, request.namespace);
    if (!object.metadata.namespace && this.#resources.of(object)?.namespaced) {
      return faultAt(["metadata", "namespace"], `a ${object.kind} needs a namespace`);
    }

    let oldObject = operation === "DELETE" ? object : undefined;
    if (operation === "UPDATE") {
      const given = request.oldObject;
      if (given == null) oldObject = this.#store.held(object)?.get(object.metadata.name, object.metadata.namespace);
      else if (hasEnvelope(given))
        oldObject = placed(scaled ? { ...given, ...scaled } : given, this.#resources, request.namespace);
      else return faultAt([], `oldObject: ${envelopeFault(given)?.message}`);
    }
    const userInfo = request.userInfo ?? NOBODY;
    const trusted = this.#trustedUsers.includes(userInfo.username);
    const subresource = request.subResource || undefined;
    return {
      operation,
      object,
      oldObject,
      subresource,
      userInfo,
      trusted,
      auditing: false,
      answer: options?.can,
      options: isFields(request.options) ? request.options : undefined,
      onError: options?.onError,
      webhook: options?.webhook,
      isLenient: options?.isLenient,
    };
  }

  /** A Scale does not say what it scales. Rules match the kind of the request's resource instead. */
  #kindNamedBy(resource: unknown): Kind | undefined {
    const [name, group] = [textOf(valueAt(resource, ["resource"])), textOf(valueAt(resource, ["group"]))];
    const known = this.#store.resources.named(name, group);
    return known && kindOf(known);
  }
}

/** The object with a name, if only an empty one, and with a namespace just if its kind has them. */
export function placed(object: KubeObject, resources: Resources, fallback?: string): KubeObject {
  const { metadata } = object;
  const namespace =
    resources.of(object)?.namespaced === false ? undefined : metadata.namespace || fallback || undefined;
  if (namespace === metadata.namespace && typeof metadata.name === "string") return object;
  const named = typeof metadata.name === "string" ? metadata : withValue(metadata, ["name"], "");
  return { ...object, metadata: namespace === metadata.namespace ? named : withValue(named, ["namespace"], namespace) };
}
