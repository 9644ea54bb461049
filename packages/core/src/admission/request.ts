import * as z from "zod";
import type { Store } from "../cluster/store.ts";
import { envelopeFaults, hasEnvelope } from "../envelope.ts";
import { type Fault, faultAt, parseField } from "../fault.ts";
import type { KubeObject } from "../object.ts";
import type { Resources } from "../resources.ts";
import type { UserInfo } from "../rule.ts";
import type { Write } from "./context.ts";
import type { AdmissionRequest, Can } from "./decision.ts";

const requestSchema = z.compile(
  z.object({
    operation: z.enum(["CREATE", "UPDATE", "DELETE", "CONNECT"]),
    namespace: z.string().nullish(),
    subResource: z.string().nullish(),
    userInfo: z.object({ username: z.string().nullish(), groups: z.array(z.string()).nullish() }).nullish(),
  }),
);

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

  /** The write, or the request's faults. A `CONNECT` writes nothing and has none. */
  read(request: AdmissionRequest, answer: Can | undefined): Write | Fault[] {
    if (!z.validate(requestSchema, request)) {
      const faults: Fault[] = [];
      parseField(requestSchema, request, [], faults);
      return faults;
    }
    const { operation } = request;
    if (operation === "CONNECT") return [];
    const written = operation === "DELETE" ? (request.oldObject ?? request.object) : request.object;
    if (written == null) return [faultAt([], `the request has no ${operation === "DELETE" ? "oldObject" : "object"}`)];
    if (!hasEnvelope(written)) return envelopeFaults(written);
    const object = placed(written, this.#resources, request.namespace);
    if (!object.metadata.namespace && this.#resources.of(object)?.namespaced) {
      return [faultAt(["metadata", "namespace"], `a ${object.kind} needs a namespace`)];
    }

    let oldObject = operation === "DELETE" ? object : undefined;
    if (operation === "UPDATE") {
      const given = request.oldObject;
      if (given == null) oldObject = this.#store.held(object)?.get(object.metadata.name, object.metadata.namespace);
      else if (hasEnvelope(given)) oldObject = placed(given, this.#resources, request.namespace);
      else return envelopeFaults(given).map((fault) => ({ ...fault, message: `oldObject: ${fault.message}` }));
    }
    const userInfo = request.userInfo ?? NOBODY;
    const trusted = this.#trustedUsers.includes(userInfo.username);
    const subresource = request.subResource || undefined;
    return { operation, object, oldObject, subresource, userInfo, trusted, auditing: false, answer };
  }
}

/** The object with a name, if only an empty one, and with a namespace just if its kind has them. */
export function placed(object: KubeObject, resources: Resources, fallback?: string): KubeObject {
  const { metadata } = object;
  const namespace =
    resources.of(object)?.namespaced === false ? undefined : metadata.namespace || fallback || undefined;
  if (namespace === metadata.namespace && typeof metadata.name === "string") return object;
  const { namespace: _given, ...others } = metadata;
  return { ...object, metadata: { ...others, name: metadata.name ?? "", ...(namespace && { namespace }) } };
}
