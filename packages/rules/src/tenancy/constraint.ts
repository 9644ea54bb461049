import type { Kind, WriteOperation } from "@espalier/core";

// A constraint is one thing that a Tenant can restrict. It is plain data, with no function in it, so that the library
// can evaluate it and another back end can compile it. Each has a file in `constraints/`.

/** Steps to a field. `*` stands for every item of a list, and `+` too, where an empty list counts as naming nothing. */
export type Steps = readonly (string | number)[];

/** A kind whose objects are what a constraint's names refer to. */
export interface Classes {
  readonly kind: Kind;
  /** Whether it is watched only while some Tenant has a list of it. Such a kind has no cluster default. */
  readonly isWatchedOnDemand?: boolean;
  /** A class that has one of these values is the cluster's default. */
  readonly defaultFlags: readonly { readonly path: Steps; readonly value: unknown }[];
  /** Whether the API server fills the default in before any webhook. It is then how "none" arrives, and is always allowed. */
  readonly defaultMeansNone?: boolean;
}

export interface JudgedField {
  readonly path: Steps;
  /** Whether it is judged only if it is set. If no field is judged then, the first counts as naming nothing. */
  readonly isOptional?: boolean;
  /** What the API server fills in if it is left out. */
  readonly otherwise?: string;
  /** The name by which a Tenant's rule may pick this field out. */
  readonly target?: string;
  /** For an image: the field beside it that holds its pull policy. */
  readonly pullPolicy?: string;
}

/** Some kinds, and the fields in them that a constraint judges. */
export interface Subject {
  readonly kinds: readonly Kind[] | "workloads";
  /** Those through which a judged field can change. For workloads, a Pod's. */
  readonly subresources?: readonly string[];
  /** Where the object holds templates of the judged kind. What is made from one gets the default, and so it needs none. */
  readonly templatesAt?: Steps;
  /** It is judged only if each of these fields has one of the values. `null` stands for none. */
  readonly when?: readonly { readonly path: Steps; readonly oneOf: readonly unknown[] }[];
  /** From the top of the object or of the template, or for workloads from their pod spec. */
  readonly fields: readonly JudgedField[];
}

/** How a Tenant writes a constraint. */
export type Form =
  /** `allowed` and `allowedRegex`. With `classes`, also a label selector and a default. */
  | { readonly is: "allowlist" }
  /** A list of some of these values. An empty one allows all. */
  | { readonly is: "choice"; readonly among: readonly string[] }
  /** A switch for each value, by its field. One that is left out is on, and so are the values of `always`. */
  | { readonly is: "switches"; readonly values: Readonly<Record<string, string>>; readonly always: readonly string[] }
  /** `allowed`, with addresses and ranges. */
  | { readonly is: "ranges" }
  /** `denied` and `deniedRegex`, for keys. Those that the Tenant itself sets under `except` pass. */
  | { readonly is: "denylist"; readonly except: Steps }
  /** A switch that lets a pattern's matches pass. It is off if it is false, or is left out beside one of `offBeside`. */
  | {
      readonly is: "switch";
      readonly pattern: string;
      readonly offBeside: readonly Steps[];
      readonly denyingAnnotation: string;
    }
  | RulesForm;

/** The items at `part` in each rule's `enforce`. */
export interface RulesForm {
  readonly is: "rules";
  readonly part: readonly string[];
  /** Matchers with `exact`, `exp` and `negate`, the same with a pull `policy`, ranges, or some of these values. */
  readonly items: "matchers" | "images" | "cidrs" | "ports" | readonly string[];
  /** The list in `enforce` by which a rule picks fields out, and what it may hold. */
  readonly targets?: {
    readonly at: readonly string[];
    readonly among: readonly string[];
    readonly isRequired?: boolean;
  };
}

export interface Constraint {
  readonly id: string;
  readonly description: string;
  readonly help: string;
  readonly noun: string;

  readonly form: Form;
  /** Where a Tenant keeps it, the newest spelling first. */
  readonly tenantFields: readonly Steps[];
  /** The annotations in which a `v1alpha1` Tenant keeps it. */
  readonly tenantAnnotations?: { readonly allowed: string; readonly allowedRegex: string };
  /** With these, a list may also have a label selector and a default. */
  readonly classes?: Classes;

  readonly subjects: readonly Subject[];
  /**
   * What is judged of a field: its value, an image with its pull policy, the text before its first `/`, its pull policy
   * alone, each key of a map, a port's number, or a pod spec's QoS class.
   */
  readonly name: "value" | "image" | "registry" | "pull-policy" | "keys" | "port" | "qos-class";
  readonly whenUnnamed: "allow" | "deny";
  /** `{name}`, `{tenant}` and `{allowed}` are filled in. */
  readonly message: string;

  /** Who gets a tenant's default, in place of no class or the cluster's default. */
  readonly defaulting?: {
    readonly kind: string;
    readonly operations: readonly WriteOperation[];
    /** Fields beside the name that are set from the class's own field `from`. */
    readonly alongWith?: readonly { readonly field: string; readonly from: string; readonly otherwise: unknown }[];
  };
}
