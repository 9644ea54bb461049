import type { FieldPath, KubeObject } from "@espalier/core";
import type { InputFault, Place } from "@espalier/testkit/helpers";

export interface Location extends Place {
  /** What made the object from that file, if it was not applied as it is written. */
  readonly via?: string;
}

/** An object as it would be sent to the cluster, and where it comes from. */
export interface Definition {
  readonly object: KubeObject;
  /** The file or kustomization by which it is applied, behind whatever deploys that. Near routes lead to one cluster. */
  readonly route: string;
  /** Whether its text has a `${`. Few have, and the others need no search for variables. */
  readonly mayHoldVariables: boolean;
  /** Whether it is made only where no such object exists. */
  readonly isFallback?: boolean;
  /** Where a field was written, or else the nearest thing above it. */
  locate(path?: FieldPath): Location;
}

/** A warning about a file, rather than about an object. */
export interface Notice extends InputFault {
  readonly rule: "check/not-judged" | "check/duplicate-key";
}

/** What reading has met besides objects. */
export class Remarks {
  readonly notices: Notice[] = [];
  /** Input that cannot be used. The rest still can. */
  readonly faults: InputFault[] = [];
  /** Files in folders that hold no Kubernetes object. */
  skipped = 0;

  notJudged(place: Place, message: string): void {
    this.notices.push({ rule: "check/not-judged", line: 1, column: 1, ...place, message });
  }
}
