import { emit } from 'xstate';
import { boss, bossConfig, GUARDED, OPENING } from './boss';

export const golemChart = boss.createMachine(
  bossConfig({
    id: 'golem',
    description: 'A boss of stone. After each attack it breathes in, and will swallow a bomb.',
    stalking: { description: 'Walks toward the hero.', tags: GUARDED },
    tells: {
      heaving: { description: 'About to stamp.', attack: 'stamping' },
      leaning: { description: 'About to charge.', attack: 'charging' },
      rumbling: { description: 'About to bring the roof down.', attack: 'pounding' },
    },
    attacks: {
      stamping: {
        description: 'Stamps twice, and scatters rocks each time.',
        tags: GUARDED,
        entry: ['scatterRocks', emit({ type: 'crashed' })],
        after: { 36: { actions: ['scatterRocks', emit({ type: 'crashed' })] }, 76: 'inhaling' },
      },
      charging: {
        description: 'Runs at where the hero was.',
        tags: GUARDED,
        entry: 'aimAtHero',
        on: { bumped: { target: 'inhaling', actions: emit({ type: 'crashed' }) } },
        after: { 64: 'inhaling' },
      },
      pounding: {
        description: 'Pounds the floor, so that hot rocks fall on the hero.',
        tags: GUARDED,
        initial: 'striking',
        after: { 130: 'inhaling' },
        states: {
          striking: {
            description: 'Brings down one rock.',
            entry: 'dropEmberOnHero',
            after: { 24: { target: 'striking', reenter: true } },
          },
        },
      },
      inhaling: {
        ...OPENING,
        description: 'Draws the hero and any bomb toward its mouth.',
        on: { outwitted: { target: '#winded', actions: emit({ type: 'dazed' }) } },
      },
    },
  }),
);
