import { createController, isKind } from "espalier";

/** A controller behind a network that is late, stalls, fails and throttles while the storm lasts. */
export function startReplica(world, checkWrite) {
  const { random, storage, server } = world;
  let isAlive = true;
  const after = (delay, run) => world.clock.after(delay, () => isAlive && run());
  const latency = () => (world.isStormy && random.oneIn(12) ? random.below(1500) : 1 + random.below(20));
  const fault = () => {
    if (!world.isStormy || !random.oneIn(25)) return undefined;
    return random.pick([
      { code: 0, message: "connection reset" },
      { code: 500, message: "internal error" },
      { code: 429, message: "too many requests", retryAfterMilliseconds: 2000 },
    ]);
  };

  /** The request and its answer each take time. A request that is on its way arrives even if the replica has died. */
  function request(perform, done) {
    let isCancelled = false;
    world.clock.after(latency(), () => {
      const refusal = fault();
      // A connection can break before the server acts, or after.
      const answer = !refusal || (refusal.code === 0 && random.oneIn(2)) ? perform() : undefined;
      after(latency(), () => isCancelled || done(refusal ? { refusal } : answer));
    });
    return () => {
      isCancelled = true;
    };
  }

  function watch(kind, from, onEvent, onEnd) {
    // Each kind has its own lag, so events of different kinds overtake each other.
    const lag = world.isStormy ? random.pick([0, 0, 0, 300, 3000, 20_000]) : 0;
    const stallsAt =
      world.isStormy && random.oneIn(15) ? world.clock.now() + random.below(5000) : Number.POSITIVE_INFINITY;
    let isOpen = true;
    const deliver = (run) => after(lag, () => isOpen && world.clock.now() < stallsAt && run());
    const listener = ({ object, isDropped }) => {
      if (isKind(object, kind)) deliver(() => onEvent({ type: isDropped ? "DELETED" : "MODIFIED", object }));
    };
    for (const change of world.log) if (change.revision > Number(from)) listener(change);
    world.listeners.add(listener);
    const expires = world.isStormy && random.oneIn(8);
    const cancelEnd = after(expires ? random.below(5000) : 75_000, () =>
      deliver(() => onEnd(expires ? { code: 410, message: "expired" } : undefined)),
    );
    return () => {
      isOpen = false;
      cancelEnd();
      world.listeners.delete(listener);
    };
  }

  const plannedAt = new WeakMap();
  const cluster = {
    watch,
    version: (done) => request(() => ({ version: `${storage.revision}` }), done),
    list: ({ kind, namespace, name, at, isMetadataOnly }, done) =>
      request(() => {
        const version = at ?? `${storage.revision}`;
        const isAsked = ({ metadata }) =>
          (!namespace || metadata.namespace === namespace) && (name ?? metadata.name) === metadata.name;
        const items = world.objectsAt(Number(version), kind).filter(isAsked);
        return { version, items: isMetadataOnly ? items.map(({ metadata }) => ({ metadata })) : items };
      }, done),
    write: (action, done) =>
      request(() => {
        const before = storage.get(action.target);
        const logged = world.log.length;
        const { allowed, code, violations } = server.apply(action, {
          user: "bot",
          bypass: true,
        });
        if (allowed) checkWrite({ action, before, plannedAt: plannedAt.get(action), logged });
        return allowed
          ? { version: storage.get(action.target)?.metadata.resourceVersion }
          : { refusal: { code, message: violations[0].message } };
      }, done),
  };
  const clock = { now: () => world.clock.now(), after };
  const observer = { onSend: (action, at) => plannedAt.set(action, at) };
  const controller = createController({ engine: world.options, cluster, clock, observer });
  controller.start();
  return {
    controller,
    isAlive: () => isAlive,
    kill() {
      controller.close();
      isAlive = false;
    },
  };
}
