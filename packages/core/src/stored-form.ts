import { placed } from "./admission/request.ts";
import { envelopeFault, hasEnvelope, salvage } from "./envelope.ts";
import { type Fault, faultAt } from "./fault.ts";
import { isFields, nestsDeeperThan, withValue } from "./json.ts";
import { LIMITS } from "./limits.ts";
import type { Kind, KubeObject } from "./object.ts";
import type { Resources } from "./resources.ts";

function storedFault(value: unknown): Fault | undefined {
  if (!hasEnvelope(value)) return envelopeFault(value);
  if (!value.metadata.name) return faultAt(["metadata", "name"], "the object has no name");
  return nestsDeeperThan(value, LIMITS.nesting)
    ? faultAt([], `nested deeper than ${LIMITS.nesting} levels`)
    : undefined;
}

/** Nothing here reads them, and users can fill them with anything. */
function withoutManagedFields(value: unknown): unknown {
  const hasThem = isFields(value) && isFields(value.metadata) && value.metadata.managedFields !== undefined;
  return hasThem ? withValue(value, ["metadata", "managedFields"], undefined) : value;
}

/** The items of an API server's list name no kind. */
export function asItemOf(kind: Kind, item: unknown): unknown {
  return isFields(item) && !item.kind ? { apiVersion: kind.apiVersion, kind: kind.kind, ...item } : item;
}

/** An object as the engine holds it. A malformed one is salvaged, and `onFault` is told. */
export function storedForm(
  given: unknown,
  resources: Resources,
  onFault: (object: KubeObject, fault: Fault) => void,
): KubeObject {
  const value = withoutManagedFields(given);
  const fault = storedFault(value);
  if (!fault) return placed(value as KubeObject, resources);
  const { apiVersion, kind, metadata, ...content } = salvage(value);
  const readable = Object.entries(content).filter(([, field]) => !nestsDeeperThan(field, LIMITS.nesting));
  const object = placed({ apiVersion, kind, metadata, ...Object.fromEntries(readable) }, resources);
  onFault(object, fault);
  return object;
}
