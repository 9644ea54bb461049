import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createEngine, type EngineOptions, identityOf, type Kind, type KubeObject, targetOf } from "@espalier/core";
import { kindsToForecast } from "@espalier/rules";
import { InputError } from "@espalier/testkit/helpers";
import type { Definition } from "./definition.ts";

const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;

/** The objects of kubectl's current cluster that the engine reads or that quotas count, and with `judged` those that its rules judge too. */
export async function readLiveCluster(options: EngineOptions, judged: boolean): Promise<Definition[]> {
  const served = new Set((await kubectl("api-resources", "--verbs=list", "--output=name")).toString().split("\n"));
  const objects = new Map<string, KubeObject>();
  const asked = new Set<string>();
  // What must be read depends on what has been: the configuration names the kinds that propagate.
  for (;;) {
    const engine = createEngine({ ...options, objects: objects.values() });
    const { resources } = engine.cluster;
    const matched = judged ? engine.matches().flatMap(({ kinds = [] }) => kinds) : [];
    const nameOf = (kind: Kind | string) => {
      const row = typeof kind === "string" ? resources.named(kind.toLowerCase()) : resources.of(kind);
      return row ? [row.resource, row.group].filter(Boolean).join(".") : "";
    };
    const names = [...new Set([...engine.watches(), ...kindsToForecast(engine), ...matched].map(nameOf))].filter(
      (name) => name && served.has(name) && !asked.has(name),
    );
    if (names.length === 0) break;
    for (const name of names) asked.add(name);
    const list = await kubectl("get", names.join(), "--all-namespaces", "--output=json");
    for (const object of JSON.parse(list.toString()).items as KubeObject[])
      objects.set(identityOf(targetOf(object)), object);
  }
  return [...objects.values()].map((object) => ({ object, route: "", mayHoldVariables: false, locate: () => ({}) }));
}

async function kubectl(...args: string[]): Promise<Buffer> {
  try {
    return (await promisify(execFile)("kubectl", args, { encoding: "buffer", maxBuffer: MOST_OUTPUT_BYTES })).stdout;
  } catch (error) {
    const { code, stdout, stderr } = error as { code?: string; stdout?: Buffer; stderr?: Buffer };
    // One aggregated API that is down fails discovery, which still lists all the others.
    if (args[0] === "api-resources" && stdout?.length) return stdout;
    const cause = code === "ENOENT" ? "it is not installed" : String(stderr).trim().split("\n").at(-1) || code;
    throw new InputError({ message: `--live: kubectl ${args[0]} failed: ${cause}` });
  }
}
