import type { Kind, WriteOperation } from "@espalier/core";

// A constraint is one thing that a Tenant can restrict. It is plain data, with no function in it, so that the library
// can evaluate it and another back end can compile it. Each has a file in `constraints/`.

/** Steps to a field. `*` stands for every item of a list. */
export type Steps = readonly (string | number)[];

/** A kind whose objects are what a constraint's names refer to. */
export interface Classes {
  readonly kind: Kind;
  /** A class that has one of these values is the cluster's default. */
  readonly defaultFlags: readonly { readonly path: Steps; readonly value: unknown }[];
  /** Whether the API server fills the default in before any webhook. It is then how "none" arrives, and is always allowed. */
  readonly defaultMeansNone?: boolean;
}

export interface JudgedField {
  readonly path: Steps;
  /** Whether it is judged only if it is set. If no field is judged then, the first counts as naming nothing. */
  readonly isOptional?: boolean;
}

/** Some kinds, and the fields in them that a constraint judges. */
export interface Subject {
  readonly kinds: readonly Kind[] | "workloads";
  /** Those through which a judged field can change. For workloads, a Pod's. */
  readonly subresources?: readonly string[];
  /** Where the object holds templates of the judged kind. What is made from one gets the default, and so it needs none. */
  readonly templatesAt?: Steps;
  /** From the top of the object or of the template, or for workloads from their pod spec. */
  readonly fields: readonly JudgedField[];
}

export interface Constraint {
  readonly id: string;
  readonly description: string;
  readonly help: string;
  readonly noun: string;

  /** Where a Tenant keeps the list, the newest spelling first. */
  readonly tenantFields: readonly Steps[];
  /** The annotations in which a `v1alpha1` Tenant keeps it. */
  readonly tenantAnnotations?: { readonly allowed: string; readonly allowedRegex: string };
  /** With these, a list may also have a label selector and a default. */
  readonly classes?: Classes;

  readonly subjects: readonly Subject[];
  /** Whether the name is the whole value, or the text before an image's first `/`. */
  readonly name: "value" | "registry";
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
