import { assign, not, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** How long the end of a run plays out, unless its view asks for longer. */
export const OUTRO_MS = 1000;

export type Screen = 'menu' | 'play' | 'pause' | 'game-over' | 'victory';

export interface CabinetInput {
  /** The title screen types this many characters out. */
  readonly titleLength: number;
  /** Whether a run is long enough that giving it up needs a second thought. */
  readonly long: boolean;
  /** Where to open: on the title screen, on the level's name, on a countdown, or in play. */
  readonly opening: 'menu' | 'interlude' | 'countdown' | 'play';
}

export type CabinetEvent =
  | { type: 'started' }
  | { type: 'continued' }
  | { type: 'skipped' }
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'lookedAway' }
  | { type: 'restartAsked' }
  | { type: 'retryAsked' }
  | { type: 'rewindAsked' }
  | { type: 'hintAsked' }
  | { type: 'confirmed' }
  | { type: 'cancelled' }
  | { type: 'levelBegan' }
  | { type: 'savePointPassed' }
  | { type: 'froze' }
  | { type: 'thawed' }
  | { type: 'watchAsked' }
  | { type: 'watchEnded' }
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
    retry: effect,
    rewindRun: effect,
    saveRun: effect,
    finishRun: effect,
    markAssisted: effect,
  },
  guards: {
    long: ({ context }) => context.long,
    won: ({ context }) => context.won,
    onLastLife: () => false,
    /** Whether the run is long and still ranked, so that one stray key must not spoil it. */
    hasMuchToLose: () => false,
    /** Whether the run that has just ended was lost, in a game with no Game over screen. */
    restartsAtOnce: () => false,
    stillTyping: ({ context }) => context.typed < context.titleLength,
    stillCounting: ({ context }) => context.count > 1,
    opensOn: ({ context }, opening: CabinetInput['opening']) => context.opening === opening,
  },
  /** Milliseconds: the screens run on the real clock, and nothing here reaches the rules. */
  delays: {
    keystroke: 55,
    lit: 800,
    dim: 400,
    interlude: 1000,
    rewound: 700,
    outro: OUTRO_MS,
    count: 450,
  },
});

const blinkingPrompt = cabinet.createStateConfig({
  initial: 'lit',
  states: {
    lit: { description: 'The prompt is shown.', tags: 'promptLit', after: { lit: 'dim' } },
    dim: { description: 'The prompt is hidden, so that it blinks.', after: { dim: 'lit' } },
  },
});

const restart = { target: '#cabinet.play', actions: 'restartRun', reenter: true } as const;

const rewind = { target: '#cabinet.play.rewound', actions: 'rewindRun', reenter: true } as const;

const askToRewind = [
  { guard: 'hasMuchToLose', target: '#cabinet.pause.confirmingRewind' },
  rewind,
] as const;

const afterRun = { restartAsked: restart, watchAsked: 'watching' } as const;

const end = cabinet.createStateConfig({
  on: {
    ended: [
      { guard: 'restartsAtOnce', ...restart },
      {
        target: '#cabinet.play.outro',
        actions: [assign({ won: ({ event }) => event.won }), 'finishRun'],
      },
    ],
  },
});

/** The screens round every game. The cabinet supplies the actions, and the guards about the run. */
export const cabinetChart = cabinet.createMachine({
  id: 'cabinet',
  description: 'The screens round every game.',
  context: ({ input }) => ({ ...input, typed: 0, count: 0, won: false }),
  initial: 'opening',
  states: {
    opening: {
      description: 'Chooses the first screen.',
      always: [
        { guard: { type: 'opensOn', params: 'play' }, target: 'play' },
        { guard: { type: 'opensOn', params: 'interlude' }, target: 'play.interlude' },
        { guard: { type: 'opensOn', params: 'countdown' }, target: 'pause.countdown' },
        { target: 'menu' },
      ],
    },

    menu: {
      description: 'The title screen.',
      initial: 'typing',
      on: {
        started: restart,
        continued: { target: 'pause.countdown', actions: 'loadRun' },
        restartAsked: [{ guard: 'long', target: '.confirming' }, restart],
      },
      states: {
        typing: {
          description: 'Types the title, one character at a time.',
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
          description: 'Waits for the player to start.',
          ...blinkingPrompt,
          entry: assign({ typed: ({ context }) => context.titleLength }),
        },
        confirming: {
          description: 'Asks before giving up a saved run.',
          tags: 'confirming',
          on: { confirmed: restart, cancelled: 'ready' },
        },
      },
    },

    play: {
      description: 'The game is on screen.',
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
          description: 'The run advances.',
          tags: 'ticking',
          on: {
            levelBegan: { target: 'interlude', actions: 'saveRun' },
            savePointPassed: { actions: 'saveRun' },
            froze: 'frozen',
            retryAsked: '#cabinet.pause.confirmingRetry',
            rewindAsked: askToRewind,
            hintAsked: '#cabinet.pause.hint',
            ...end.on,
          },
        },
        frozen: {
          description: 'The X-ray has stopped the run, and steps it one tick at a time.',
          entry: 'markAssisted',
          on: { thawed: 'running', ...end.on },
        },
        interlude: {
          description: 'Play pauses briefly between levels.',
          after: { interlude: 'running' },
        },
        rewound: {
          description: 'The run has gone back, and waits a moment for the player.',
          after: { rewound: 'running' },
          on: { rewindAsked: rewind },
        },
        outro: {
          description: 'The run is over, and its last moment plays out.',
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
      description: 'The run is paused and saved.',
      entry: 'saveRun',
      initial: 'waiting',
      on: { restartAsked: [{ guard: 'long', target: '.confirming' }, restart] },
      states: {
        waiting: {
          description: 'Waits for the player to resume.',
          on: { resumed: 'countdown', rewindAsked: askToRewind, hintAsked: 'hint' },
        },
        hint: {
          description: 'Shows the level’s hint.',
          tags: 'confirming',
          on: { cancelled: '#cabinet.play' },
        },
        confirmingRewind: {
          description: 'Asks before a rewind takes a long run off the leaderboard.',
          tags: 'confirming',
          on: { confirmed: rewind, cancelled: 'countdown' },
        },
        confirming: {
          description: 'Asks before restarting a long run.',
          tags: 'confirming',
          on: { confirmed: restart, cancelled: 'waiting' },
        },
        confirmingRetry: {
          description: 'Asks before a tap on the restart icon spends a life.',
          tags: 'confirming',
          on: { confirmed: { target: '#cabinet.play', actions: 'retry' }, cancelled: 'countdown' },
        },
        countdown: {
          description: 'Counts down from 3 before play resumes.',
          entry: assign({ count: 3 }),
          initial: 'counting',
          on: { paused: 'waiting', lookedAway: 'waiting' },
          states: {
            counting: {
              description: 'Shows one number.',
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

    'game-over': {
      description: 'The run was lost.',
      ...blinkingPrompt,
      on: afterRun,
    },
    victory: { description: 'The run was won.', on: afterRun },
    watching: {
      description: 'Shows the replay of the run that has just ended.',
      on: { watchEnded: [{ guard: 'won', target: 'victory' }, { target: 'game-over' }] },
    },
  },
});
