import { NAMESPACE } from "../object.ts";
import type { TreeShape } from "./cluster.ts";
import type { Ground, Namespace } from "./namespace.ts";
import { type Cache, Notes, Reader } from "./reads.ts";
import { SortedSet } from "./sorted.ts";
import { Tree } from "./tree.ts";

const NO_CHILDREN: ReadonlySet<string> = new Set();

interface Links {
  readonly parents: Map<string, string>;
  readonly children: Map<string, Set<string>>;
}

/** The tree of the stored namespaces. */
export class StoredTree extends Tree implements Cache {
  /** Made on first use, by when the kinds that shape the tree are synced. */
  #links: Links | undefined;
  /** For each namespace that has been made, the reader of all that is inherited there. */
  readonly #readers = new Map<string, Reader>();
  readonly #ofNamespaces: Notes;
  readonly #ofChildren: Notes;
  readonly #planned: Cache;

  constructor(cluster: Ground, shape: TreeShape | undefined, planned: Cache) {
    super(cluster, shape);
    this.#ofNamespaces = new Notes(cluster.tracker);
    this.#ofChildren = new Notes(cluster.tracker);
    this.#planned = planned;
  }

  namespace(name: string): Namespace | undefined {
    this.#note(this.#ofNamespaces, name);
    return this.nodes.get(name) ?? this.cluster.tracker.as(undefined, () => this.build(name));
  }

  parentOf(name: string): string | undefined {
    return this.#linked().parents.get(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    this.#note(this.#ofChildren, name);
    return this.#linked().children.get(name) ?? NO_CHILDREN;
  }

  /** Takes in a change to the definition of one namespace. */
  reshape(name: string): void {
    if (this.#links) this.#link(name, this.readParent(name));
    this.#dropSubtree(name, () => true);
  }

  /** Something that was inherited here is stale. Below a namespace that has not been made, none has. */
  drop(name: string): void {
    if (this.#readers.has(name)) this.#dropSubtree(name, (child) => this.#readers.has(child));
  }

  dropEverything(): void {
    for (const reader of this.#readers.values()) reader.cache = undefined;
    this.#readers.clear();
    this.nodes.clear();
    this.#links = undefined;
  }

  protected readerFor(name: string): Reader {
    const reader = this.#readers.get(name) ?? new Reader(this, name, true);
    this.#readers.set(name, reader);
    return reader;
  }

  #dropSubtree(root: string, isAffected: (name: string) => boolean): void {
    const names = [root];
    for (const name of names) {
      const reader = this.#readers.get(name);
      if (reader) reader.cache = undefined;
      this.#readers.delete(name);
      this.nodes.delete(name);
      this.#ofNamespaces.changed(name);
      this.#planned.drop(name);
      for (const child of this.#links?.children.get(name) ?? NO_CHILDREN) {
        if (child !== root && isAffected(child)) names.push(child);
      }
    }
  }

  #note(notes: Notes, name: string): void {
    const reader = this.cluster.tracker.current;
    if (!reader) return;
    reader.kinds?.add(this);
    notes.add(name, reader);
  }

  #linked(): Links {
    if (this.#links) return this.#links;
    const parents = this.cluster.tracker.as(undefined, () => {
      const names = [...this.cluster.objects(NAMESPACE).inNamespace("").keys()];
      return names.map((name) => [name, this.readParent(name)] as const);
    });
    this.#links = { parents: new Map(), children: new Map() };
    for (const [name, parent] of parents) addLink(this.#links, name, parent);
    return this.#links;
  }

  #link(name: string, parent: string | undefined): void {
    const links = this.#linked();
    const former = links.parents.get(name);
    if (former === parent) return;
    if (former !== undefined) {
      links.parents.delete(name);
      const siblings = links.children.get(former);
      siblings?.delete(name);
      if (siblings?.size === 0) links.children.delete(former);
      this.#ofChildren.changed(former);
    }
    addLink(links, name, parent);
    if (parent !== undefined) this.#ofChildren.changed(parent);
  }
}

function addLink({ parents, children }: Links, name: string, parent: string | undefined): void {
  if (parent === undefined) return;
  parents.set(name, parent);
  children.set(parent, (children.get(parent) ?? new SortedSet()).add(name));
}
