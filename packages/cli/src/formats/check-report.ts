import { relative, resolve, sep } from "node:path";
import { describeTarget } from "@espalier/core";
import type { InputFault } from "@espalier/testkit/helpers";
import { checkoutOf } from "../input/checkout.ts";
import type { CheckResult, Finding } from "../repository/check.ts";
import { count, type Paint } from "./escape.ts";

export interface CheckReport extends CheckResult {
  readonly skipped: number;
  /** The input that could not be used. */
  readonly faults: readonly InputFault[];
  /** The configuration module, if it was found rather than given. */
  readonly foundConfig: string | undefined;
  readonly version: string;
  readonly paint: Paint;
}

export function summary({ judged, findings, skipped, faults, known, foundConfig }: CheckReport): string {
  const errors = findings.filter(({ level }) => level === "error").length;
  const warnings = findings.length - errors;
  const verdict = [
    errors > 0 ? count(errors, "error") : "no errors",
    ...(warnings > 0 ? [count(warnings, "warning")] : []),
  ];
  const unusable = new Set(faults.map(({ file }) => file)).size;
  const sentences = [
    unusable > 0 && `Failed to read or build ${count(unusable, "file")}.`,
    `Checked ${count(judged.length, "object")}${foundConfig ? ` with ${foundConfig}` : ""}: ${verdict.join(", ")}.`,
    known > 0 && `Left out ${count(known, "finding")} that the base has too.`,
    skipped > 0 && `Skipped ${count(skipped, "file")} without Kubernetes objects.`,
  ];
  return `${sentences.filter(Boolean).join(" ")}\n`;
}

/** For a program that reads only the report, and not standard error. */
export function findingsAndFaults({ findings, faults }: CheckReport): Finding[] {
  return [...faults.map((fault) => ({ rule: "check/unreadable", level: "error" as const, ...fault })), ...findings];
}

export function sentence({ target, message }: Finding): string {
  return target ? `${describeTarget(target)}: ${message}` : message;
}

/** Code hosts match findings to files by their path from the top of the checkout, with forward slashes. */
export function fromCheckout(file: string): string {
  return relative(checkoutOf(file), resolve(file)).replaceAll(sep, "/");
}
