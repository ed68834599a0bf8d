import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'runner',
  title: 'Vault Runner',
  tagline: 'No jumping, no weapons. Just you, a drill and all that gold.',
  accent: '#ffd84a',
  hasGhosts: true,
  attractLevel: 'campaign',
  howToPlay: [
    'Take every coin. Run, climb ladders and hang along poles; there is no jump.',
    'Dig the brick diagonally below you to trap an enemy, then run over its head.',
    'House rules: a hole holds anyone for 3 seconds, you too. Gifts are a gamble.',
    'Classic rules: drop through your holes, never let one close on you, and leave by the top.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'up', label: 'Climb', keys: ['ArrowUp', 'KeyW'] },
    { button: 'down', label: 'Down, drop', keys: ['ArrowDown', 'KeyS'] },
    { button: 'dig-left', label: 'Dig left', keys: ['KeyZ'], pad: ['X', 'L', 'A'] },
    { button: 'dig-right', label: 'Dig right', keys: ['KeyX'], pad: ['B', 'R'] },
  ],
};
