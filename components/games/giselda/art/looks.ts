/** How each look draws walls, floors, water and ornaments. Patterns repeat across and down. */

import { LOOKS, type Area, type Look } from '@/lib/games/giselda/format/dungeon';
import { sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import { INK, type Inks } from './print';

export interface Scheme {
  /** Hue and saturation. Walls are this colour, darker the deeper they lie. */
  readonly tint: readonly [hue: number, saturation: number];
  readonly wall: Figure;
  /** The side of a wall that looks south. */
  readonly face: Figure;
  readonly floor: Figure;
  readonly paving: Figure;
  readonly pavingHue: number;
  readonly litter: string;
  readonly waterHue: number;
  readonly ornament: Figure;
  readonly ornamentInks: Inks;
}

const [
  TREE = [],
  PILLAR = [],
  TOMB = [],
  SHELF = [],
  ANVIL = [],
  SPIRE = [],
  URN = [],
  STATUE = [],
] = sheet`
  ;(&%&);\===/; .-. ;|HIH|;<===7;  A  ;\~~~/; (") ;
  ;%&&%&; ||| ;|RIP|;|IHI|; )#( ;A/|\A; )@( ;/|#|\;
  ; _H_ ;/===\;|___|;|===|;/###\;/|||\;(___);[===];
`;

const BRICK = ['_|__', '___|'];
const FLAGS = ['|__ ', '_ |_'];
const STONE: Scheme = {
  tint: [222, 26],
  wall: ['[]'],
  face: BRICK,
  floor: ['.    ', ' ', ' '],
  paving: FLAGS,
  pavingHue: 222,
  litter: ".,'",
  waterHue: 205,
  ornament: PILLAR,
  ornamentInks: ['#a8b6d8'],
};

const SCHEMES: Readonly<Record<Look, Scheme>> = {
  stone: STONE,
  garden: {
    ...STONE,
    floor: ['"        ,   ', ' ', '    ,       ', '         "    ', ' '],
    tint: [128, 42],
    wall: ['&%&&@&%', '%&@&%&&', '&&%&&%@'],
    face: ['YVY|V', '|Y|!Y'],
    paving: ['. : ', ' . .'],
    pavingHue: 38,
    litter: '",v\'*"',
    ornament: TREE,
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
    ornament: SPIRE,
    ornamentInks: [INK.brown],
  },
  crypt: {
    ...STONE,
    floor: ['+         ', ' ', '     +    ', ' '],
    tint: [276, 22],
    wall: ['#+##', '###+'],
    face: ['(oo)|', ' "" |'],
    pavingHue: 276,
    litter: "-.x,'",
    waterHue: 110,
    ornament: TOMB,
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
    ornament: URN,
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
    ornament: SHELF,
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
    ornament: ANVIL,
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
    ornament: SPIRE,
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
    ornament: STATUE,
    ornamentInks: ['#d8b860'],
  },
};

/** An area that names no look has one by its floor of the dungeon. */
export function lookOf({ look, north }: Area): Look {
  return look ?? LOOKS[(Math.abs(north) * 2) % LOOKS.length] ?? 'stone';
}

export const schemeOf = (area: Area): Scheme => SCHEMES[lookOf(area)];
