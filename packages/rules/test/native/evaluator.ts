import { celEnv, isCelError, parse, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";

const env = celEnv({ funcs: strings });

/** JSON as the API server gives it to CEL, where a whole number is an int. */
function toCel(value) {
  if (typeof value !== "object" || value === null) return Number.isInteger(value) ? BigInt(value) : value;
  return Array.isArray(value)
    ? value.map(toCel)
    : new Map(Object.entries(value).map(([key, item]) => [key, toCel(item)]));
}

export function compileCel(expression) {
  const run = plan(env, parse(expression.replaceAll("variables.", "variables_")));
  return (bindings) => {
    const result = run(bindings);
    if (isCelError(result)) throw new Error(`${result.message} in ${expression.slice(0, 200)}`);
    return result;
  };
}

export function bindingsOf({ operation, object, oldObject = null }, namespaceObject = null) {
  const request = { operation, kind: { kind: object.kind } };
  return Object.fromEntries(
    Object.entries({ request, object, oldObject, namespaceObject }).map(([name, value]) => [name, toCel(value)]),
  );
}

/** Plays the API server's part for one policy: gives a request's refusal, if it has one. */
export function evaluatorOf({ spec }) {
  const variables = (spec.variables ?? []).map(({ name, expression }) => [name, compileCel(expression)]);
  const [{ expression, messageExpression, message }] = spec.validations;
  const [holds, describe] = [expression, messageExpression ?? JSON.stringify(message)].map(compileCel);
  return (request, namespaceObject) => {
    const bindings = bindingsOf(request, namespaceObject);
    for (const [name, evaluate] of variables) {
      let value: unknown;
      Object.defineProperty(bindings, `variables_${name}`, { get: () => (value ??= evaluate(bindings)) });
    }
    return holds(bindings) ? undefined : describe(bindings);
  };
}
