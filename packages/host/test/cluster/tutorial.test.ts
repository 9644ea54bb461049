import { exec, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { CLEAN_ENV, folderOf, repositoryOfWorkingTree } from "../../../cli/test/run.ts";
import { outputPattern, textOf } from "../../../cli/test/samples.ts";
import { ControlPlane, eventually, freePort } from "./control-plane.ts";

const STEP = /(?:[Ss]ave this as `([^`]+)`:\n\n)?^```(\w+)\n([\s\S]*?)^```/gm;

test("the tutorial works from a git install, step by step", async () => {
  const plane = await ControlPlane.start();
  onTestFinished(() => plane.stop());
  const page = textOf("docs/tutorial.md")
    .replace("/path/to/espalier", repositoryOfWorkingTree())
    .replaceAll("8443", `${await freePort()}`);
  const cluster = { KUBECONFIG: plane.file("admin.kubeconfig"), KUBECACHEDIR: plane.file("cache") };
  const options = {
    cwd: folderOf(),
    env: { ...CLEAN_ENV, ...cluster, PATH: `${process.env.PATH}:${process.env.KUBEBUILDER_ASSETS}` },
  };
  const run = (commands) => promisify(exec)(`set -e\n${commands}`, options);

  const steps = [...page.matchAll(STEP)];
  expect(steps.length).toBe(page.match(/^```\w/gm).length);
  for (const [, file, language, text] of steps) {
    if (file) {
      mkdirSync(dirname(join(options.cwd, file)), { recursive: true });
      writeFileSync(join(options.cwd, file), text);
    } else if (language === "console") {
      const [command, ...lines] = text.split("\n");
      const compare = async () =>
        expect((await run(`${command.slice(2)} 2>&1 || true`)).stdout).toMatch(outputPattern(lines));
      // The page tells the reader to wait for what the host makes.
      await (command.includes("kubectl get") ? eventually(compare) : compare());
    } else if (text.includes("espalier serve")) {
      const host = spawn(text.trim(), { ...options, shell: true, detached: true });
      onTestFinished(() => void process.kill(-host.pid, "SIGKILL"));
      let log = "";
      host.stdout.on("data", (chunk) => (log += chunk));
      await eventually(async () => expect(log).toContain('"ready"'));
    } else await run(text);
  }
});
