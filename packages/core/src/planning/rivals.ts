import { isFields } from "../json.ts";
import { identityOf } from "../object.ts";
import { type Operation, toPointer } from "../patch.ts";
import { type Action, VERSION_PATH } from "./plan.ts";

/** The fields that a patch writes. A map that it adds stands for its keys, so that two packs can each add their own. */
function fieldsOf(patch: readonly Operation[]): string[] {
  const leaves = (path: string, value: unknown): string[] =>
    isFields(value) ? Object.keys(value).flatMap((key) => leaves(path + toPointer([key]), value[key])) : [path];
  return patch
    .filter(({ path }) => path !== VERSION_PATH)
    .flatMap((step) => (step.op === "add" ? leaves(step.path, step.value) : [step.path]));
}

/** Whether an action that is planned once a write has been made takes that write back. */
export function undoes(later: Action, write: Action): boolean {
  if (identityOf(later.target) !== identityOf(write.target)) return false;
  if (write.type === "create") return later.type === "delete";
  if (write.type === "delete") return later.type === "create";
  if (later.type !== "patch") return false;
  const isWithin = (inner: string, outer: string) => `${inner}/`.startsWith(`${outer}/`);
  const written = fieldsOf(write.patch);
  return fieldsOf(later.patch).some((field) => written.some((own) => isWithin(own, field) || isWithin(field, own)));
}
