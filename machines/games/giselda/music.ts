import { setup } from 'xstate';

export type MusicEvent = 'calmed' | 'sealedIn' | 'metBoss' | 'enraged' | 'hushed';

/** Which tune plays. It follows the danger that the hero is in. */
export const musicChart = setup({
  types: { events: {} as { type: MusicEvent } },
}).createMachine({
  id: 'music',
  initial: 'exploring',
  states: {
    exploring: { on: { sealedIn: 'battle', metBoss: 'duel', hushed: 'silent' } },
    battle: { on: { calmed: 'resting', metBoss: 'duel', hushed: 'silent' } },
    duel: { on: { enraged: 'frenzy', calmed: 'resting', sealedIn: 'battle', hushed: 'silent' } },
    frenzy: { on: { calmed: 'resting', sealedIn: 'battle', hushed: 'silent' } },
    /** A breath after a fight, which leaves room for the chime of a door. */
    resting: { on: { sealedIn: 'battle', metBoss: 'duel' }, after: { 60: 'exploring' } },
    silent: { on: { calmed: 'exploring', sealedIn: 'battle', metBoss: 'duel', enraged: 'frenzy' } },
  },
});
