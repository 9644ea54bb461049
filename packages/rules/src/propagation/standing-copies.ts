import type { Cluster, Kind, Namespace, NamespacePlanContext } from "@espalier/core";
import { groupOf } from "@espalier/core/helpers";
import { namesIn, REPLACING, withAnnotation } from "../hierarchy/our-keys.ts";
import { isCopy, originOf } from "../hnc.ts";
import type { Source } from "./sources.ts";

// A finalizer says that some operator looks after an object, so such a source makes no new copy unless it opts in. But it
// keeps the copies that it has. One that must be replaced is absent for a moment, so its namespace remembers it:
//
// | The copy                | The annotation     | The plan               |
// | ----------------------- | ------------------ | ---------------------- |
// | must be replaced        | does not list it   | lists it               |
// | must be replaced        | lists it           | deletes the copy       |
// | is absent               | lists it           | makes the copy         |
// | is right, or not wanted | lists it           | takes it off the list  |

function prefixOf(kind: Kind): string {
  return `${groupOf(kind)}/${kind.kind}/`;
}

/** Names of Roles may hold a comma, which parts the items of the list. */
function itemFor({ object, namespace, name }: Source): string {
  return `${prefixOf(object)}${namespace}/${name.replace(/[%,]/g, encodeURIComponent)}`;
}

export function isBeingReplaced(source: Source, destination: Namespace): boolean {
  return namesIn(destination.object, REPLACING).includes(itemFor(source));
}

export function hasStandingCopy(source: Source, destination: Namespace, cluster: Cluster): boolean {
  const held = cluster.get(source.object, source.name, destination.name);
  if (held && isCopy(held) && originOf(held) === source.namespace) return true;
  return isBeingReplaced(source, destination);
}

/** Has the namespace list just these sources, among those of their kind. */
export function recordReplacements(
  kind: Kind,
  sources: readonly Source[],
  { namespace, update }: NamespacePlanContext,
): void {
  const { object } = namespace;
  const listed = namesIn(object, REPLACING);
  if (listed.length === 0 && sources.length === 0) return;
  const ofOtherKinds = listed.filter((item) => !item.startsWith(prefixOf(kind)));
  const items = [...ofOtherKinds, ...sources.map(itemFor)].sort();
  update(
    object,
    withAnnotation(object, REPLACING, items.join() || undefined),
    "remember the copies that are being replaced",
  );
}
