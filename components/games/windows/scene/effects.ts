import type { Effect } from '@/components/stage/Effects';
import type { Burst } from '@/components/stage/particles';

const PUFF: Burst = {
  colours: ['var(--words)'],
  count: 6,
  speed: 1.6,
  ticks: 16,
  size: 4,
  flatten: 0.25,
  drop: 11,
};

const SAWDUST: Burst = { ...PUFF, colours: ['#d9964a'], drop: 15 };

export const EFFECTS: Readonly<Record<string, Effect>> = {
  jumped: { burst: PUFF },
  landed: { burst: { ...PUFF, count: 8 } },
  stuck: {
    burst: { colours: ['var(--goo)'], count: 9, speed: 2, ticks: 22, size: 5, gravity: 0.1 },
  },
  launched: {
    burst: { colours: ['#ffd23f', 'var(--player)'], count: 16, speed: 4.5, ticks: 24, size: 5 },
    shake: 3,
  },
  popped: {
    burst: { colours: ['var(--player)', '#fff'], count: 22, speed: 4, ticks: 20, size: 5 },
    shake: 3,
  },
  crateBumped: { burst: { ...SAWDUST, drop: 0 }, shake: 1 },
  crateLanded: { burst: SAWDUST },
  switchPressed: { burst: { colours: ['#ffd23f'], count: 8, speed: 2.5, ticks: 14, size: 3 } },
  jammed: { shake: 1.5 },
  exited: {
    burst: {
      colours: ['var(--player)', 'var(--goo)', '#ffd23f'],
      count: 36,
      speed: 5,
      ticks: 55,
      size: 6,
      gravity: 0.06,
    },
  },
};
