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
const SNOW: Burst = { ...RUBBLE, colours: [INK.w, INK.c, INK.e], speed: 2.2, count: 10 };
const STREAK: Burst = { ...SPARKS, colours: [INK.w, INK.c], count: 8, flatten: 0.35, ticks: 14 };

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
  dashed: { burst: STREAK, shake: 1 },
  longJumped: { burst: { ...FOOT_DUST, count: 12, speed: 2.6 } },
  refreshed: { burst: { ...STREAK, flatten: 1, speed: 1.6, size: 2 } },
  kicked: { burst: { ...DUST, flatten: 1.4 } },
  gripped: { burst: { ...DUST, count: 3, size: 2 } },
  soaked: { burst: { ...SNOW, colours: [INK.w, INK.c, INK.b], count: 22, speed: 3 }, shake: 3 },
  wipedOut: { burst: { ...CONFETTI, colours: [INK.r, INK.y, INK.w], ticks: 20 }, shake: 4 },
  golden: { burst: { ...CONFETTI, colours: [INK.y, INK.o, INK.w] } },
  fired: { burst: { ...DUST, colours: [INK.e, INK.a, INK.o] } },
  rang: { burst: { ...SPARKS, colours: [INK.y, INK.w, INK.c] }, shake: 1 },
  shattered: { burst: SNOW },
  rammed: { burst: { ...SNOW, count: 30, speed: 4, size: 4 }, shake: 3 },
  rumbled: { shake: 6 },
  gusted: { burst: { ...SNOW, count: 40, speed: 9, flatten: 0.5, gravity: 0, ticks: 70 } },
  clanged: { burst: { ...SPARKS, count: 14, speed: 3.4 }, shake: 2 },
  switchedOn: { burst: { ...SPARKS, colours: [INK.l, INK.w] } },
  shorted: { burst: { ...SPARKS, colours: [INK.c, INK.w, INK.y], count: 30, speed: 4 }, shake: 5 },
  roared: { shake: 5 },
  spat: { burst: FIRE },
  slammed: { burst: { ...FOOT_DUST, count: 20, speed: 4, size: 4, drop: 18 }, shake: 6 },
  bossWounded: { burst: { ...SPARKS, count: 22, speed: 4, size: 4 }, shake: 5 },
  bossBeaten: { burst: CONFETTI, shake: 6 },
};
