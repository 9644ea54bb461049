import { clusterConfiguration, hierarchy, secret } from "espalier/testkit";
import { expect, onTestFinished, test } from "vitest";
import { ControlPlane } from "./control-plane.ts";
import { Operator } from "./operator.ts";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test("a revocation does not wait for another tenant's 12,000 copies", async () => {
  const plane = await ControlPlane.start();
  onTestFinished(() => plane.stop());
  const resources = [{ resource: "secrets", mode: "Propagate", exceptions: [{ subtrees: ["bulk"], mode: "Remove" }] }];
  const given = [
    clusterConfiguration(resources),
    ...hierarchy(["calm/calm-child", ...times(120, (i) => `bulk/team-${i}`)]),
    ...times(100, (i) => secret(`bulk/shared-${i}`)),
    secret("calm/key"),
  ];
  const operator = await Operator.install(plane, { resources, given });
  await operator.quiet();
  const status = async () => (await plane.call("GET", "/api/v1/namespaces/calm-child/secrets/key")).status;
  const copied = () => operator.log().match(/^create Secret team-/gm)?.length ?? 0;
  expect(await status()).toBe(200);

  await plane.must([
    "patch",
    "hncconfiguration",
    "config",
    "--type=merge",
    "-p",
    '{"spec":{"resources":[{"resource":"secrets"}]}}',
  ]);
  await expect.poll(copied, { timeout: 60_000 }).toBeGreaterThan(100);
  const startedAt = performance.now();
  await plane.call("DELETE", "/api/v1/namespaces/calm/secrets/key");
  await expect.poll(status, { interval: 10, timeout: 60_000 }).toBe(404);
  const milliseconds = Math.round(performance.now() - startedAt);
  console.log(`revoked in ${milliseconds} ms, with ${12_000 - copied()} copies to go`);
  expect(milliseconds).toBeLessThan(2000);
  expect(copied()).toBeLessThan(6000);
});
