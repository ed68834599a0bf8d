import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const GIFT_KINDS = ['life', 'time', 'points', 'enemy'] as const;
export type GiftKind = (typeof GIFT_KINDS)[number];

/** All gifts look alike until one is taken. Then it shows what it was. */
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
  context: ({ input }) => input,
  initial: 'wrapped',
  states: {
    wrapped: {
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
      initial: 'points',
      after: { 60: 'gone' },
      states: {
        life: { entry: ['addLife', emit({ type: 'giftLife' })] },
        time: { entry: ['addTime', emit({ type: 'giftTime' })] },
        points: { entry: ['addPoints', emit({ type: 'giftPoints' })] },
        enemy: { entry: ['addEnemy', emit({ type: 'giftEnemy' })] },
      },
    },
    gone: { type: 'final' },
  },
});
