import { emit, setup } from 'xstate';

/** While it is a `floor`, the rider can land on its top and jump up through it. */
const floor = setup({
  types: { events: {} as { type: 'stoodOn' | 'arrived' | 'held' }, tags: {} as 'floor' },
});

export const platformChart = floor.createMachine({
  id: 'platform',
  description: 'A moving floor. A goblin on it holds it at its start.',
  tags: 'floor',
  initial: 'atStart',
  states: {
    atStart: {
      description: 'Rests at the start of its track.',
      after: { 30: 'outbound' },
      on: { held: { target: 'atStart', reenter: true } },
    },
    outbound: { description: 'Moves toward the end.', on: { arrived: 'atEnd' } },
    atEnd: { description: 'Rests at the end of its track.', after: { 30: 'homebound' } },
    homebound: { description: 'Moves back to the start.', on: { arrived: 'atStart' } },
  },
});

export const crumbleChart = floor.createMachine({
  id: 'crumble',
  description: 'A floor that gives way, and grows back.',
  initial: 'intact',
  states: {
    intact: { description: 'Can be stood on.', tags: 'floor', on: { stoodOn: 'shaking' } },
    shaking: { description: 'Gives way in half a second.', tags: 'floor', after: { 32: 'fallen' } },
    fallen: {
      description: 'Gone for now.',
      entry: emit({ type: 'crumbled' }),
      after: { 130: 'forming' },
    },
    forming: { description: 'Grows back, but is not yet a floor.', after: { 20: 'intact' } },
  },
});
