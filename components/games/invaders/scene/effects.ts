import type { Effect } from '@/components/stage/Effects';
import type { Burst } from '@/components/stage/particles';
import { INK } from '../art/ink';

const SPARKS: Burst = { colours: [INK.white, INK.steel], count: 8, speed: 1.5, ticks: 20, size: 1 };
const DEBRIS: Burst = { ...SPARKS, count: 26, speed: 2.4, ticks: 48, size: 2, gravity: 0.03 };
const FIRE = [INK.white, INK.yellow, INK.orange, INK.red];

export const EFFECTS: Readonly<Record<string, Effect>> = {
  killed: { burst: SPARKS },
  cracked: { burst: { ...SPARKS, colours: [INK.steel], size: 2, ticks: 28, gravity: 0.08 } },
  chipped: { burst: { ...SPARKS, colours: [INK.green], count: 6, speed: 1, gravity: 0.07 } },
  cancelled: { burst: { ...SPARKS, colours: [INK.white, INK.yellow], count: 5 } },
  died: { burst: { ...DEBRIS, colours: [INK.green, INK.white, INK.orange] }, shake: 3 },
  extraLife: {
    burst: { ...SPARKS, colours: [INK.green], count: 16 },
    popUp: { colour: INK.yellow, drop: -16, text: '+1 life' },
  },
  // Below the wreck, because above the mothership is the HUD.
  scored: { popUp: { colour: INK.white, drop: 32 } },
  saucerHit: { burst: { ...DEBRIS, colours: FIRE, count: 18, ticks: 30 }, shake: 1.5 },
  dented: { burst: { ...SPARKS, colours: FIRE, size: 2, drop: 8 }, shake: 1 },
  beamed: { burst: { ...SPARKS, colours: FIRE, count: 12, drop: 9 }, shake: 2 },
  deflected: { burst: { ...SPARKS, colours: [INK.blue, INK.white], flatten: 0.3 } },
  exposed: {
    burst: { ...DEBRIS, colours: [INK.blue, INK.white], count: 40, drop: 10 },
    popUp: { colour: INK.blue, drop: 44, text: 'Shield down!' },
    shake: 2,
  },
  enraged: { burst: { ...DEBRIS, colours: [INK.steel], gravity: 0.1 }, shake: 3 },
  wrecked: { burst: { ...DEBRIS, colours: FIRE, count: 40, speed: 3.5 }, shake: 4 },
  burst: { burst: { ...DEBRIS, colours: FIRE, count: 14, gravity: -0.03 }, shake: 1.5 },
  // Below the target, which may be a boss's part that is still to be hit.
  paid: { popUp: { colour: INK.white, drop: 34 } },
  paidExtra: { popUp: { colour: INK.orange, drop: 30 } },
  completedSet: {
    burst: { ...SPARKS, colours: [INK.green, INK.white], count: 14, speed: 2.2, flatten: 0.4 },
    popUp: { colour: INK.green, text: 'Set!' },
  },
  slipped: { popUp: { colour: INK.red, text: 'Miss' } },
  perfect: { burst: { ...DEBRIS, colours: [INK.yellow, INK.white], speed: 4, drop: -100 } },
  lanced: { burst: { ...SPARKS, colours: [INK.blue, INK.white], count: 14 }, shake: 2 },
  fanned: { burst: { ...SPARKS, colours: [INK.yellow], flatten: 0.3, speed: 2.5 } },
  lobbed: { burst: { ...SPARKS, colours: [INK.pink] }, shake: 1 },
  blasted: { burst: { ...DEBRIS, colours: [INK.pink, INK.white], speed: 3 }, shake: 2.5 },
  slammed: { shake: 4 },
  partBroke: { burst: { ...DEBRIS, colours: FIRE, count: 18, ticks: 32 }, shake: 2 },
  bared: {
    burst: { ...DEBRIS, colours: [INK.steel, INK.white], count: 40, gravity: 0.08 },
    popUp: { colour: INK.orange, drop: 44, text: 'Now!' },
    shake: 3,
  },
  crashed: {
    burst: { ...DEBRIS, colours: FIRE, count: 110, speed: 7, ticks: 100, size: 4 },
    shake: 6,
  },
};
