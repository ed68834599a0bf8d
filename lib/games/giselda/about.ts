import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'giselda',
  title: 'The Legend of Giselda',
  tagline: 'A sword, a shield and ninety-five printable characters.',
  accent: '#cf8cff',
  attractLevel: '01-the-garden-gate',
  groups: [
    {
      name: 'The Three Dungeons',
      from: 1,
      about: 'Follow Giselda from the garden gate to the spire.',
    },
  ],
  howToPlay: [
    'Find the boss of the dungeon, and strike when it is winded.',
    'At full health your sword throws a beam. Your shield stops shots from the front.',
    'Keys open locks, a cleared room its shutters, and plates and crystals its gates.',
    'The boomerang stuns monsters, strikes crystals and fetches what you cannot reach.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'up', label: 'Up', keys: ['ArrowUp', 'KeyW'] },
    { button: 'down', label: 'Down', keys: ['ArrowDown', 'KeyS'] },
    { button: 'attack', label: 'Sword', keys: ['Space', 'KeyX'] },
    { button: 'item', label: 'Throw', keys: ['KeyZ'] },
  ],
};
