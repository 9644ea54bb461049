/** How many leading steps two routes share. A file is nearer to itself than to its neighbours. */
function nearness(left: string, right: string): number {
  const [ours = [], theirs = []] = [left, right].map((route) => route.split(/[\\/\n]/));
  const firstDifference = ours.findIndex((step, i) => step !== theirs[i]);
  return firstDifference < 0 ? ours.length : firstDifference;
}

/** Those of the candidates whose routes are nearest to this one, in their order. */
export function nearestTo<T extends { readonly route: string }>(route: string, candidates: readonly T[]): T[] {
  const scores = candidates.map((candidate) => nearness(route, candidate.route));
  const best = Math.max(...scores);
  return candidates.filter((_, i) => scores[i] === best);
}
