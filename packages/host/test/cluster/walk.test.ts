import { randomInt } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { Runner } from "./walk/runner.ts";
import { Tally } from "./walk/tally.ts";
import { USERS } from "./walk/world.ts";

// The tenant's walk. Two users make random writes in their subtree, while Kubernetes' own controllers run and the
// platform revokes, tightens and moves. After each burst, the laws are checked from outside.
//
//   ESPALIER_SEED          the first seed
//   ESPALIER_WALK_MINUTES  go on for this long, from a fresh seed unless one is given

const MINUTE = 60_000;
const minutes = Number(process.env.ESPALIER_WALK_MINUTES || 0);
const firstSeed = Number(process.env.ESPALIER_SEED || (minutes > 0 ? randomInt(1e8) : 1));

const SEEDS_OF_A_SHORT_RUN = 5;
/** Users leave namespaces that can never be deleted, so a new control plane is the surest way to clean up. */
const SEEDS_PER_CONTROL_PLANE = 5;

/** A walk whose writes are all refused finds nothing, and proves nothing. Each of these must get through often enough. */
const OFTEN_ENOUGH = 3;
const SORTS = [
  ...USERS.map(({ name }) => name),
  ...["create", "PUT", "merge patch", "json patch", "strategic-merge patch", "apply patch", "subresource", "dry run"],
  ...["delete", "deletecollection", "propagationPolicy", "gracePeriodSeconds"],
  ...["labels", "annotations", "finalizers", "ownerReferences", "other metadata", "generateName", "content", "move"],
  ...["new Pod", "new Secret", "new RoleBinding", "new SubnamespaceAnchor"],
  ...["platform's revocation", "platform's tightening", "platform's move"],
];

let runner: Runner | undefined;
afterAll(() => runner?.stop());

test("whatever a subtree's admins write, the laws hold", { timeout: (minutes + 15) * MINUTE }, async () => {
  const tally = new Tally();
  const goesOn = (walked) => (minutes > 0 ? tally.seconds < minutes * 60 : walked < SEEDS_OF_A_SHORT_RUN);
  console.log(`The walk starts at seed ${firstSeed}.`);
  try {
    for (let walked = 0; goesOn(walked); walked++) {
      if (walked % SEEDS_PER_CONTROL_PLANE === 0) {
        await runner?.stop();
        runner = await Runner.start(tally);
      }
      await runner.walk(firstSeed + walked);
    }
  } finally {
    console.log(tally.summary());
  }

  expect.soft(tally.describeFaults()).toEqual([]);
  const neglected = SORTS.filter((sort) => (tally.accepted.get(sort) ?? 0) < OFTEN_ENOUGH);
  expect.soft(neglected, "the sorts of write that seldom got through").toEqual([]);
  expect(tally.totals.accepted, "the accepted writes").toBeGreaterThan(tally.totals.refused / 2);
});
