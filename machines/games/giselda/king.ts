import { emit } from 'xstate';
import { boss, bossConfig, GUARDED, OPENING } from './boss';

const isPhase = (phase: number) => ({ type: 'isPhase', params: phase }) as const;

export const kingChart = boss.createMachine(
  bossConfig({
    id: 'king',
    description: 'The last boss. He takes the shape of each of the others, and fears what it did.',
    stalking: { description: 'Circles the hero.', tags: GUARDED },
    tells: {
      muttering: { description: 'About to cast hexes.', attack: 'hexing' },
      rumbling: { description: 'About to bring the roof down.', attack: 'pounding' },
      stooping: { description: 'About to dive.', attack: 'diving' },
      churning: { description: 'About to spray rings of ink.', attack: 'spraying' },
      chanting: { description: 'About to cast a spiral of fire.', attack: 'whirling' },
    },
    attacks: {
      hexing: {
        description: 'Casts three hexes that follow the hero.',
        tags: GUARDED,
        entry: 'castHexes',
        after: { 90: 'faltering' },
      },
      pounding: {
        description: 'Makes hot rocks fall on the hero.',
        tags: GUARDED,
        initial: 'striking',
        after: { 110: 'faltering' },
        states: {
          striking: {
            description: 'Brings down one rock.',
            entry: 'dropEmberOnHero',
            after: { 20: { target: 'striking', reenter: true } },
          },
        },
      },
      diving: {
        description: 'Dives through where the hero was, then throws feathers.',
        tags: GUARDED,
        entry: ['aimAtHero', emit({ type: 'rose' })],
        after: { 56: { target: 'faltering', actions: 'fanFeathers' } },
      },
      spraying: {
        description: 'Sprays two rings of ink.',
        tags: GUARDED,
        entry: 'sprayInk',
        after: { 40: { actions: 'sprayInk' }, 80: 'faltering' },
      },
      whirling: {
        description: 'Casts a spiral of fire.',
        tags: GUARDED,
        initial: 'spinning',
        after: { 100: 'faltering' },
        states: {
          spinning: {
            description: 'Casts two flames in opposite directions.',
            entry: 'spinFire',
            after: { 8: { target: 'spinning', reenter: true } },
          },
        },
      },
      faltering: {
        ...OPENING,
        description: 'Shows which item he fears in this phase.',
        initial: 'creeping',
        on: { outwitted: 'tumbling' },
        states: {
          creeping: {
            description: 'Creeps toward the hero as a shadow, and fears the lantern.',
            always: [
              { guard: isPhase(1), target: 'inhaling' },
              { guard: isPhase(2), target: 'gliding' },
              { guard: isPhase(3), target: 'flailing' },
            ],
          },
          inhaling: { description: 'Breathes in like the golem, and fears a bomb.' },
          gliding: { description: 'Glides like the roc, and fears an arrow.' },
          flailing: { description: 'Backs away like the kraken, and fears the grapple.' },
        },
      },
      tumbling: {
        description: 'Falls at the hero’s feet.',
        entry: emit({ type: 'dazed' }),
        after: { 30: { target: '#winded', actions: emit({ type: 'crashed' }) } },
      },
    },
  }),
);
