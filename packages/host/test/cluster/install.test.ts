import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { anchor, namespace } from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CLEAN_ENV, folderOf, ROOT } from "../../../cli/test/run.ts";
import { ControlPlane, eventually, freePort, stop, tool } from "./control-plane.ts";

let plane: ControlPlane;
beforeAll(async () => {
  plane = await ControlPlane.start();
});
afterAll(() => plane?.stop());

const PROGRAM = `import { serve } from "espalier/host";
import { standardPacks } from "espalier/rules";
const host = await serve({ config: { packs: standardPacks() }, port: Number(process.argv[2]), tlsCert: "tls.crt", tlsKey: "tls.key" });
process.once("SIGTERM", () => host.close());`;

test("from the tarball, `manifests` and `serve` give a cluster in which an admin of one namespace makes a subnamespace", async () => {
  // Packing the checkout itself would build it again, under the other tests' feet.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const built = folderOf({ "package.json": JSON.stringify(manifest) });
  cpSync(join(ROOT, "dist"), join(built, "dist"), { recursive: true });
  const project = folderOf({ "package.json": "{}", "program.mjs": PROGRAM });
  const run = (command) => execSync(command, { cwd: project, env: CLEAN_ENV, stdio: "pipe" });
  run(`npm pack ${built} && npm install --no-audit --no-fund ./espalier-*.tgz`);
  expect(existsSync(join(project, "node_modules/@kubernetes"))).toBe(false);

  const port = await freePort();
  const kubectl = `${tool("kubectl")} --kubeconfig ${plane.file("admin.kubeconfig")} --cache-dir ${plane.file("cache")}`;
  run(
    `npx --no espalier manifests --url https://127.0.0.1:${port} --ca-file ${plane.file("tls.crt")} | ${kubectl} apply -f -`,
  );
  const token = (await plane.must(["create", "token", "controller", "-n", "espalier"])).trim();
  const credentials = { KUBECONFIG: plane.kubeconfig("host", token) };
  const flags = ["--port", `${port}`, "--tls-cert", "tls.crt", "--tls-key", "tls.key"];
  const command = plane.spawn("host", join(project, "node_modules/.bin/espalier"), ["serve", ...flags], credentials);

  await eventually(() => plane.apply(namespace("team")));
  for (const [user, role] of [
    ["alice", "admin"],
    ["bob", "edit"],
    ["carol", "view"],
  ]) {
    await eventually(() =>
      plane.must(["create", "rolebinding", user, "-n", "team", `--clusterrole=${role}`, `--user=${user}`]),
    );
  }
  const makes = async (ref) => {
    await eventually(() => plane.must(["create", "-f", "-", "--as=alice"], anchor(ref)));
    const [parent, name] = ref.split("/");
    await eventually(async () =>
      expect(await plane.must(["get", "subns", "-n", parent, "--as=carol"])).toMatch(
        new RegExp(`STATUS +AGE\n${name} +Ok`),
      ),
    );
    await eventually(() => plane.must(["create", "configmap", "mine", "-n", name, "--as=alice"]));
  };
  await makes("team/staging");
  expect((await plane.kubectl(["delete", "subns", "staging", "-n", "team", "--as=bob"])).stderr).toContain(
    "cannot delete",
  );
  await stop(command, "SIGTERM");
  expect(command.exitCode).toBe(0);

  const program = plane.spawn("program", process.execPath, [join(project, "program.mjs"), `${port}`], credentials);
  await makes("staging/preview");
  await stop(program, "SIGTERM");
  expect(program.exitCode).toBe(0);
});
