import { readFileSync } from "node:fs";
import { InputError, readManifests } from "espalier/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../core/test/mangle.ts";

// Recordings of kubectl 1.34.3.
const RECORDED = JSON.parse(readFileSync(new URL("cases/yaml-as-kubectl-reads-it.json", import.meta.url), "utf8"));
const REFUSED = {
  "big-integers": "past 2^53",
};

const objectsIn = (input) => readManifests(input).map(({ object }) => object);
const HEAD = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\n";

test.each(RECORDED)(
  "$name is read as kubectl reads it, or refused with its cause",
  ({ name, yaml, base64, objects, error }) => {
    for (const input of base64 ? [Buffer.from(base64, "base64")] : [yaml, Buffer.from(yaml)]) {
      if (error) expect(() => objectsIn(input)).toThrow(InputError);
      else if (REFUSED[name]) expect(() => objectsIn(input)).toThrow(REFUSED[name]);
      else expect(JSON.stringify(objectsIn(input), sorted)).toBe(JSON.stringify(objects, sorted));
    }
  },
);

function sorted(_key, value) {
  const isMap = typeof value === "object" && value !== null && !Array.isArray(value);
  return isMap ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

describe("positions", () => {
  const text = `# é\n${HEAD}---\napiVersion: v1\nkind: List\nitems:\n  - apiVersion: v1\n    kind: Pod\n    metadata: { "name": b }\n`;

  test.each([
    ["LF", text],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["a byte-order mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["Latin-1 in a comment", Buffer.from(text, "latin1")],
  ])("are the same with %s", (_name, input) => {
    const [first, second] = readManifests(input, { file: "x.yaml" });
    expect([first.file, first.line, second.line, second.column]).toEqual(["x.yaml", 2, 10, 5]);
    expect(second.locate("/metadata/name")).toEqual({ line: 12, column: 17 });
    expect(first.locate("/metadata/labels/absent")).toEqual({ line: 4, column: 1 });
  });

  test("are not moved by a bracket that closes under its key", () => {
    const [manifest] = readManifests(`${HEAD}data:\n  args: [\n  a,\n  ]\n  last: x\n`);
    expect(["/data/args/0", "/data/last"].map((path) => manifest.locate(path))).toEqual([
      { line: 7, column: 3 },
      { line: 9, column: 3 },
    ]);
  });

  test("are found in JSON too", () => {
    const json = JSON.stringify(objectsIn(HEAD)[0], null, "\t");
    expect(readManifests(`${json}\n${json}`)[1].locate("/metadata/name")).toEqual({ line: 12, column: 3 });
  });
});

test.each([
  ["a label without a value", "  labels:\n    team:\n", { metadata: { labels: { team: "" } } }],
  ["a list whose bracket closes at the key's indent", "data:\n  args: [\n    a,\n  ]\n", { data: { args: ["a"] } }],
  ["a flow list that is not indented", "data:\n  args: [a,\n  b]\n", { data: { args: ["a", "b"] } }],
  ["a quoted string that is not indented", 'data:\n  text: "one\n  two"\n', { data: { text: "one two" } }],
  ["a block without a final newline", "data:\n  text: |\n    one", { data: { text: "one\n" } }],
  ["a Windows path", 'data:\n  path: "C:\\\\/x"\n', { data: { path: "C:\\/x" } }],
  ["a merged key written twice over", "a: &a { k: 1 }\ndata:\n  <<: *a\n  k: 2\n", { data: { k: 2 } }],
])("%s is read as kubectl reads it", (_name, rest, expected) => {
  expect(objectsIn(HEAD + rest)[0]).toMatchObject(expected);
});

const bomb = Array.from(
  { length: 12 },
  (_, i) => `k${i}: &k${i} [${i === 0 ? "x" : Array(9).fill(`*k${i - 1}`)}]`,
).join("\n");

test.each([
  ["an alias bomb", HEAD + bomb, "aliases expand to more than 1000000 values"],
  ["100,000 nested lists", `${HEAD}data: ${"[".repeat(1e5)}`, "nested deeper than 200 levels"],
  ["100,000 nested JSON lists", `{"data":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, "nested deeper than 200 levels"],
  ["a JSON integer past 2^53", '{"a": 9007199254740993}', "line 1: an integer past 2^53"],
  [
    "Latin-1 in a value",
    Buffer.from(`${HEAD}stringData:\n  password: café\n`, "latin1"),
    "line 6: this holds bytes that are not UTF-8",
  ],
  ["UTF-16 without a mark", Buffer.from(HEAD, "utf16le"), "Save the file as UTF-8"],
  [
    "a label that is no string",
    `${HEAD}  labels:\n    on-call: yes\n`,
    "line 6: metadata.labels.on-call: expected a string, found a boolean; quote the value",
  ],
  ["a Markdown fence", `\`\`\`yaml\n${HEAD}\`\`\`\n`, "Remove the Markdown fence"],
  ["a no-break space", HEAD.replace(": ", ":\u00a0"), "has a no-break space"],
  ["a template in a name", HEAD.replace("name: a", "name: {{ .Values.name }}"), "line 4: "],
  ["a Helm template", `${HEAD}data: {{ .Values.data | toYaml }}\n`, "pipe `helm template`"],
])("%s is refused with its cause", (_name, input, message) => {
  expect(() => readManifests(input)).toThrow(message);
});

test.each(["*hunter2", "!!hunter2 x", '"hunter2', "!hunter2 [a]", "[hunter2"])(
  "an error near the password %s does not quote it",
  (value) => {
    expect(() => readManifests(`${HEAD}stringData:\n  password: ${value}\n`)).toThrow(
      expect.objectContaining({ message: expect.not.stringContaining("hunter2") }),
    );
  },
);

test("mangled text is read or refused, never crashed on", async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "",
      "\n",
      "---\n",
      "...\n",
      "&a ",
      "*a",
      "<<: ",
      "!",
      "!!",
      "%",
      "{",
      "}",
      "[",
      '"',
      "\\",
      ": ",
      "- ",
      "? ",
      "\t",
      "|",
      "items: ",
      "\uFEFF",
    ),
    fc.string({ unit: "binary" }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...RECORDED.map(({ yaml }) => yaml)), edits, (text, changes) => {
    const input = changes.reduce(
      (result, [at, cut, put]) =>
        result.slice(0, at % (result.length + 1)) + put + result.slice((at % (result.length + 1)) + cut),
      text,
    );
    try {
      for (const manifest of readManifests(Buffer.from(input)))
        expect(manifest.locate("/spec/values/0").line).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(property, runs(20));
});

test("a long List with loosely indented brackets is read like a short one, each item at its line", () => {
  const item = (i) =>
    `- apiVersion: v1\n  kind: ConfigMap\n  metadata: {\n    name: c${i}\n  }\n  data:\n    text: |\n      {\n      }\n`;
  const items = Array.from({ length: 5000 }, (_, i) => item(i));
  const manifests = readManifests(`apiVersion: v1\nitems:\n${items.join("")}kind: List\n`);
  expect(manifests).toHaveLength(5000);
  expect(manifests[4999].object).toMatchObject({ metadata: { name: "c4999" }, data: { text: "{\n}\n" } });
  expect(manifests[4999].locate("/data/text")).toEqual({ line: 2 + 4999 * 9 + 7, column: 5 });
});

test("a CRD may bound a field by the largest int64", () => {
  const crd = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: a }\n";
  const [read] = objectsIn(`${crd}openAPIV3Schema: { maximum: 9223372036854775807 }\n`);
  expect(read.openAPIV3Schema.maximum).toBe(2 ** 63);
  expect(objectsIn(JSON.stringify(read))).toEqual([read]);
});

describe("a long List, which is read item by item", () => {
  const item = (i, more = "") =>
    `- apiVersion: v1\n  kind: ConfigMap\n  metadata: { name: c${i} }\n  data:\n    text: ${"x".repeat(200)}\n${more}`;
  const listOf = (first, last) =>
    `apiVersion: v1\nitems:\n${item(0, first)}${Array.from({ length: 600 }, (_, i) => item(i + 1)).join("")}${item(601, last)}kind: List\n`;

  test("has its fields at their lines", () => {
    const manifests = readManifests(listOf("", "    last: a\n"));
    expect(manifests).toHaveLength(602);
    expect(manifests[601].locate("/data/last")).toEqual({ line: 2 + 5 * 602 + 1, column: 5 });
  });

  test.each([
    ["an anchor of another item", "    a: &shared one\n", "    a: *shared\n", "one"],
    ["a quoted line that looks like an item", "", '    a: "one\n- two"\n', "one - two"],
    ["a repeated key", "", "    a: one\n    a: two\n", "two"],
  ])("reads %s as a short one does", (_, first, last, value) => {
    const manifests = readManifests(listOf(first, last));
    expect([manifests.length, manifests[601].object.data.a]).toEqual([602, value]);
  });

  test("shares one budget for aliases", () => {
    const bomb = Array.from(
      { length: 6 },
      (_, i) => `  k${i}: &k${i} [${i ? Array(10).fill(`*k${i - 1}`) : "x"}]\n`,
    ).join("");
    expect(() => readManifests(`apiVersion: v1\nkind: List\nitems:\n${item(0, bomb).repeat(300)}`)).toThrow(
      "aliases expand",
    );
  });
});
