/** A phrase is a few edges in a row. Its hash finds the runs that may be alike, without reading them. */

import { buttonOf, kindOf, tickOf, type Edge } from './edges';

/**
 * How many edges make a phrase. Short phrases survive edits, and long ones are still rare on a
 * crowded board. Those of one button survive whatever is done to the other buttons.
 */
const LENGTHS = { allButtons: [6, 12], oneButton: [5, 9] };

/** As in MurmurHash3. Hashes are stored, so a change here needs a migration. */
function mix(hash: number, value: number): number {
  let bits = Math.imul(hash ^ value, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return (bits ^ (bits >>> 13)) >>> 0;
}

/** Calls `visit` with each phrase's hash, and the place in `edges` of its first edge. */
export function eachPhrase(
  edges: readonly Edge[],
  visit: (hash: number, place: number) => void,
): void {
  function scan(places: readonly number[], lengths: readonly number[]): void {
    const line = places.map((place) => edges[place] as Edge);
    for (const length of lengths) {
      for (let first = 0; first + length <= line.length; first++) {
        const start = tickOf(line[first] as Edge);
        let hash = length;
        for (let next = first; next < first + length; next++) {
          const edge = line[next] as Edge;
          hash = mix(mix(hash, kindOf(edge) + 1), tickOf(edge) - start);
        }
        visit(hash, places[first] as number);
      }
    }
  }
  const byButton: number[][] = [];
  edges.forEach((edge, place) => (byButton[buttonOf(edge)] ??= []).push(place));
  scan([...edges.keys()], LENGTHS.allButtons);
  byButton.forEach((places) => scan(places, LENGTHS.oneButton));
}

export interface Phrase {
  readonly hash: number;
  readonly place: number;
}

/** The phrases with the lowest hashes, lowest first. Two runs that are mostly alike share most of these. */
export function lowestPhrases(edges: readonly Edge[], count: number): Phrase[] {
  const lowest: Phrase[] = [];
  eachPhrase(edges, (hash, place) => {
    if (hash >= (lowest[count - 1]?.hash ?? Infinity)) return;
    const rank = lowest.findLastIndex((phrase) => phrase.hash <= hash);
    if (lowest[rank]?.hash === hash) return;
    lowest.splice(rank + 1, 0, { hash, place });
    if (lowest.length > count) lowest.pop();
  });
  return lowest;
}
