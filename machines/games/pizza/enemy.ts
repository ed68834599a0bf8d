import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** What the rider can do to anything: land on it, hit it with the bag, or run into it. */
export type Contact = 'stomped' | 'struck' | 'touched';

/** What the rules may send to an enemy, a shot or the king, without knowing which it is. */
export type HazardEvent = Contact | 'blocked';

/** Touching it hurts the rider. */
export type HazardTag = 'harmful';

type EnemyEvent = HazardEvent | 'sawRider' | 'fell';

/** The setup that the small enemies' charts share.  */
export const enemy = setup({
  types: { events: {} as { type: EnemyEvent }, tags: {} as HazardTag | 'tumbling' },
  actions: { turn: effect, faceRider: effect, tumble: effect, reward: effect, throwBone: effect },
});

/** The two ways to be beaten, and where both lead. */
export const beaten = {
  squashed: enemy.createStateConfig({
    description: 'Flattened by a stomp.',
    entry: ['reward', emit({ type: 'stomped' })],
    after: { 24: 'gone' },
  }),
  defeated: enemy.createStateConfig({
    description: 'Knocked off the screen.',
    tags: 'tumbling',
    entry: ['reward', 'tumble', emit({ type: 'struck' })],
    after: { 50: 'gone' },
  }),
  gone: { description: 'Removed from the map.', type: 'final' },
} as const;
