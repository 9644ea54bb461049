import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import micromatch from "micromatch";
import { faultsOf, forEachOrThrow, InputError, type InputFault } from "../input-error.ts";
import { inMib, READ_LIMITS } from "./limits.ts";

export interface FileOptions {
  /** Globs for files and folders to leave out, from the working folder or from the folder that is being read. */
  readonly ignore?: readonly string[];
  /** The search ends once it has seen this many files and folders. */
  readonly most?: number;
}

export interface InputFile {
  readonly path: string;
  /** With links resolved, so that it is the same by whatever way the file was reached. */
  readonly real: string;
  /** The argument that it was found through. If that is the file itself, the user has named it. */
  readonly root: string;
}

const READABLE = /\.(ya?ml|json)$|(^|[\\/])Kustomization$/i;
/** These allow comments, and never hold objects. */
const NOT_REALLY_JSON = /^(\.?devcontainer|[jt]sconfig(\..*)?|\.eslintrc)\.json$|^\._/;
const NEVER_ENTERED = [".git", "node_modules", ".vscode"];

/** Whether a file that was found in a folder is, by its name alone, some tool's own. */
export function isToolsFile({ path, root }: InputFile): boolean {
  return path !== root && NOT_REALLY_JSON.test(basename(path));
}

export function nameOfFile({ path }: InputFile): string {
  return path === "-" ? "<stdin>" : path;
}

function orInputError<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError({ file, message: code === "ENOENT" ? "no such file or folder" : message });
  }
}

export function readBytes(path: string): Uint8Array {
  return orInputError(path, () => {
    if (path === "-") return readFileSync(0);
    if (statSync(path).size > READ_LIMITS.fileBytes)
      throw new Error(`the file is larger than ${inMib(READ_LIMITS.fileBytes)}`);
    return readFileSync(path);
  });
}

/** The YAML and JSON files in files, folders at any depth, and `-` for standard input. */
export function findFiles(
  paths: readonly string[],
  options: FileOptions = {},
): { files: InputFile[]; faults: InputFault[] } {
  const { ignore = [], most = Number.POSITIVE_INFINITY } = options;
  const matchers = ignore.map((glob) =>
    micromatch.matcher(glob.replace(/^\.\/|\/$/g, "") || ".", {
      dot: true,
      windows: false,
      basename: !/\/./.test(glob),
    }),
  );
  const isIgnored = (path: string, root: string) =>
    matchers.length > 0 &&
    [path, relative(".", path), relative(root, path)].some((name) =>
      matchers.some((matches) => matches(name.replaceAll(sep, "/"))),
    );

  // By real path, so that links and overlapping arguments give each file once.
  const seen = new Set<string>();
  const files: InputFile[] = [];
  let visited = 0;
  const visit = (path: string, root: string): void => {
    const found = path !== root;
    visited++;
    if (visited > most || isIgnored(path, root)) return;
    const stats =
      found && !READABLE.test(path)
        ? statSync(path, { throwIfNoEntry: false })
        : orInputError(path, () => statSync(path));
    if (!stats || (found && !stats.isDirectory() && !(stats.isFile() && READABLE.test(path)))) return;
    const real = stats.isFile() || stats.isDirectory() ? realpathSync.native(path) : path;
    if (seen.has(real)) return;
    seen.add(real);
    if (!stats.isDirectory()) files.push({ path, real, root });
    else {
      const names = orInputError(path, () => readdirSync(path)).filter((name) => !NEVER_ENTERED.includes(name));
      forEachOrThrow(names.sort(), (name) => visit(join(path, name), root));
    }
  };
  const faults = faultsOf(() =>
    forEachOrThrow(new Set(paths), (path) =>
      path === "-" ? files.push({ path, real: path, root: path }) : visit(path, path),
    ),
  );
  return { files, faults };
}
