import { withValue } from "espalier";
import * as fc from "fast-check";

/** Seeded and quick, unless ESPALIER_RUNS asks for a long run, which draws a fresh seed and prints it on failure. */
export function runs(factor = 1) {
  const asked = Number(process.env.ESPALIER_RUNS);
  return asked ? { numRuns: asked * factor } : { numRuns: 150 * factor, seed: 1 };
}

function placesIn(value, steps = []) {
  const children = typeof value === "object" && value !== null ? Object.keys(value) : [];
  return children.flatMap((key) => [[...steps, key], ...placesIn(value[key], [...steps, key])]);
}

const junk = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    "",
    "x",
    0,
    -1,
    true,
    [],
    {},
    [null],
    [[]],
    [{}],
    { toString: 1 },
    "__proto__",
    "constructor",
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The value with junk in a few places at or below `within`. */
export function mangled(value, within = []) {
  const places = placesIn(value).filter((steps) => within.every((step, i) => steps[i] === step));
  const edits = fc.array(fc.tuple(fc.constantFrom(...places), junk), { minLength: 1, maxLength: 3 });
  return edits.map((chosen) =>
    JSON.parse(JSON.stringify(chosen.reduce((result, [steps, put]) => withValue(result, steps, put), value))),
  );
}
