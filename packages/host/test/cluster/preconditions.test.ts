import { createEngine, requestFor, targetOf } from "espalier";
import { namespace, secret } from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Api } from "../../src/cluster/api.ts";
import { ControlPlane } from "./control-plane.ts";

let plane: ControlPlane;
let api: Api;

beforeAll(async () => {
  plane = await ControlPlane.start();
  api = new Api(plane.file("admin.kubeconfig"));
});
afterAll(() => plane?.stop());

function deleteAsOf(seen) {
  const { uid, resourceVersion } = seen.metadata;
  const action = { type: "delete", target: targetOf(seen), preconditions: { uid, resourceVersion }, reason: "" };
  return api.send(requestFor(createEngine({ packs: [] }), action));
}

test.each([
  ["secret", "default/edited", secret("default/edited")],
  ["namespace", "edited", namespace("edited")],
])("a delete of a %s that has since been edited gets 409, and a current one works", async (resource, ref, object) => {
  await plane.apply(object);
  const stale = await plane.get(resource, ref);
  await plane.must(["label", resource, "edited", "owner=user"]);

  await expect(deleteAsOf(stale)).rejects.toMatchObject({ code: 409 });
  const current = await plane.get(resource, ref);
  expect(current.metadata.deletionTimestamp).toBeUndefined();

  await deleteAsOf(current);
  const left = await plane.get(resource, ref);
  expect(left === undefined || left.metadata.deletionTimestamp !== undefined).toBe(true);
});
