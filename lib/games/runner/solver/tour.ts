import { EXIT } from './distances';

/** Longer tours are not improved, which would take longer than the search. */
const MOST_REORDERED = 40;

/** Orders stops by nearest neighbour, then moves short runs of them for as long as that helps. */
export function planTour(
  start: number,
  stops: readonly number[],
  leg: (from: number, to: number) => number,
): number[] {
  const tour = [start];
  for (const left = new Set(stops); left.size > 0;) {
    const from = tour.at(-1) ?? start;
    const next = [...left].reduce((a, b) => (leg(from, b) < leg(from, a) ? b : a));
    left.delete(next);
    tour.push(next);
  }
  const stop = (at: number): number => tour[at] ?? EXIT;
  const improve = (): boolean => {
    for (let first = 1; first < tour.length; first++) {
      for (let last = first; last < tour.length; last++) {
        const [before, head, tail] = [stop(first - 1), stop(first), stop(last)];
        const after = stop(last + 1);
        const saved = leg(before, head) + leg(tail, after) - leg(before, after);
        for (let at = 0; at < first - 1; at++) {
          const [from, to] = [stop(at), stop(at + 1)];
          if (leg(from, head) + leg(tail, to) - leg(from, to) >= saved) continue;
          tour.splice(at + 1, 0, ...tour.splice(first, last - first + 1));
          return true;
        }
      }
    }
    return false;
  };
  for (let better = stops.length <= MOST_REORDERED; better;) better = improve();
  return tour.slice(1);
}
