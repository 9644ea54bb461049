// What the command line needs of the test kit beyond its public API. These may change in any release.

export { admitPriority, isPriorityClass } from "./cluster/priority.ts";
export { describeInputFault, describePlace, forEachOrThrow, InputError, type Place } from "./input-error.ts";
export { readDocuments } from "./manifests/documents.ts";
export { type FileOptions, readBytes, readFiles } from "./manifests/files.ts";
export { isMeantAsObject, type Manifest, manifestsIn } from "./manifests/read-manifests.ts";
export { runScenarioFile } from "./scenarios/run-scenario.ts";
export { readScenarios } from "./scenarios/scenario.ts";
export { redact, redactAction } from "./secrets.ts";
