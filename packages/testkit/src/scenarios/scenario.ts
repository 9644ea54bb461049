import type { KubeObject } from "@espalier/core";
import { envelopeFault, type Fault, hasEnvelope, isFields, parseField, toSteps } from "@espalier/core/helpers";
import * as z from "zod";
import type { WriteOptions } from "../cluster/api-server.ts";
import { faultsOf, InputError, type Place } from "../input-error.ts";
import { type Document, decode, readDocuments } from "../manifests/documents.ts";
import { type FileOptions, findFiles, type InputFile, isToolsFile, nameOfFile, readBytes } from "../manifests/files.ts";

export interface Expectations {
  /** Maps match by subset, and lists item by item at equal length. */
  readonly present?: readonly KubeObject[];
  readonly absent?: readonly KubeObject[];
}

export interface Step extends WriteOptions, Expectations {
  readonly do: "create" | "update" | "delete";
  readonly object: KubeObject;
  /** Left out: true, unless `code` or `rule` says otherwise. */
  readonly allowed?: boolean;
  readonly code?: number;
  /** The id of a rule that must be among those that deny. */
  readonly rule?: string;
  readonly about?: string;
}

export interface Scenario extends Expectations {
  readonly name?: string;
  readonly about?: string;
  /** The options of `standardPacks`. */
  readonly options?: object;
  readonly given?: readonly KubeObject[];
  readonly steps?: readonly Step[];
  readonly final?: readonly KubeObject[];
}

export interface ScenarioFile {
  readonly scenario: Scenario;
  readonly name: string;
  /** Where a field of the scenario stands. */
  locate(steps: readonly (string | number)[]): Place;
}

const object = z.custom<KubeObject>().superRefine((value, context) => {
  const fault = envelopeFault(value);
  if (fault) context.addIssue(fault.message);
  if (hasEnvelope(value) && !value.metadata.name)
    context.addIssue({ code: "custom", path: ["metadata"], message: "it has no name" });
});

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const objects = z.array(object).optional();
const check = z.strictObject({
  verb: text,
  group: text,
  resource: text,
  subresource: text,
  namespace: text,
  name: text,
});

// Strict, since a misspelt expectation would be one that cannot fail.
const step = z.strictObject({
  do: z.enum(["create", "update", "delete"]),
  object,
  about: text,
  user: text,
  groups: texts,
  adminOf: texts,
  can: z.array(check).optional(),
  subresource: text,
  bypass: z.boolean().optional(),
  allowed: z.boolean().optional(),
  code: z.int().optional(),
  rule: text,
  present: objects,
  absent: objects,
});

const scenarioSchema: z.ZodType<Scenario> = z
  .strictObject({
    name: text,
    about: text,
    options: z.looseObject({}).optional(),
    given: objects,
    steps: z.array(step).optional(),
    present: objects,
    absent: objects,
    final: objects,
  })
  .refine(
    ({ steps, present, absent, final }) => steps?.length || present?.length || absent?.length || final,
    "the scenario expects nothing: give it steps, present, absent or final",
  );

function isMeantAsScenario({ value }: Document): boolean {
  if (!isFields(value)) return false;
  const hasSteps = Array.isArray(value.steps) && value.steps.some((item) => isFields(item) && (item.do ?? item.object));
  return hasSteps || ["given", "present", "absent", "final"].some((field) => field in value);
}

/** A file that was found in a folder may be anything, and then has none. */
function scenarioDocuments(file: InputFile): Document[] {
  const bytes = readBytes(file.path);
  const isNamed = file.path === file.root;
  try {
    const documents = readDocuments(bytes, { file: nameOfFile(file) });
    return isNamed || documents.some(isMeantAsScenario) ? documents : [];
  } catch (error) {
    if (isNamed || /apiVersion|^steps:/m.test(decode(bytes))) throw error;
    return [];
  }
}

function scenarioIn(document: Document): ScenarioFile {
  const repeated = document.repeatedKeys();
  if (repeated.length > 0) throw new InputError(...repeated);
  const faults: Fault[] = [];
  const scenario = parseField(scenarioSchema, document.value, [], faults);
  if (!scenario) throw new InputError(...faults.map(({ path, message }) => document.faultAt(toSteps(path), message)));
  const { file } = document;
  return { scenario, name: scenario.name ?? file ?? "", locate: (steps) => ({ file, ...document.locate(steps) }) };
}

/** The scenarios in files and folders. Throws an {@link InputError} if one is malformed, or if there is none. */
export function readScenarios(paths: readonly string[], options: FileOptions = {}): ScenarioFile[] {
  const { files, faults } = findFiles(paths, options);
  const found: ScenarioFile[] = [];
  for (const file of files.filter((each) => !isToolsFile(each))) {
    faults.push(...faultsOf(() => found.push(...scenarioDocuments(file).map(scenarioIn))));
  }
  if (faults.length > 0) throw new InputError(...faults);
  if (found.length === 0) throw new InputError({ message: `found no scenario in ${paths.join(", ")}` });
  return found;
}
