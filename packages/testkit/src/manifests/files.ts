import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import micromatch from "micromatch";
import { forEachOrThrow, InputError } from "../input-error.ts";
import { type Document, readDocuments } from "./documents.ts";
import { inMib, READ_LIMITS } from "./limits.ts";

export interface FileOptions {
  /** Globs for files and folders to leave out, from the working folder or from the folder that is being read. */
  readonly ignore?: readonly string[];
  readonly onProgress?: (done: number, total: number) => void;
}

interface InputFile {
  readonly path: string;
  /** Found in a folder, where it may be anything, rather than named by the user. */
  readonly found: boolean;
}

const READABLE = /\.(ya?ml|json)$/i;
/** These allow comments, and never hold objects. */
const NOT_REALLY_JSON = /^(\.?devcontainer|[jt]sconfig(\..*)?|\.eslintrc)\.json$|^\._/;
const NEVER_ENTERED = [".git", "node_modules", ".vscode"];

/**
 * Hands the documents of each file to `use`: files, folders at any depth, and `-` for standard input.
 * In a folder, a file without a document that `belongs` is skipped. Returns how many were.
 * Throws one {@link InputError} for all the files that cannot be used.
 */
export function readFiles(
  paths: readonly string[],
  options: FileOptions,
  belongs: (document: Document) => boolean,
  use: (documents: Document[]) => void,
): number {
  const files = findFiles(paths, options.ignore ?? []);
  let [done, skipped] = [0, 0];
  forEachOrThrow(files, ({ path, found }) => {
    const before = done++;
    const onProgress = (part: number) => options.onProgress?.(before + part, files.length);
    const isOther = found && NOT_REALLY_JSON.test(basename(path));
    const documents = isOther
      ? []
      : readDocuments(readBytes(path), { file: path === "-" ? "<stdin>" : path, mayBeOther: found, onProgress });
    if (found && !documents.some(belongs)) skipped++;
    else use(documents);
  });
  return skipped;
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

function findFiles(paths: readonly string[], ignore: readonly string[]): InputFile[] {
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
  const visit = (path: string, root: string): void => {
    const found = path !== root;
    if (isIgnored(path, root)) return;
    const stats =
      found && !READABLE.test(path)
        ? statSync(path, { throwIfNoEntry: false })
        : orInputError(path, () => statSync(path));
    if (!stats || (found && !stats.isDirectory() && !(stats.isFile() && READABLE.test(path)))) return;
    const real = stats.isFile() || stats.isDirectory() ? realpathSync.native(path) : path;
    if (seen.has(real)) return;
    seen.add(real);
    if (!stats.isDirectory()) files.push({ path, found });
    else {
      const names = orInputError(path, () => readdirSync(path)).filter((name) => !NEVER_ENTERED.includes(name));
      forEachOrThrow(names.sort(), (name) => visit(join(path, name), root));
    }
  };
  forEachOrThrow(new Set(paths), (path) => (path === "-" ? files.push({ path, found: false }) : visit(path, path)));
  return files;
}
