import { and, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const COUNTDOWN_MS = 4000;

export interface RoomInput {
  /** A room that another process has left opens where it last rested. */
  readonly opening: 'lobby' | 'results' | 'podium';
}

export type RoomEvent =
  /** Someone has come, gone, got ready or finished. */
  | { type: 'changed' }
  | { type: 'startAsked' }
  | { type: 'endAsked' }
  | { type: 'levelsChanged' }
  | { type: 'racerWon' };

const room = setup({
  types: {
    context: {} as RoomInput,
    input: {} as RoomInput,
    events: {} as RoomEvent,
  },
  actions: {
    beginRound: effect,
    shortenRound: effect,
    closeRound: effect,
    awardPoints: effect,
    beginMatch: effect,
    cutMatchShort: effect,
  },
  guards: {
    opensOn: ({ context }, opening: RoomInput['opening']) => context.opening === opening,
    enoughAreReady: () => false,
    /** And they are enough. */
    allAreReady: () => false,
    /** A host who only watches is waiting for a class to arrive, and says when to start. */
    hostIsRacing: () => false,
    noneIsRacing: () => false,
    noneIsBeingVerified: () => false,
    wasLastLevel: () => false,
  },
  delays: { countdown: COUNTDOWN_MS, outro: 2000, timeLimit: 0, lastCall: 0 },
});

/** A room's flow. It runs on the server, whose `Room` supplies the actions, guards and delays. */
export const roomChart = room.createMachine({
  id: 'room',
  description: 'A live race’s room, on the server.',
  context: ({ input }) => input,
  initial: 'opening',
  states: {
    opening: {
      description: 'Chooses the first state.',
      always: [
        { guard: { type: 'opensOn', params: 'results' }, target: 'results' },
        { guard: { type: 'opensOn', params: 'podium' }, target: 'podium' },
        { target: 'lobby' },
      ],
    },
    lobby: {
      description: 'People join, and get ready for the first level.',
      on: {
        changed: { guard: and(['allAreReady', 'hostIsRacing']), target: 'countdown' },
        startAsked: { guard: 'enoughAreReady', target: 'countdown' },
        levelsChanged: { actions: 'beginMatch' },
      },
    },
    countdown: {
      description: 'Those who were ready count down together.',
      entry: 'beginRound',
      after: { countdown: 'racing' },
    },
    racing: {
      description: 'Each racer plays in a world of their own.',
      initial: 'open',
      always: { guard: 'noneIsRacing', target: 'judging' },
      after: { timeLimit: 'judging' },
      on: { endAsked: 'judging' },
      states: {
        open: { description: 'Nobody has won the level yet.', on: { racerWon: 'lastCall' } },
        lastCall: {
          description: 'Someone has won, and the rest have a little longer.',
          entry: 'shortenRound',
          after: { lastCall: '#room.judging' },
        },
      },
    },
    judging: {
      description: 'The round is over.',
      entry: 'closeRound',
      exit: 'awardPoints',
      initial: 'outro',
      states: {
        outro: { description: 'The last finish plays out.', after: { outro: 'verifying' } },
        verifying: {
          description: 'Waits for the last runs to be verified.',
          always: [
            { guard: and(['noneIsBeingVerified', 'wasLastLevel']), target: '#room.podium' },
            { guard: 'noneIsBeingVerified', target: '#room.results' },
          ],
        },
      },
    },
    results: {
      description: 'Shows the round’s places, while racers get ready for the next level.',
      on: {
        changed: { guard: 'allAreReady', target: 'countdown' },
        startAsked: { guard: 'enoughAreReady', target: 'countdown' },
        endAsked: { target: 'podium', actions: 'cutMatchShort' },
      },
    },
    podium: {
      description: 'Shows the final standings, and offers a rematch.',
      on: {
        changed: {
          guard: and(['allAreReady', 'hostIsRacing']),
          target: 'countdown',
          actions: 'beginMatch',
        },
        startAsked: { guard: 'enoughAreReady', target: 'countdown', actions: 'beginMatch' },
        levelsChanged: { target: 'lobby', actions: 'beginMatch' },
      },
    },
  },
});
