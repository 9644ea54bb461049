import { applyPatch, createEngine, valueAt, withValue } from "espalier";
import { compareText, diff, isFields } from "espalier/helpers";
import { configMap } from "espalier/testkit";
import * as fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { expect, test } from "vitest";
import { runs } from "./mangle.ts";

const key = fc.constantFrom(
  "a",
  "b",
  "a/b",
  "~",
  "~1",
  "",
  "-",
  "0",
  "__proto__",
  "constructor",
  "prototype",
  "toString",
);
const { map } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("x", "y", 1, null, true),
    fc.array(tie("value"), { maxLength: 2 }),
    tie("map"),
  ),
  map: fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
}));

/** By the library alone, with its validation on. */
const applied = (document, patch) =>
  jsonPatch.applyPatch(JSON.parse(JSON.stringify(document)), JSON.parse(JSON.stringify(patch)), true).newDocument;
const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    isFields(part)
      ? Object.entries(part)
          .sort(([a], [b]) => compareText(a, b))
          .map(([name, value]) => [`.${name}`, value])
      : part,
  );

test("a diff turns one object into the other", async () => {
  const property = fc.property(map, map, (from, to) => {
    expect(canonical(applied({ data: from }, diff({ data: from }, { data: to })))).toBe(canonical({ data: to }));
  });
  await fc.assert(property, runs(10));
});

test("a mutator's patch gives the object that it meant", async () => {
  const edits = fc.array(
    fc.tuple(
      fc.array(
        key.filter((step) => step !== "0" && step !== "-"),
        { minLength: 1, maxLength: 3 },
      ),
      fc.constantFrom("v", undefined, { k: "v" }),
    ),
    { maxLength: 3 },
  );
  const maps = fc
    .array(fc.tuple(key, fc.oneof(fc.constant("x"), fc.array(fc.tuple(key, fc.constant("y"))).map(Object.fromEntries))))
    .map(Object.fromEntries);
  const property = fc.property(fc.option(maps, { nil: undefined }), edits, (data, changes) => {
    const object = { ...configMap("app/x"), data };
    const mutate = ({ set }) => changes.map(([steps, value]) => set(["data", ...steps], value));
    const engine = createEngine({ packs: [{ name: "t", rules: [{ id: "t/r", match: {}, mutate }] }], objects: [] });
    const meant = changes.reduce(
      (result, [steps, value]) =>
        value === undefined && valueAt(result, ["data", ...steps]) === undefined
          ? result
          : withValue(result, ["data", ...steps], value),
      object,
    );
    const { allowed, patch } = engine.admit({ operation: "CREATE", object });
    expect(allowed).toBe(true);
    expect(canonical(applied(object, patch))).toBe(canonical(JSON.parse(JSON.stringify(meant))));
  });
  await fc.assert(property, runs(10));
  expect({}.k).toBeUndefined();
});

test("a mutator can replace, append and remove the items of a list", () => {
  const object = { ...configMap("app/x"), list: ["a", "b", "c"] };
  const mutate = ({ set }) => [
    set("/list/1", "B"),
    set(["list", 3], "d"),
    set("/list/-", "e"),
    set("/list/0", undefined),
  ];
  const seen = [];
  const validate = ({ object }) => seen.push(object.list);
  const engine = createEngine({
    packs: [{ name: "t", rules: [{ id: "t/r", match: {}, mutate, validate }] }],
    objects: [],
  });
  expect(applyPatch(object, engine.admit({ operation: "CREATE", object }).patch).list).toEqual(["B", "c", "d", "e"]);
  expect(seen).toEqual([["B", "c", "d", "e"]]);
});

const patchOf = (object, path) => {
  const mutate = ({ set }) => set(path, "x");
  const engine = createEngine({ packs: [{ name: "t", rules: [{ id: "t/r", match: {}, mutate }] }], objects: [] });
  return engine.admit({ operation: "CREATE", object });
};

test.each([
  [undefined, "/spec/list/-", { list: ["x"] }],
  [{ list: null }, "/spec/list/-", { list: ["x"] }],
  [{}, "/spec/list/0/name", { list: [{ name: "x" }] }],
  [{}, ["spec", "list", 0, "args", "-"], { list: [{ args: ["x"] }] }],
  [{ list: [{}] }, "/spec/list/-/args/-", { list: [{}, { args: ["x"] }] }],
  [{}, ["spec", "map", "0"], { map: { 0: "x" } }],
  [{ map: {} }, "/spec/map/-", { map: { "-": "x" } }],
  [{ map: {} }, "/spec/map/0", { map: { 0: "x" } }],
])("with the spec %j, setting %j gives %j", (spec, path, meant) => {
  const object = { ...configMap("app/x"), spec };
  expect(applied(object, patchOf(object, path).patch).spec).toStrictEqual(meant);
});

test.each([
  [{}, "/spec/list/1", "/spec/list is a list of 0, and has no place 1"],
  [{ list: ["a"] }, "/spec/list/2", "/spec/list is a list of 1, and has no place 2"],
  [{ list: ["a"] }, "/spec/list/name", "/spec/list is a list of 1, and has no place name"],
])("with the spec %j, setting %j fails the rule", (spec, path, message) => {
  const { code, violations } = patchOf({ ...configMap("app/x"), spec }, path);
  expect([code, violations[0]?.message]).toEqual([500, expect.stringContaining(message)]);
});

test("applyPatch shares nothing with the object or the patch, and throws if the patch does not apply", () => {
  const [object, patch] = [{ kept: {} }, [{ op: "add", path: "/new", value: {} }]];
  const result = applyPatch(object, patch);
  expect([result, object]).toEqual([{ kept: {}, new: {} }, { kept: {} }]);
  expect(result.kept).not.toBe(object.kept);
  expect(result.new).not.toBe(patch[0].value);
  expect(() => applyPatch(object, [{ op: "add", path: "/missing/key", value: 1 }])).toThrow();
});
