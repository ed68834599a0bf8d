import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const GIFT_KINDS = ['life', 'time', 'points', 'enemy'] as const;
export type GiftKind = (typeof GIFT_KINDS)[number];

export const giftChart = setup({
  types: {
    context: {} as { kind: GiftKind },
    input: {} as { kind: GiftKind },
    events: {} as { type: 'taken' },
  },
  actions: { addLife: effect, addTime: effect, addPoints: effect, addEnemy: effect },
  guards: { is: ({ context }, kind: GiftKind) => context.kind === kind },
}).createMachine({
  id: 'gift',
  description: 'A box whose contents are unknown until it is taken.',
  context: ({ input }) => input,
  initial: 'wrapped',
  states: {
    wrapped: {
      description: 'Waits to be taken.',
      on: {
        taken: [
          { guard: { type: 'is', params: 'life' }, target: 'opened.life' },
          { guard: { type: 'is', params: 'time' }, target: 'opened.time' },
          { guard: { type: 'is', params: 'points' }, target: 'opened.points' },
          { target: 'opened.enemy' },
        ],
      },
    },
    opened: {
      description: 'Shows what it held.',
      initial: 'points',
      after: { 60: 'gone' },
      states: {
        life: {
          description: 'Gives an extra life.',
          entry: ['addLife', emit({ type: 'giftLife' })],
        },
        time: {
          description: 'Gives 10 more seconds.',
          entry: ['addTime', emit({ type: 'giftTime' })],
        },
        points: {
          description: 'Gives points.',
          entry: ['addPoints', emit({ type: 'giftPoints' })],
        },
        enemy: { description: 'Adds an enemy.', entry: ['addEnemy', emit({ type: 'giftEnemy' })] },
      },
    },
    gone: { description: 'Removed from the level.', type: 'final' },
  },
});
