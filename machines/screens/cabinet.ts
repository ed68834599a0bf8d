import { assign, not, setup } from 'xstate';
import { effect } from '@/machines/effect';

export type Screen = 'menu' | 'play' | 'pause' | 'game-over' | 'victory';

export interface CabinetInput {
  /** The title screen types this many characters out. */
  readonly titleLength: number;
  /** Whether a run is long enough that giving it up needs a second thought. */
  readonly long: boolean;
  /** Where to open: on the title screen, on the level's name, or in play. */
  readonly opening: 'menu' | 'interlude' | 'play';
}

export type CabinetEvent =
  | { type: 'started' }
  | { type: 'continued' }
  | { type: 'skipped' }
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'lookedAway' }
  | { type: 'restartAsked' }
  | { type: 'confirmed' }
  | { type: 'cancelled' }
  | { type: 'stageBegan' }
  | { type: 'froze' }
  | { type: 'thawed' }
  | { type: 'ended'; won: boolean };

const cabinet = setup({
  types: {
    context: {} as CabinetInput & { typed: number; count: number; won: boolean },
    input: {} as CabinetInput,
    events: {} as CabinetEvent,
    /** The run advances only while `ticking`. */
    tags: {} as 'ticking' | 'promptLit' | 'confirming',
  },
  actions: {
    restartRun: effect,
    loadRun: effect,
    saveRun: effect,
    finishRun: effect,
    markAssisted: effect,
  },
  guards: {
    long: ({ context }) => context.long,
    won: ({ context }) => context.won,
    onLastLife: () => false,
    stillTyping: ({ context }) => context.typed < context.titleLength,
    stillCounting: ({ context }) => context.count > 1,
    opensOn: ({ context }, opening: CabinetInput['opening']) => context.opening === opening,
  },
  /** Milliseconds: the screens run on the real clock, and nothing here reaches the rules. */
  delays: { keystroke: 55, lit: 800, dim: 400, interlude: 1000, outro: 1000, count: 450 },
});

const blinkingPrompt = cabinet.createStateConfig({
  initial: 'lit',
  states: { lit: { tags: 'promptLit', after: { lit: 'dim' } }, dim: { after: { dim: 'lit' } } },
});

const restart = { target: '#cabinet.play', actions: 'restartRun', reenter: true } as const;

const end = cabinet.createStateConfig({
  on: {
    ended: {
      target: '#cabinet.play.outro',
      actions: [assign({ won: ({ event }) => event.won }), 'finishRun'],
    },
  },
});

/** The screens round every game. The cabinet supplies the actions, and `onLastLife`. */
export const cabinetChart = cabinet.createMachine({
  id: 'cabinet',
  context: ({ input }) => ({ ...input, typed: 0, count: 0, won: false }),
  initial: 'opening',
  states: {
    opening: {
      always: [
        { guard: { type: 'opensOn', params: 'play' }, target: 'play' },
        { guard: { type: 'opensOn', params: 'interlude' }, target: 'play.interlude' },
        { target: 'menu' },
      ],
    },

    menu: {
      initial: 'typing',
      on: {
        started: restart,
        continued: { target: 'pause.countdown', actions: 'loadRun' },
        restartAsked: { guard: 'long', target: '.confirming' },
      },
      states: {
        typing: {
          entry: assign({ typed: ({ context }) => context.typed + 1 }),
          after: {
            keystroke: [
              { guard: 'stillTyping', target: 'typing', reenter: true },
              { target: 'ready' },
            ],
          },
          on: { skipped: 'ready' },
        },
        ready: {
          ...blinkingPrompt,
          entry: assign({ typed: ({ context }) => context.titleLength }),
        },
        confirming: { tags: 'confirming', on: { confirmed: restart, cancelled: 'ready' } },
      },
    },

    play: {
      initial: 'running',
      on: {
        paused: 'pause',
        lookedAway: 'pause',
        // In a long run R costs a life instead, but the last one is the whole run.
        restartAsked: [
          { guard: not('long'), ...restart },
          { guard: 'onLastLife', target: 'pause.confirming' },
        ],
      },
      states: {
        running: {
          tags: 'ticking',
          on: {
            stageBegan: { target: 'interlude', actions: 'saveRun' },
            froze: 'frozen',
            ...end.on,
          },
        },
        /** The X-ray has stopped the clock, and hands out ticks one at a time. */
        frozen: { entry: 'markAssisted', on: { thawed: 'running', ...end.on } },
        /** A breath between maps or waves. */
        interlude: { after: { interlude: 'running' } },
        /** The run is over, and its last moment plays out. */
        outro: {
          tags: 'ticking',
          after: {
            outro: [{ guard: 'won', target: '#cabinet.victory' }, { target: '#cabinet.game-over' }],
          },
          on: {
            paused: undefined,
            lookedAway: undefined,
            restartAsked: [{ guard: not('long'), ...restart }, {}],
          },
        },
      },
    },

    pause: {
      entry: 'saveRun',
      initial: 'waiting',
      on: { restartAsked: [{ guard: 'long', target: '.confirming' }, restart] },
      states: {
        waiting: { on: { resumed: 'countdown' } },
        confirming: { tags: 'confirming', on: { confirmed: restart, cancelled: 'waiting' } },
        countdown: {
          entry: assign({ count: 3 }),
          initial: 'counting',
          on: { paused: 'waiting', lookedAway: 'waiting' },
          states: {
            counting: {
              after: {
                count: [
                  {
                    guard: 'stillCounting',
                    target: 'counting',
                    reenter: true,
                    actions: assign({ count: ({ context }) => context.count - 1 }),
                  },
                  { target: '#cabinet.play' },
                ],
              },
            },
          },
        },
      },
    },

    'game-over': { ...blinkingPrompt, on: { restartAsked: restart } },
    victory: { on: { restartAsked: restart } },
  },
});
