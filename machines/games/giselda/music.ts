import { setup } from 'xstate';

export type MusicEvent = 'calmed' | 'sealedIn' | 'metBoss' | 'enraged' | 'hushed';

export const musicChart = setup({
  types: { events: {} as { type: MusicEvent } },
}).createMachine({
  id: 'music',
  description: 'Chooses the tune from the danger that the hero is in.',
  initial: 'exploring',
  states: {
    exploring: {
      description: 'The calm tune.',
      on: { sealedIn: 'battle', metBoss: 'duel', hushed: 'silent' },
    },
    battle: {
      description: 'The tune for an area that must be cleared.',
      on: { calmed: 'resting', metBoss: 'duel', hushed: 'silent' },
    },
    duel: {
      description: 'The tune for a boss’s first phase.',
      on: { enraged: 'frenzy', calmed: 'resting', sealedIn: 'battle', hushed: 'silent' },
    },
    frenzy: {
      description: 'The tune for a boss’s later phases.',
      on: { calmed: 'resting', sealedIn: 'battle', hushed: 'silent' },
    },
    resting: {
      description: 'A pause after a fight, so that a door’s chime is heard.',
      on: { sealedIn: 'battle', metBoss: 'duel' },
      after: { 60: 'exploring' },
    },
    silent: {
      description: 'No music, while the hero or a boss dies or the hero celebrates.',
      on: { calmed: 'exploring', sealedIn: 'battle', metBoss: 'duel', enraged: 'frenzy' },
    },
  },
});
