import type { ApiRequest, ControlPlane } from "../control-plane.ts";
import { homeOf, keyOf } from "./snapshot.ts";

export interface Write extends ApiRequest {
  /** The object that it is aimed at. For a deletecollection, one of them. */
  target;
  /** What it exercises, such as its verb and the fields that it changes. */
  sorts: string[];
  /** Of a PUT: how its body differs from the target. */
  changes?: unknown;
}

export interface Entry extends Write {
  /** The burst, and the wave of simultaneous writes within it. */
  when: string;
  status: number;
  /** Why it was refused. */
  message: string;
  warnings: string;
}

export const isAccepted = ({ status }) => status < 300;

/** Sends the writes of one seed, and remembers them. */
export class Journal {
  readonly entries: Entry[] = [];
  when = "";
  #plane: ControlPlane;

  constructor(plane: ControlPlane) {
    this.#plane = plane;
  }

  async send(write: Write) {
    const { status, text, warnings } = await this.#plane.send(write);
    const message = isAccepted({ status }) ? "" : (JSON.parse(text).message ?? text);
    // With `generateName`, only the answer has the name.
    const target = status === 201 && write.sorts.includes("create") ? JSON.parse(text) : write.target;
    const entry = { ...write, target, when: this.when, status, message, warnings };
    this.entries.push(entry);
    return entry;
  }

  /** The writes, from that entry on, that may have changed the object. A refused deletecollection may be half done. */
  writesTo(object, from = 0) {
    return this.entries.slice(from).filter((entry) => {
      const { target, sorts } = entry;
      if (sorts.includes("dry run")) return false;
      if (sorts.includes("deletecollection")) return target.kind === object.kind && homeOf(target) === homeOf(object);
      return (isAccepted(entry) || entry.status === 504) && keyOf(target) === keyOf(object);
    });
  }
}

export function describeEntry({ when, status, user, method, path, contentType, body, changes, message }: Entry) {
  const type = contentType ? ` (${contentType.replace("application/", "")})` : "";
  const clip = (text: string, length: number) => (text.length > length ? `${text.slice(0, length)}…` : text);
  // A PUT's body is mostly what was there before, so its changes are printed in its place.
  const content = JSON.stringify(changes ?? body) ?? "";
  const refusal = message && ` => ${clip(message.replaceAll("\n", " "), 200)}`;
  return `${when} ${status} ${user ?? "platform"} ${method} ${path}${type} ${content}${refusal}`;
}
