import {
  type Cluster,
  type Condition,
  describeObject,
  type KeepDetails,
  type Kind,
  type KubeObject,
  type Table,
  targetOf,
} from "@espalier/core";
import { contentOf } from "@espalier/core/helpers";
import { isManaged } from "../hierarchy/scope.ts";
import { CONFIG_TARGET, HNC_GROUP, hierarchyTarget, INHERITED_FROM_LABEL, isCopy, isHncKey } from "../hnc.ts";
import { generatedFor, isCapsulesLabel } from "../tenancy/capsule.ts";
import { copiedKeys } from "../tracking-keys.ts";
import { exclusionOf, optionsOf, type PropagationOptions } from "./exclusions.ts";
import { type Selection, selectionOf } from "./selectors.ts";

const MANAGED_BY_LABEL = "app.kubernetes.io/managed-by";

interface Copy {
  readonly content: KubeObject;
  readonly details: KeepDetails;
}

/** A namespace's own object, of a kind that may propagate. */
export class Source {
  readonly object: KubeObject;
  readonly name: string;
  readonly namespace: string;
  /** Why it never propagates, if it does not. */
  readonly exclusion: string | undefined;
  readonly selection: Selection;
  /** Whether it reaches only the namespaces that have its copy already. See `standing-copies.ts`. */
  readonly onlyKeepsCopies: boolean;
  /** The tenant for which Capsule generated it, if it did. */
  readonly generatedFor: string | undefined;
  readonly #options: PropagationOptions;
  #copy: Copy | undefined;

  constructor(object: KubeObject, cluster: Cluster) {
    this.object = object;
    this.name = object.metadata.name;
    this.namespace = object.metadata.namespace ?? "";
    this.exclusion = exclusionOf(object, cluster);
    this.selection = selectionOf(object);
    this.onlyKeepsCopies = Boolean(object.metadata.finalizers?.length) && !this.selection.optsIn;
    this.generatedFor = generatedFor(object);
    this.#options = optionsOf(cluster);
  }

  /** What all its copies hold. Worked out once, and only for a source that has some. */
  get copy(): Copy {
    if (this.#copy) return this.#copy;
    const { object, name, namespace } = this;
    const { unpropagatedLabels, unpropagatedAnnotations } = this.#options;
    const isCapsules = (key: string) => this.generatedFor !== undefined && isCapsulesLabel(key);
    const labels = {
      ...copiedKeys(object, "labels", (key) => isHncKey(key) || isCapsules(key) || unpropagatedLabels.includes(key)),
      ...(!unpropagatedLabels.includes(MANAGED_BY_LABEL) && { [MANAGED_BY_LABEL]: HNC_GROUP }),
      [INHERITED_FROM_LABEL]: namespace,
    };
    const annotations = copiedKeys(
      object,
      "annotations",
      (key) => isHncKey(key) || unpropagatedAnnotations.includes(key),
    );
    const content = contentOf({ ...object, metadata: { name, labels, annotations } });
    const describeClash = (own: KubeObject, cluster: Cluster) => clashOf(object, own, cluster);
    this.#copy = { content, details: { source: object, origin: describeObject(object), describeClash } };
    return this.#copy;
  }
}

function clashOf(source: KubeObject, own: KubeObject, cluster: Cluster): Pick<Condition, "message" | "related"> {
  const between =
    cluster
      .namespace(own.metadata.namespace ?? "")
      ?.path()
      .reverse() ?? [];
  return {
    message: `${describeObject(source)} reaches ${describeObject(own)}, which is not a copy and is left as it is`,
    related: [
      targetOf(source),
      ...between.map(({ name }) => hierarchyTarget(name)),
      ...between.map(({ object }) => targetOf(object)),
      CONFIG_TARGET,
    ],
  };
}

function asSource(object: KubeObject, cluster: Cluster): Source | undefined {
  return !isCopy(object) && isManaged(cluster, object.metadata.namespace ?? "")
    ? new Source(object, cluster)
    : undefined;
}

export function sourcesOf(cluster: Cluster, kind: Kind): Table<Source> {
  return cluster.indexed(asSource, kind);
}
