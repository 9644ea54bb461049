import { inherit, type Kind, type Namespace, type Resource } from "@espalier/core";
import { kindOf, type SubtreeGlobs } from "@espalier/core/helpers";
import { fold, type Override, type Setting } from "./modes.ts";

/** What the cluster's configuration says of one resource. */
export interface ClusterEntry {
  readonly resource: Resource;
  readonly setting: Setting;
  readonly exceptions?: readonly Setting[];
  readonly globs?: SubtreeGlobs;
  /** The entry as it was written, to tell whether it changed. */
  readonly written?: unknown;
}

/** The overrides on a path, nearest first. Namespaces without one share their parent's list. */
interface OverrideChain {
  readonly override: Override;
  readonly above: OverrideChain | undefined;
}

interface Position {
  readonly globs: readonly SubtreeGlobs[];
  readonly exception: number;
  readonly chain: OverrideChain | undefined;
  readonly inherited: Setting;
  readonly effective: Setting;
}

/** The settings of one resource across the tree. */
export class Policy {
  readonly kind: Kind;
  readonly entry: ClusterEntry;
  /** The highest mode that any namespace could have. */
  readonly highest: number;
  readonly #positionOf: (namespace: Namespace) => Position;

  constructor(entry: ClusterEntry, overrideAt: (namespace: Namespace, kind: Kind) => Override | undefined) {
    const { resource, setting, exceptions = [], globs } = entry;
    this.kind = kindOf(resource);
    this.entry = entry;
    this.highest = exceptions.reduce((rank, { ceiling }) => Math.max(rank, ceiling.rank), setting.ceiling.rank);

    const top: Position = {
      globs: globs ? [globs] : [],
      exception: -1,
      chain: undefined,
      inherited: setting,
      effective: setting,
    };
    this.#positionOf = inherit<Position>((namespace, above = top) => {
      const override = overrideAt(namespace, this.kind);
      if (!override && above.globs.length === 0 && above.inherited === above.effective) return above;
      const globs = above.globs.flatMap((left) => left.descend(namespace.name));
      const exception = globs.reduce((last, left) => Math.max(last, left.exception), above.exception);
      // Under another exception, the ancestors' overrides fold into that one's range instead.
      const inherited =
        exception === above.exception ? above.effective : foldChain(exceptions[exception] ?? setting, above.chain);
      const chain = override ? { override, above: above.chain } : above.chain;
      return { globs, exception, chain, inherited, effective: fold(inherited, override) };
    });
  }

  settingAt(namespace: Namespace): Setting {
    return this.#positionOf(namespace).effective;
  }

  /** The setting before the namespace's own override, which must lie in its range. */
  inheritedAt(namespace: Namespace): Setting {
    return this.#positionOf(namespace).inherited;
  }
}

function foldChain(setting: Setting, chain: OverrideChain | undefined): Setting {
  const overrides: Override[] = [];
  for (let link = chain; link; link = link.above) overrides.push(link.override);
  return overrides.reduceRight<Setting>(fold, setting);
}
