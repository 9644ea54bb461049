import { CRD, isKind, type Kind } from "../object.ts";
import { KindMirror, type MirrorPorts } from "./kind-mirror.ts";

/** Lists and watches whatever the engine asks for. Each kind fails and recovers alone. */
export class Mirror {
  kinds: readonly KindMirror[] = [];
  readonly #ports: MirrorPorts;
  #wanted: readonly Kind[] = [];
  #isRunning = false;

  constructor(ports: MirrorPorts) {
    const onChange = (keys: readonly string[], kind: Kind) => {
      this.#follow(ports.engine.watches());
      if (isKind(kind, CRD)) for (const mirror of this.kinds) mirror.lookAgain();
      ports.onChange(keys, kind);
    };
    this.#ports = { ...ports, onChange };
  }

  start(): void {
    this.#isRunning = true;
    this.#follow(this.#ports.engine.watches());
  }

  stop(): void {
    this.#follow([]);
    this.#isRunning = false;
  }

  of(kind: Kind): KindMirror | undefined {
    return this.kinds.find((mirror) => isKind(mirror.kind, kind));
  }

  #follow(wanted: readonly Kind[]): void {
    if (wanted === this.#wanted || !this.#isRunning) return;
    this.#wanted = wanted;
    const former = this.kinds;
    const runningFor = (kind: Kind) =>
      former.find((each) => each.kind.kind === kind.kind && each.kind.apiVersion === kind.apiVersion);
    const kinds = wanted.map((kind) => runningFor(kind) ?? new KindMirror(kind, this.#ports));
    this.kinds = kinds;
    for (const mirror of former) if (!kinds.includes(mirror)) mirror.stop();
    for (const mirror of kinds) if (!former.includes(mirror) && this.kinds.includes(mirror)) mirror.start();
  }
}
