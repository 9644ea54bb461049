import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { type Fields, type KubeObject, valueAt, withValue } from "@espalier/core";
import { textOf } from "@espalier/core/helpers";
import { manifestsIn, readDocuments } from "@espalier/testkit/helpers";
import pLimit from "p-limit";
import { valuesIn } from "./documents.ts";

export interface KustomizeOptions {
  /** Whether a build may fetch. */
  readonly remoteBases?: boolean;
  /** Passed on to the tool, such as `--enable-helm`. */
  readonly kustomizeArg?: readonly string[];
}

export interface BuildRequest {
  /** Real paths of folders and files. */
  readonly resources: readonly string[];
  readonly components?: readonly string[];
  /** Further fields of the kustomization that gathers them. */
  readonly edits?: Fields;
  /** Whether a kustomization may use files outside its own folder, as it may under Flux. */
  readonly mayLeaveFolder: boolean;
}

export interface Built {
  readonly object: KubeObject;
  readonly mayHoldVariables: boolean;
  /** The file that it was read from, or the kustomization that generated it. */
  origin(): string | undefined;
}

const TOOLS = [
  ["kustomize", "build"],
  ["kubectl", "kustomize"],
] as const;
const ORIGIN = ["metadata", "annotations", "config.kubernetes.io/origin"];
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;
const BUILD_MILLISECONDS = 120_000;

/** Whatever is known to be remote is never built. Should an address be missed, it cannot be fetched either. */
const NOWHERE = "http://127.0.0.1:0";
const OFFLINE = { GIT_ALLOW_PROTOCOL: "none", HTTP_PROXY: NOWHERE, HTTPS_PROXY: NOWHERE, NO_PROXY: "", no_proxy: "" };

/** Runs the real tool, a few builds at a time, and each distinct build once. */
export class Kustomize {
  readonly #options: KustomizeOptions;
  readonly #inTurn = pLimit(availableParallelism());
  readonly #builds = new Map<string, Promise<Built[]>>();
  #tools: readonly (typeof TOOLS)[number][] = TOOLS;

  constructor(options: KustomizeOptions) {
    this.#options = options;
  }

  /** Rejects with the tool's own words. */
  build(request: BuildRequest): Promise<Built[]> {
    const key = JSON.stringify(request);
    const build = this.#builds.get(key) ?? this.#inTurn(() => this.#buildNow(request));
    this.#builds.set(key, build);
    return build;
  }

  /** A kustomization of our own gathers the user's, since only the outermost can ask where each object came from. */
  async #buildNow({ resources, components = [], edits, mayLeaveFolder }: BuildRequest): Promise<Built[]> {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "espalier-")));
    try {
      const fromHere = (paths: readonly string[]) => paths.map((path) => relative(folder, path));
      const outermost = {
        ...edits,
        resources: fromHere(resources),
        components: fromHere(components),
        buildMetadata: ["originAnnotations"],
      };
      writeFileSync(join(folder, "kustomization.yaml"), JSON.stringify(outermost));
      const output = await this.#run([folder, ...(mayLeaveFolder ? ["--load-restrictor=LoadRestrictionsNone"] : [])]);
      return readDocuments(output).flatMap((document) =>
        manifestsIn(document).map(({ object }) => ({
          object: withoutOrigin(object),
          mayHoldVariables: document.text.includes("${"),
          origin: () => originOf(object, folder),
        })),
      );
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  async #run(args: readonly string[]): Promise<Buffer> {
    const { remoteBases, kustomizeArg = [] } = this.#options;
    // A build is short, and without this spends a third of its time collecting garbage.
    const env = { GOGC: "400", ...process.env, ...(!remoteBases && OFFLINE) };
    const options = { env, encoding: "buffer", maxBuffer: MOST_OUTPUT_BYTES, timeout: BUILD_MILLISECONDS } as const;
    for (const [program, verb] of this.#tools) {
      try {
        return (await promisify(execFile)(program, [verb, ...args, ...kustomizeArg], options)).stdout;
      } catch (error) {
        const { code, stderr, killed } = error as { code?: string; stderr?: Buffer; killed?: boolean };
        if (killed) throw new Error(`${program} took too long, or wrote too much`);
        if (code !== "ENOENT") throw new Error(causeIn(String(stderr ?? code)));
        this.#tools = this.#tools.filter(([name]) => name !== program);
      }
    }
    throw new Error("neither kustomize nor kubectl is installed");
  }
}

/** The tool names every step on its way to the fault, and may go on to quote an object, which may be a Secret. */
function causeIn(stderr: string): string {
  const line = /^error: (.*)/im.exec(stderr)?.[1] ?? "the tool failed";
  const last = line.split(/(?:'|"): |couldn't make target for path '[^']*'/).at(-1) ?? line;
  return last
    .replace(/(map\[|[{[`]|\\n|literal source|invalid key|unknown anchor|cannot (decode|unmarshal) !!).*/s, "…")
    .slice(0, 400);
}

function withoutOrigin(object: KubeObject): KubeObject {
  const isOnlyOne =
    Object.keys(object.metadata.annotations ?? {}).length === 1 && valueAt(object, ORIGIN) !== undefined;
  return withValue(object, isOnlyOne ? ORIGIN.slice(0, -1) : ORIGIN, undefined);
}

function originOf(object: KubeObject, folder: string): string | undefined {
  const [origin] = valuesIn(textOf(valueAt(object, ORIGIN)));
  const path = textOf(valueAt(origin, ["path"]) ?? valueAt(origin, ["configuredIn"]));
  return path === "" || valueAt(origin, ["repo"]) ? undefined : resolve(folder, path);
}
