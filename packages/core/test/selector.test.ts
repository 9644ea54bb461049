import { parseSelector, selects } from "espalier";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "./mangle.ts";

const labels = { tier: "web", n: "5", empty: "", in: "in" };

test.each([
  ["", true],
  ["tier=web, n == 5", true],
  ["tier=web,tier=db", false],
  ["tier!=db,other!=x", true],
  ["tier in (db, web)", true],
  ["tier notin (web)", false],
  ["empty=,empty in (),empty in (a,)", true],
  ["n>4,n<6", true],
  ["n>5", false],
  ["n<5", false],
  ["tier>1", false],
  ["other<1", false],
  ["tier,!other", true],
  ["!tier", false],
  ["in in (in)", true],
  ["constructor", false],
])("%j selects: %s", (text, expected) => {
  expect(selects(parseSelector(text), labels)).toBe(expected);
  expect(selects(parseSelector(text), new Map(Object.entries(labels)))).toBe(expected);
});

test.each([
  ["a,", "a term is empty"],
  ["a b", 'unexpected "b" after "a"'],
  ["!a=b", 'unexpected "=" after "a"'],
  ["a in b", '"in" needs values in parentheses'],
  ["a in (b", '"in" needs values in parentheses'],
  ["a in (b c)", '"b c" is not a valid label value'],
  ["a>b", '">" needs an integer'],
  ["A.com/b", '"A.com/b" is not a valid label key'],
  ["a".repeat(5000), "longer than 4096 characters"],
])("%j is refused", (text, cause) => {
  expect(parseSelector(text)).toBe(cause);
});

test("any text is a selector or has a cause", async () => {
  const piece = fc.oneof(
    fc.constantFrom("a", "in", "notin", "(", ")", ",", "!", "=", "<", ">", " ", "1", "/", "__proto__"),
    fc.string(),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const selector = parseSelector(pieces.join(""));
    expect(typeof selector === "string" ? selector !== "" : typeof selects(selector, labels) === "boolean").toBe(true);
  });
  await fc.assert(property, runs(20));
});
