import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** A folder and those above it, up to the top of its git checkout. Outside any checkout, up to the top of the disk. */
export function foldersUpFrom(path: string): string[] {
  const folders: string[] = [];
  for (let folder = resolve(path); folder !== folders.at(-1); folder = dirname(folder)) {
    folders.push(folder);
    if (isCheckout(folder)) break;
  }
  return folders;
}

export function isCheckout(folder: string): boolean {
  return existsSync(join(folder, ".git"));
}

/** The top of the git checkout that holds this path, or else the working folder. */
export function checkoutOf(path: string): string {
  return foldersUpFrom(path).find(isCheckout) ?? process.cwd();
}

/** Whether a path is the folder or lies in it. Both must be absolute. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** From the working folder, unless that would take a walk upwards. */
export function shownPath(path: string): string {
  const short = relative(".", path) || ".";
  return short.startsWith("..") || isAbsolute(short) ? resolve(path) : short;
}
