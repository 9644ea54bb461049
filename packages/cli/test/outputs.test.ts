import { join } from "node:path";
import {
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  priorityClass,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { SaxesParser } from "saxes";
import { describe, expect, test, vi } from "vitest";
import { ACME, espalier, ROOT } from "./run.ts";

const HOSTILE = 'a<b>&"%0A::error::x,y\n::set-env\u001b[2J\u009b\u202e]]>|`@me';
const CONTROLS = /[^\P{Cc}\n]|\u202e/u;

describe("users' text stays text", () => {
  const files = {
    "a%,b: <c>.yaml": [
      namespace("a"),
      role("a/x", [], { annotations: { "propagate.hnc.x-k8s.io/none": HOSTILE } }),
    ].map((each) => (each.kind === "Role" ? { ...each, metadata: { ...each.metadata, name: HOSTILE } } : each)),
    "b.yaml": [tenant("oil", { nodeSelector: { a: "b" } })],
  };
  const output = async (...args) => {
    const { stdout } = await espalier(args, files);
    expect(stdout).not.toMatch(CONTROLS);
    return stdout;
  };

  test("in text and JSON", async () => {
    expect(await output("check", ".")).not.toMatch(/^::/m);
    expect(JSON.parse(await output("check", ".", "--format", "json")).findings[0].target.name).toBe(HOSTILE);
  });

  test("in SARIF", async () => {
    const { version, runs } = JSON.parse(await output("check", ".", "--format", "sarif"));
    const [error, warning] = runs[0].results;
    expect([version, error.level, warning.level, runs[0].tool.driver.rules[0].id]).toEqual([
      "2.1.0",
      "error",
      "warning",
      error.ruleId,
    ]);
    expect(error.message.text).toContain(HOSTILE);
    expect(error.locations[0].physicalLocation.artifactLocation.uri).toBe("a%25%2Cb%3A%20%3Cc%3E.yaml");
  });

  test("in JUnit, as a strict XML reader sees it", async () => {
    const tags = [];
    const parser = new SaxesParser();
    parser.on("opentag", ({ name, attributes }) => tags.push({ tag: name, ...attributes }));
    parser.write(await output("check", ".", "--format", "junit")).close();
    expect(tags.map(({ tag }) => tag).join()).toBe(
      "testsuites,testsuite,testcase,testcase,failure,testcase,system-out",
    );
    expect(tags[1]).toMatchObject({ tests: "3", failures: "1" });
    expect(tags[3].name).toContain('a<b>&"%0A::error::x,y\n::set-env\\u001b');
  });

  test("in GitHub annotations", async () => {
    const lines = (await output("check", ".", "--format", "github")).trimEnd().split("\n");
    expect(lines.map((line) => line.split(" ")[0])).toEqual(["::error", "::warning", "Checked"]);
    expect(lines[0]).toMatch(
      /^::error file=a%25%2Cb%3A <c>\.yaml,line=\d+,col=5,title=propagation\/selector::Role a\/a<b>&"%250A::error::x,y%0A/,
    );
  });

  test("in Markdown and Mermaid", async () => {
    const [finding] = (await output("check", ".", "--format", "markdown")).match(/^.*propagation\/selector.*$/m);
    expect(finding.split("|")).toHaveLength(5);
    expect(finding).not.toMatch(/[<`]|@me/);
    const rows = (await output("plan", ".", "--format", "markdown"))
      .split("\n")
      .filter((line) => line.startsWith("| Role"));
    expect(rows).toHaveLength(1);
    expect(rows[0].split("|")).toHaveLength(5);
    expect(rows[0]).not.toMatch(/[<`]|@me/);
    const { stdout } = await espalier(["tree", ".", "--format", "mermaid"], {
      "a.yaml": [namespace("end", { tenant: HOSTILE })],
    });
    expect(stdout).toMatch(/^flowchart TD\n {2}n0\["end<br\/>tenant [^"<>\n]+"\]\n$/);
  });
});

test("colour is for a terminal only", async () => {
  expect((await espalier(["tree", ACME])).stdout).not.toContain("\u001b");
  const [noColour, term] = [process.env.NO_COLOR, process.env.TERM];
  Object.assign(process.env, { NO_COLOR: "", TERM: "xterm" });
  const { stdout } = await espalier(["tree", ACME], {}, { isTTY: true });
  Object.assign(process.env, { NO_COLOR: noColour ?? "", TERM: term ?? "" });
  expect(stdout).toContain("\u001b[1mpayments");
});

test("progress shows on a terminal once a run is long, and is cleared before the output", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 400));
  const [terminal, pipe] = [await espalier(["check", ACME], {}, { isTTY: true }), await espalier(["check", ACME])];
  clock.mockRestore();
  expect(terminal.stderr).toMatch(/Reading files: \d+%.*Settling.*Judging objects: \d+%/s);
  expect([terminal.stderr.endsWith("\r\u001b[K"), pipe.stderr]).toEqual([true, ""]);
});

describe("plan", () => {
  const sharing = clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor: "Remove" }]);
  const withPassword = (password, more = {}) => ({
    ...secret("a/db", { password }, { annotations: { original: password } }),
    ...more,
  });
  const dump = new MemoryCluster({ objects: [sharing, ...hierarchy("a/b"), withPassword("old-value")] }).list();
  const planOf = async (source, ...args) =>
    (await espalier(["plan", "pr.yaml", "--cluster", "dump.yaml", ...args], { "dump.yaml": dump, "pr.yaml": [source] }))
      .stdout;

  test("shows a change to a copy without any Secret value", async () => {
    expect(await planOf(withPassword("new-value"))).toContain(
      '~ patch Secret b/db (differs from Secret a/db)\n    - data.password: "(hidden)"\n    + data.password: "(hidden)"',
    );
    for (const format of ["text", "json", "markdown"]) {
      for (const source of [withPassword("new-value"), withPassword("new-value", { type: "example.com/other" })]) {
        expect(await planOf(source, "--format", format)).not.toMatch(
          new RegExp(`-value|${btoa("old-value")}|${btoa("new-value")}`),
        );
      }
    }
  });

  test("shows an immutable change as a delete and a create", async () => {
    const { actions } = JSON.parse(
      await planOf(withPassword("old-value", { type: "example.com/other" }), "--format", "json"),
    );
    expect(actions.map(({ type, target }) => `${type} ${target.namespace}/${target.name}`)).toEqual([
      "delete b/db",
      "create b/db",
    ]);
  });

  test("has nothing to write when stringData spells what the cluster holds", async () => {
    const { data, type, ...written } = withPassword("old-value");
    expect(await planOf({ ...written, stringData: { password: "old-value" } })).toBe(
      "Nothing to write; 0 conditions.\n",
    );
  });

  test("--base shows what a pull request changes", async () => {
    const optOut = hierarchyConfiguration("d", { parent: "a", resources: [{ resource: "secrets", mode: "Remove" }] });
    const files = {
      "old.yaml": [sharing, ...hierarchy(["a/b", "c", "a/d", "gone"], { a: "oil" }), withPassword("old-value")],
      "new.yaml": [sharing, ...hierarchy(["a/b", "a/c", "d"], { a: "oil" }), optOut, withPassword("new-value")],
    };
    const output = async (format, base = "old.yaml") =>
      (await espalier(["plan", "new.yaml", "--base", base, "--format", format], files)).stdout;
    expect((await output("text")).split("\n").filter((line) => line.startsWith("  "))).toEqual([
      "  - gone",
      "  - Secret d/db from a",
      "  ~ c: none → a",
      "  ~ c: none → oil",
      "  ~ secrets in d: Propagate → Remove",
      "  + Secret c/db from a",
      "  ~ Secret b/db from a",
    ]);
    expect(await output("markdown")).toContain(
      "#### Copies lost (1)\n\n| Copy | From |\n| --- | --- |\n| Secret d/db | a |\n",
    );
    expect(JSON.parse(await output("json")).namespacesDeleted).toEqual(["gone"]);
    expect(await output("text", "new.yaml")).toBe(
      "No namespace comes, goes or moves, and none changes its tenants, modes or copies.\n",
    );
  });
});

test("plan --base shows what a user's own planner would make", async () => {
  const files = {
    "old.yaml": hierarchy(["prod/a/b", "prod/c", "d"]),
    "new.yaml": hierarchy(["prod/a", "prod/b", "c", "prod/d"]),
  };
  const config = join(ROOT, "docs/examples/rule-pack/espalier.config.ts");
  const { stdout } = await espalier(["plan", "new.yaml", "--base", "old.yaml", "--config", config], files);
  expect(stdout.match(/. ConfigMap .*/g)).toEqual([
    "- ConfigMap c/acme-place",
    "+ ConfigMap d/acme-place",
    "~ ConfigMap b/acme-place",
  ]);
});

test("tree shows every namespace once, in a cycle too", async () => {
  const { stdout } = await espalier(["tree", "."], {
    "a.yaml": [...hierarchy(["b/c/a", "b/d"]), hierarchyConfiguration("b", { parent: "c" })],
  });
  expect(stdout).toBe(
    "b  ! InCycle\n├── c  ! InCycle\n│   └── a  ! AncestorHaltActivities\n└── d  ! AncestorHaltActivities\n",
  );
});

test("explain answers in JSON, and refuses a question about nothing", async () => {
  const { stdout } = await espalier(
    ["explain", "copy", "preview", "secret/session-key", ".", "--format", "json"],
    ACME,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    copied: false,
    reason: "ModeTooLow",
    decidedBy: [{ file: "cluster/config.yaml", line: 9 }],
  });
  expect(await espalier(["explain", "mode", "nowhere", "secrets", "."], ACME)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"nowhere" is not known'),
  });
});

describe("test", () => {
  const scenario = (step, more = {}) => ({
    "s.yaml": [
      {
        name: "mine",
        given: [...hierarchy("a/b"), secret("a/db", { k: "hunter2" })],
        steps: [{ do: "create", object: role("a/r"), ...step }],
        ...more,
      },
    ],
  });

  test.each([
    [{ allowed: false }, {}, "step 1, create Role a/r: expected it to be denied, but it was allowed"],
    [{ object: role("gone/r"), code: 403 }, {}, "expected it to be denied with 403, but it was denied with 503"],
    [{ object: role("gone/r") }, {}, "expected it to be allowed, but it was denied"],
    [
      { present: [role("b/r", [{ verbs: ["get"] }])] },
      {},
      'Role b/r at /rules: expected [{"verbs":["get"]}], found nothing',
    ],
    [{ object: role("gone/r"), rule: "a/b" }, {}, "expected it to be denied by a/b, but it was denied with 503"],
    [{ absent: [role("b/r")] }, {}, "Role b/r exists, but should be absent"],
    [{}, { present: [role("b/other")] }, "Role b/other is missing"],
    [{}, { present: [secret("a/db", { k: "other" })] }, 'at /data/k: expected "(hidden)", found "(hidden)"'],
    [{}, { final: [] }, "Role b/r exists, but is not expected"],
  ])("exits 1 with a readable difference (%#)", async (step, more, difference) => {
    const { status, stdout } = await espalier(["test", "s.yaml"], scenario(step, more));
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^FAIL mine\n {2}s\.yaml:\d+:\d+: /)]);
    expect(stdout).toContain(difference);
  });

  test.each([
    [{ alowed: false }, {}, 'Unrecognized key: "alowed"'],
    [{ object: { kind: "Role" } }, {}, "steps[0].object: apiVersion: expected a string"],
    [{}, { steps: [] }, "the scenario expects nothing"],
    [{}, { options: { excluded: [] } }, 'Unrecognized key: "excluded"'],
  ])("exits 2 on a malformed scenario (%#)", async (step, more, message) => {
    expect(await espalier(["test", "."], scenario(step, more))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("exits 2 if there is no scenario", async () => {
    expect(await espalier(["test", ACME])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("found no scenario"),
    });
  });
});

test("import shows a plan from two dumps", async () => {
  const files = {
    "vc.yaml": "sync: { fromHost: { priorityClasses: { enabled: true } } }",
    "host.yaml": [priorityClass("gold", 5)],
    "guest.yaml": "apiVersion: v1\nkind: List\nitems: []\n",
  };
  const args = ["import", "vc.yaml", "--host", "host.yaml", "--guest", "guest.yaml"];
  expect((await espalier(args, files)).stdout).toContain(
    "+ create PriorityClass gold (copy of the host's PriorityClass gold)",
  );
  expect(await espalier(args, { ...files, "vc.yaml": "sync: {}" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("vc.yaml: nothing is imported"),
  });
});
