import { type Cluster, describeObject, type Kind, type KubeObject, type Table } from "@espalier/core";
import { contentOf } from "../copies/content.ts";
import type { CopyJob } from "../copies/reconcile.ts";
import { copiedKeys } from "../copies/tracking-keys.ts";
import { isManaged } from "../hierarchy/scope.ts";
import { HNC_GROUP, INHERITED_FROM_LABEL, isCopy, isHncKey } from "../hnc.ts";
import { exclusionOf, optionsOf, type PropagationOptions } from "./exclusions.ts";
import { type Selection, selectionOf } from "./selectors.ts";

const MANAGED_BY_LABEL = "app.kubernetes.io/managed-by";

type Copy = Pick<CopyJob, "content" | "origin" | "source">;

/** A namespace's own object, of a kind that may propagate. */
export class Source {
  readonly object: KubeObject;
  readonly name: string;
  readonly namespace: string;
  /** Why it never propagates, if it does not. */
  readonly exclusion: string | undefined;
  readonly selection: Selection;
  readonly #options: PropagationOptions;
  #copy: Copy | undefined;

  constructor(object: KubeObject, cluster: Cluster) {
    this.object = object;
    this.name = object.metadata.name;
    this.namespace = object.metadata.namespace ?? "";
    this.exclusion = exclusionOf(object, cluster);
    this.selection = selectionOf(object);
    this.#options = optionsOf(cluster);
  }

  /** What all its copies hold. Worked out once, and only for a source that has some. */
  get copy(): Copy {
    if (this.#copy) return this.#copy;
    const { object, name, namespace } = this;
    const { unpropagatedLabels, unpropagatedAnnotations } = this.#options;
    const labels = {
      ...copiedKeys(object, "labels", (key) => isHncKey(key) || unpropagatedLabels.includes(key)),
      ...(!unpropagatedLabels.includes(MANAGED_BY_LABEL) && { [MANAGED_BY_LABEL]: HNC_GROUP }),
      [INHERITED_FROM_LABEL]: namespace,
    };
    const annotations = copiedKeys(
      object,
      "annotations",
      (key) => isHncKey(key) || unpropagatedAnnotations.includes(key),
    );
    const content = contentOf({ ...object, metadata: { name, labels, annotations } });
    this.#copy = { content, origin: describeObject(object), source: object };
    return this.#copy;
  }
}

function asSource(object: KubeObject, cluster: Cluster): Source | undefined {
  return !isCopy(object) && isManaged(cluster, object.metadata.namespace ?? "")
    ? new Source(object, cluster)
    : undefined;
}

export function sourcesOf(cluster: Cluster, kind: Kind): Table<Source> {
  return cluster.indexed(asSource, kind);
}
