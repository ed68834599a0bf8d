/** The looks that an area may have without naming one. */

import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK } from '../print';
import type { Scheme } from './scheme';

const [
  TREE = [],
  PILLAR = [],
  TOMB = [],
  SHELF = [],
  ANVIL = [],
  SPIRE = [],
  URN = [],
  CHALICE = [],
] = sheet`
  ;(&%&);\===/; .-. ;|HIH|;<===7;  A  ;\~~~/; _+_ ;
  ;%&&%&; ||| ;|RIP|;|IHI|; )#( ;A/|\A; )@( ; \#/ ;
  ; _H_ ;/===\;|___|;|===|;/###\;/|||\;(___);[===];
`;

const BRICK = ['_|__', '___|'];
const FLAGS = ['|__ ', '_ |_'];
export const STONE: Scheme = {
  tint: [222, 26],
  wall: ['[]'],
  face: BRICK,
  floor: ['.    ', ' ', ' '],
  paving: FLAGS,
  pavingHue: 222,
  litter: ".,'",
  waterHue: 205,
  ornaments: [PILLAR],
  ornamentInks: ['#a8b6d8'],
};

export const FIRST_LOOKS = {
  stone: STONE,
  garden: {
    ...STONE,
    floor: ['"        ,   ', ' ', '    ,       ', '         "    ', ' '],
    tint: [128, 42],
    isNatural: true,
    wall: ['&%&&@&%', '%&@&%&&', '&&%&&%@'],
    face: ['YVY|V', '|Y|!Y'],
    paving: ['. : ', ' . .'],
    pavingHue: 38,
    litter: '",v\'*"',
    ornaments: [TREE],
    ornamentInks: ['#58c868', { H_: '#c08850' }],
  },
  cave: {
    ...STONE,
    floor: ['.      ,   ', '   `     ', '      .      '],
    tint: [26, 36],
    wall: ['%#%%&#%', '#%&%#%%', '%%#&%%#'],
    face: ['V|\\/V', '|V!|/'],
    pavingHue: 26,
    litter: ".,o'",
    waterHue: 190,
    ornaments: [SPIRE],
    ornamentInks: [INK.brown],
  },
  crypt: {
    ...STONE,
    floor: ['+         ', ' ', '     +    ', ' '],
    tint: [276, 22],
    wall: ['#+##', '###+'],
    face: ['/""\\|', '|__||'],
    pavingHue: 276,
    litter: "-.x,'",
    waterHue: 110,
    ornaments: [TOMB],
    ornamentInks: ['#b0a0d0', { RIP: '#e0d8f0' }],
  },
  cistern: {
    ...STONE,
    floor: [': ', ' .'],
    tint: [178, 36],
    wall: ['=#', '#='],
    face: ['/~~\\', '|  |'],
    paving: ['=-', '-='],
    pavingHue: 170,
    ornaments: [URN],
    ornamentInks: ['#78c8bc', { '~': INK.blue }],
  },
  library: {
    ...STONE,
    floor: ['_______.', ' ', '___.____', ' '],
    tint: [34, 48],
    wall: ['=|==', '===|'],
    face: ['HI|l/H|', '======='],
    paving: ['<>', '><'],
    pavingHue: 350,
    litter: '~-,/',
    ornaments: [SHELF],
    ornamentInks: ['#d8a060', { H: '#d06868', I: '#68a8c8' }],
  },
  forge: {
    ...STONE,
    floor: [': .  ', ' ', '  . :'],
    tint: [6, 34],
    wall: ['X#', '#X'],
    paving: ['# ', ' #'],
    pavingHue: 14,
    litter: '.,*`',
    waterHue: 18,
    ornaments: [ANVIL],
    ornamentInks: ['#c4b0a8'],
  },
  ice: {
    ...STONE,
    floor: ['  /        ', ' /      /  ', '       /   ', ' '],
    tint: [196, 62],
    wall: ['/\\/', '\\/\\', '//\\'],
    face: ['V|YV!', "'V ! "],
    paving: ['/    ', '   / '],
    pavingHue: 196,
    litter: "*.+'",
    waterHue: 224,
    ornaments: [SPIRE],
    ornamentInks: ['#9cdcf8'],
  },
  throne: {
    ...STONE,
    floor: [':::::     ', ':::::     ', ':::::     ', '     :::::', '     :::::', '     :::::'],
    tint: [300, 36],
    wall: ['<>', '><'],
    face: ['|\\/|_', '|/\\|_'],
    paving: ['+x', 'x+'],
    pavingHue: 346,
    waterHue: 280,
    ornaments: [CHALICE],
    ornamentInks: ['#d8b860'],
  },
} satisfies Record<string, Scheme>;
