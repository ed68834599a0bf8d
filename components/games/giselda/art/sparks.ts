/** What each cue looks like. */

import type { Art } from '@/components/stage/pixel-art';
import type { Cue } from '@/lib/engine/world';
import { COMPASS } from '@/lib/games/giselda/level/space';
import { INK, mix, Page, printText } from './print';

/** A ring of characters that widens by a cell a frame, and dwindles as `symbols` say. */
function ring(symbols: string, ink: string, every = 2): Art[] {
  return Array.from(symbols, (symbol, frame) => {
    const radius = frame + 2;
    const page = new Page(2 * radius + 1, 2 * radius + 1);
    for (const { x, y } of COMPASS.filter((_, point) => point % every === 0)) {
      page.put(
        radius + Math.round((x * radius) / 12),
        radius + Math.round((y * radius) / 17),
        symbol,
        ink,
      );
    }
    return page.toArt();
  });
}

/** Two rings, one inside the other, that glow at first. */
function burst(symbols: string, ink: string, innerInk: string): Art[] {
  return Array.from(symbols, (symbol, frame) => {
    const radius = frame + 3;
    const page = new Page(2 * radius + 1, 2 * radius + 1);
    COMPASS.forEach(({ x, y }, point) => {
      const [reach, colour] = point % 2 ? [radius - 2, innerInk] : [radius, ink];
      const [column, row] = [Math.round((x * reach) / 12), Math.round((y * reach) / 17)];
      const glow = frame < 3 ? mix(colour, 45 - 15 * frame) : undefined;
      page.put(radius + column, radius + row, symbol, colour, glow);
    });
    return page.toArt();
  });
}

/** Words that float up a pixel or two a frame. */
function rising(text: string, ink: string): Art[] {
  const art = printText([text], [ink], INK.black);
  return Array.from({ length: 11 }, (_, frame) => ({
    ...art,
    height: art.height + 56 + 4 * frame,
  }));
}

type ByCue = Readonly<Partial<Record<string, (cue: Cue) => readonly Art[]>>>;

export const WORDS_BY_CUE: ByCue = {
  scored: ({ value }) => rising(`+${value}`, INK.gold),
  locked: () => rising('LOCKED', INK.gold),
  key: () => rising('KEY', INK.gold),
  map: () => rising('MAP', INK.gold),
  tooDear: () => rising('NOT ENOUGH GEMS', INK.grey),
  emptied: () => rising('EMPTY', INK.grey),
  jammed: () => rising('STEP OFF THE PEGS', INK.gold),
};

export const SPARKS_BY_CUE: ByCue = {
  struck: () => burst('X*.', INK.white, INK.gold),
  slain: () => burst('@#*+:.', INK.orange, INK.white),
  felled: () => ring('@@##**++::...', INK.gold, 1),
  hurt: () => ring('x+.', INK.red),
  died: () => ring('**++::..', INK.white, 1),
  clanked: () => ring('+.', INK.gold, 4),
  parried: () => ring('+.', INK.blue),
  crashed: () => ring('o:..', INK.grey),
  switched: () => ring('**++..', INK.teal, 1),
  revealed: () => ring('**++..', INK.gold, 1),
  fanfare: () => ring('***+++...', INK.gold, 1),
  triumphed: () => ring('****++++....', INK.teal, 1),
  dazed: () => ring('*+.', INK.gold),
  gem: () => ring('+.', INK.teal),
  chest: () => burst('$$*+..', INK.gold, INK.white),
  heart: () => ring('v..', INK.red),
  swapped: () => ring('oo..', INK.white),
  turned: () => ring('+.', INK.blue, 4),
  glanced: () => ring('*.', INK.white, 4),
  latched: () => ring('+.', INK.teal),
  kindled: () => ring("'.", INK.orange),
  splashed: () => ring('o.', INK.violet),
  faltered: () => ring('oo::..', INK.teal, 1),
};

/** In pixels. */
export const SHAKES: Readonly<Partial<Record<string, number>>> = {
  hurt: 4,
  died: 6,
  crashed: 4,
  roared: 5,
  felled: 9,
  opened: 2,
  slain: 1.5,
  exploded: 7,
  swapped: 2,
  latched: 1.5,
};
