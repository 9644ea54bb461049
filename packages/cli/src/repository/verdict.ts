import type { RatedViolation, Target } from "@espalier/core";
import type { Definition } from "../input/definition.ts";
import type { Entry } from "./repository.ts";

/** A finding that has yet to be given its place. Finding that costs a parse, and many verdicts are never shown. */
export interface Verdict extends RatedViolation {
  readonly target: Target;
  /** The manifest to point at. `path` leads into it. */
  readonly entry: Entry | undefined;
  /** Which of the entry's definitions it is about, if not the first. */
  readonly definition?: Definition;
  /** The rule whose help applies, if not its own. */
  readonly helpOf?: string;
  /** Other objects that have a part in it. */
  readonly related?: readonly Target[];
}

/** The rules of the command itself. The others are the packs', and `condition/…`. */
export const OWN_RULES: ReadonlyMap<string, { readonly description: string; readonly help: string }> = new Map(
  Object.entries({
    "check/change": {
      description: "What the cluster says of an update or a delete on the way from the base",
      help: "Read the warning, and make sure that this is meant.",
    },
    "check/destroyed": {
      description: "A change deletes no namespace that is meant to stay",
      help: "To keep its contents, first remove the namespace's subnamespace-of annotation, and then move it with a HierarchyConfiguration.",
    },
    "check/deleted": {
      description: "A change that deletes a namespace says so",
      help: "Make sure that nothing in it is still needed.",
    },
    "check/duplicate": {
      description: "No tree, tenant, mode or copy depends on which of two definitions counts",
      help: "Keep one of the two. If they are for different clusters, check each cluster's folders in a run of its own.",
    },
    "check/duplicate-key": { description: "A map has each key once", help: "Remove one of the two." },
    "check/not-judged": {
      description: "What could not be judged is named",
      help: "Check it in the way that the message gives, or leave it out with --ignore.",
    },
    "check/unknown": {
      description: "The input holds all that its verdicts depend on",
      help: "Add what is missing to the input, or pass the cluster's objects with --cluster or --live.",
    },
    "check/unreadable": {
      description: "Every manifest can be read and built",
      help: "Mend the file, or leave it out with --ignore.",
    },
    "check/variable": {
      description: "A judged value holds no variable that is filled in later",
      help: "Give the variable a default or a value under postBuild.substitute, or pipe the rendered output in.",
    },
    "kubernetes/priority": {
      description: "A pod passes the API server's own priority admission",
      help: "Name a class that exists, and leave priority and preemptionPolicy out.",
    },
    "kubernetes/unknown": {
      description: "The API server knows the kind and its fields",
      help: "Correct the spelling.",
    },
  }),
);
