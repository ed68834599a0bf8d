import { INK } from '@/components/stage/ink';
import type { Effect } from '@/components/stage/Effects';
import type { Burst } from '@/components/stage/particles';

const DUST: Burst = { colours: [INK.w, INK.W], count: 6, speed: 1.1, ticks: 18, size: 3 };
const FOOT_DUST: Burst = { ...DUST, flatten: 0.2, gravity: -0.02, drop: 6 };
const SPARKS: Burst = { colours: [INK.w, INK.y], count: 10, speed: 2.6, ticks: 20, size: 3 };
const FIRE: Burst = { ...SPARKS, colours: [INK.y, INK.o, INK.r], gravity: -0.05, ticks: 28 };
const RUBBLE: Burst = { ...DUST, colours: [INK.t, INK.n], gravity: 0.16, ticks: 30 };
const CONFETTI: Burst = {
  colours: [INK.y, INK.r, INK.l, INK.c, INK.w],
  count: 30,
  speed: 3.4,
  ticks: 55,
  size: 3,
  gravity: 0.05,
};

export const EFFECTS: Readonly<Record<string, Effect>> = {
  jumped: { burst: FOOT_DUST },
  landed: { burst: { ...FOOT_DUST, count: 8, speed: 1.5 } },
  stomped: { burst: SPARKS, shake: 1.5 },
  struck: { burst: SPARKS, shake: 2 },
  batted: { burst: SPARKS, shake: 1.5 },
  bumped: { burst: DUST },
  burst: { burst: { ...DUST, colours: [INK.w, INK.o] } },
  hurt: { burst: { ...SPARKS, colours: [INK.r, INK.w] }, shake: 4 },
  scorched: { burst: { ...FIRE, count: 18 }, shake: 4 },
  died: { burst: { ...CONFETTI, colours: [INK.r, INK.y, INK.t] }, shake: 5 },
  respawned: { burst: { ...SPARKS, colours: [INK.w, INK.c] } },
  scored: { popUp: { colour: INK.w } },
  tip: { burst: { ...SPARKS, count: 4, speed: 1.4, size: 2 } },
  healed: { burst: { ...SPARKS, colours: [INK.r, INK.p] }, popUp: { colour: INK.p, text: 'Yum!' } },
  extraLife: { burst: CONFETTI, popUp: { colour: INK.l, text: '+1 life' } },
  checkpoint: { burst: { ...CONFETTI, count: 14 }, popUp: { colour: INK.c, text: 'Checkpoint' } },
  sprung: { burst: FOOT_DUST },
  crumbled: { burst: RUBBLE },
  roared: { shake: 5 },
  spat: { burst: FIRE },
  slammed: { burst: { ...FOOT_DUST, count: 20, speed: 4, size: 4, drop: 18 }, shake: 6 },
  kingWounded: { burst: { ...SPARKS, count: 22, speed: 4, size: 4 }, shake: 5 },
  kingBeaten: { burst: CONFETTI, shake: 6 },
};
