import type { Effect } from '@/components/stage/Effects';
import { INK } from '@/components/stage/ink';
import type { Burst } from '@/components/stage/particles';
import { EXIT_GREEN, GOLD } from '../art/schemes';

const DUST: Burst = {
  colours: [INK.W, INK.a],
  count: 7,
  speed: 1,
  ticks: 18,
  flatten: 0.3,
  drop: 7,
};
const SPARKS: Burst = { colours: [GOLD[0], GOLD[1]], count: 9, speed: 1.5, ticks: 22 };
const SHOWER: Burst = { ...SPARKS, count: 36, speed: 3, ticks: 50, size: 3, gravity: 0.05 };

const gift = (colour: string): Burst => ({ ...SPARKS, colours: [colour, INK.w], count: 14 });

export const EFFECTS: Readonly<Record<string, Effect>> = {
  coin: { burst: SPARKS },
  dug: { burst: { ...DUST, count: 4 }, shake: 0.6 },
  refused: { burst: { ...SPARKS, colours: [INK.w, INK.r], speed: 1.2, ticks: 14, drop: -7 } },
  landed: { burst: DUST },
  trapped: { burst: { ...DUST, count: 10, flatten: 0.8, drop: -6 }, shake: 1 },
  creaked: { burst: { ...DUST, count: 4, speed: 0.6, gravity: 0.06, drop: -6 } },
  closed: { burst: { ...DUST, drop: -8 } },
  buried: { burst: { ...SHOWER, colours: [INK.r, INK.W, INK.a], count: 16, ticks: 32 }, shake: 2 },
  stolen: { burst: { ...SPARKS, count: 5 } },
  dropped: { burst: SPARKS },
  revealed: { burst: { ...SHOWER, colours: [EXIT_GREEN, INK.w], gravity: -0.04 }, shake: 1.5 },
  died: { burst: { ...SHOWER, colours: [INK.o, INK.w], count: 18, ticks: 34 }, shake: 3 },
  cleared: { burst: SHOWER },
  giftLife: { burst: gift(INK.p) },
  giftTime: { burst: gift(INK.c) },
  giftPoints: { burst: gift(INK.c) },
  giftEnemy: { burst: gift(INK.p), shake: 2 },
};

/** The words clear the icon that rises from the box, and the score of a points gift. */
const label = (text: string, colour: string): Effect => ({ popUp: { text, colour, drop: -12 } });

export const POP_UPS: Readonly<Record<string, Effect>> = {
  scored: { popUp: { colour: GOLD[0], drop: 2 } },
  stolen: { popUp: { text: 'Mine!', colour: INK.p } },
  giftLife: label('+1 life', INK.p),
  giftTime: label('+10 seconds', INK.c),
  giftPoints: label('Bonus', INK.c),
  giftEnemy: label('New enemy!', INK.p),
};
