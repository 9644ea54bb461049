import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { type AdmissionRequest, type Engine, withValue } from "espalier";
import { hierarchyConfiguration, secret } from "espalier/testkit";
import { allowedIn, CLASSES, parsed, pathsOf, picker, times } from "./clusters.ts";
import { duration, over, overAsync, race, ratio, row, table } from "./measure.ts";
import { type PodRequest, peersFor } from "./peers.ts";

export interface PodReview {
  readonly request: PodRequest & AdmissionRequest;
}

function recorded(name: string): PodReview {
  return JSON.parse(
    readFileSync(new URL(`../../core/test/cases/admission-reviews/${name}.json`, import.meta.url), "utf8"),
  );
}

/** 1,000 recorded reviews, each for another namespace and class. One in five is refused. */
export function podReviews(trees: number, recording = "pod-create"): PodReview[] {
  const pick = picker(1);
  const body = recorded(recording);
  return times(1000, (i) => {
    const tree = i % trees;
    const namespace = pick(pick(pathsOf(tree)).split("/").slice(-2));
    const allowed = allowedIn(tree);
    const name = pick(pick([0, 1, 2, 3, 4]) === 0 ? CLASSES.filter((other) => !allowed.includes(other)) : allowed);
    const placed = withValue(
      withValue(body, ["request", "namespace"], namespace),
      ["request", "object", "metadata", "namespace"],
      namespace,
    );
    return parsed(withValue(placed, ["request", "object", "spec", "priorityClassName"], name));
  });
}

export async function benchAdmission(engine: Engine, trees: number): Promise<void> {
  const [reviews, large] = [podReviews(trees), podReviews(trees, "pod-create-large")];
  const pods = reviews.map(({ request }) => request);
  const userInfo = { username: "alice", groups: ["engineering", "system:authenticated"] };
  const creates = (ref: (tree: number, i: number) => string) =>
    times(
      1000,
      (i): AdmissionRequest =>
        parsed({ operation: "CREATE", userInfo, object: secret(ref(i % trees, i), { token: `${i}` }) }),
    );
  const inRoot = creates((tree, i) => `t${tree}/new-${i}`);
  const inLeaf = creates((tree, i) => `t${tree}-1-2-3/new-${i}`);
  const moves = times(1000, (i): AdmissionRequest => {
    const name = `t${i % trees}-${i % 3}`;
    const oldObject = engine.cluster.get(hierarchyConfiguration(name), "hierarchy", name);
    const parent = `t${(i + 1 + Math.floor(i / trees)) % trees}-3`;
    return parsed({
      operation: "UPDATE",
      userInfo,
      oldObject,
      object: withValue(oldObject, ["spec", "parent"], parent),
    });
  });
  const mayDoAll = { can: () => true };

  const tenantOf = new Map(
    times(trees, (tree) =>
      pathsOf(tree).flatMap((path) => path.split("/").map((name) => [name, `tenant-${tree}`] as const)),
    ).flat(),
  );
  const peers = await peersFor(tenantOf, new Map(times(trees, (tree) => [`tenant-${tree}`, allowedIn(tree)])));

  const verdicts = pods.map((pod) => engine.admit(pod).allowed);
  ok(verdicts.includes(true) && verdicts.includes(false));
  for (const [name, peer] of Object.entries(peers.sync)) deepStrictEqual(pods.map(peer), verdicts, `${name} disagrees`);
  deepStrictEqual(await Promise.all(pods.map(peers.jsonRulesEngine)), verdicts, "json-rules-engine disagrees");
  for (const bodies of [reviews, large]) {
    deepStrictEqual(
      await Promise.all(bodies.map(async (body) => (await engine.review(body)).response.allowed)),
      verdicts,
    );
  }
  ok([...inRoot, ...inLeaf, ...moves].every((request) => engine.admit(request, mayDoAll).allowed));

  const text = JSON.stringify(recorded("pod-create"));
  const { y, ...time } = await race({
    y: over(
      times(1000, () => text),
      JSON.parse,
    ),
    pod: over(pods, (request) => engine.admit(request)),
    review: overAsync(reviews, (body) => engine.review(body)),
    large: overAsync(large, (body) => engine.review(body)),
    inRoot: over(inRoot, (request) => engine.admit(request)),
    inLeaf: over(inLeaf, (request) => engine.admit(request)),
    move: over(moves, (request) => engine.admit(request, mayDoAll)),
    map: over(pods, peers.sync["a bare Map"]),
    cel: over(pods, peers.sync["cel-js"]),
    casbin: over(pods, peers.sync.casbin),
    rules: overAsync(pods, peers.jsonRulesEngine),
    cedar: over(pods, peers.sync["cedar-wasm"]),
  });

  table(`Admission, where Y is ${duration(y)}`, "Work", "Time", "Ratio");
  const inY = (name: string, microseconds: number) => row(name, duration(microseconds), ratio(microseconds / y, " Y"));
  inY("`admit`, a pod", time.pod);
  inY("`review`, a pod", time.review);
  row("`review`, a 60 KB pod, to a small one", duration(time.large), ratio(time.large / time.review));
  inY("`admit`, a new Secret in a root", time.inRoot);
  inY("`admit`, a new Secret in a leaf", time.inLeaf);
  inY("`admit`, moving 25 namespaces to another tree", time.move);
  const peer = (name: string, microseconds: number) =>
    row(`${name}, to \`admit\``, duration(microseconds), ratio(microseconds / time.pod));
  peer("a bare Map", time.map);
  peer("cel-js", time.cel);
  peer("casbin", time.casbin);
  peer("json-rules-engine", time.rules);
  peer("cedar-wasm", time.cedar);
}
