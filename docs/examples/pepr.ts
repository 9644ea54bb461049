import { applyPatch, type Engine, type ReviewOptions } from "espalier";

/** The parts of Pepr's requests that are used here. */
interface MutateRequest {
  Raw: object;
  readonly Request: object;
}

interface ValidateRequest<Response> {
  readonly Request: object;
  Approve(warnings?: string[]): Response;
  Deny(message?: string, code?: number, warnings?: string[]): Response;
}

export function mutateWith(engine: Engine): (request: MutateRequest) => Promise<void> {
  return async (request) => {
    const { response } = await engine.review({ request: request.Request }, { phase: "mutating" });
    if (!response.allowed) throw new Error(response.status?.message);
    // Pepr takes no patch. It compares Raw with the object that came.
    const patch = JSON.parse(Buffer.from(response.patch ?? "", "base64").toString() || "[]");
    request.Raw = applyPatch(request.Raw, patch);
  };
}

export function validateWith(
  engine: Engine,
  authorize: ReviewOptions["authorize"],
  commit?: ReviewOptions["commit"],
): <Response>(request: ValidateRequest<Response>) => Promise<Response> {
  return async (request) => {
    const { response } = await engine.review({ request: request.Request }, { authorize, commit });
    const { allowed, status, warnings } = response;
    return allowed ? request.Approve(warnings) : request.Deny(status?.message, status?.code, warnings);
  };
}
