/** The looks of an overworld. */

import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK } from '../print';
import type { Scheme } from './scheme';

const COUNTRY = {
  isNatural: true,
  paving: ['.  :   ', '  .   .', ' ,  .  '],
  pavingHue: 36,
  waterHue: 208,
} as const;
const BARK = '#c08850';

export const REGION_LOOKS = {
  meadow: {
    ...COUNTRY,
    tint: [104, 44],
    faceTint: [34, 36],
    floorTint: [84, 52],
    daylight: 2,
    wall: ['(@@)(&)', '@)(&&)('],
    face: ['-|---', '-|---'],
    floor: ['\\|/           ', ' ', '        ,      ', ' ', '     "      \\/   ', ' ', ' '],
    litter: '*",*v\'',
    ornaments: sheet`
      ;(@&@);.&@&.; /"\ ;
      ;(&@&);(@&&);/"""\;
      ; _H_ ; _H_ ;""""";
    `,
    ornamentInks: ['#84cc54', { H_: BARK, '@': '#f09ab0', '/"\\': '#e0c060' }],
  },
  village: {
    ...COUNTRY,
    tint: [122, 38],
    faceTint: [38, 26],
    floorTint: [84, 40],
    daylight: 2,
    hasHouses: true,
    wall: ['&%&&%', '%&&%&'],
    face: ['A-A-', 'H-H-'],
    floor: [',          ', ' ', '      "    ', ' '],
    paving: ['(_) ', ' ', '_) (', ' '],
    pavingHue: 30,
    litter: '*,"*',
    ornaments: sheet`
      ;/^^^\;.===.;*@*@*;
      ;| Y |;|%%%|;\|Y|/;
      ;[_O_];'===';[___];
    `,
    ornamentInks: ['#d0a878', { '*@^': '#f08888', O: INK.blue }],
  },
  forest: {
    ...COUNTRY,
    tint: [156, 50],
    faceTint: [24, 38],
    floorTint: [140, 34],
    daylight: -2,
    wall: [' /\\ ', '//\\\\', '\\  /', '\\\\//'],
    face: ['^||^', ' || '],
    floor: ["'      ,    ", '    `        ', ' ', '  ,      .  '],
    pavingHue: 26,
    litter: ",'T`,.",
    waterHue: 190,
    ornaments: sheet`
      ; /A\ ; /^\ ;\\|//;
      ;//A\\;/^^^\;\\|//;
      ;/_H_\;^^H^^; \|/ ;
    `,
    ornamentInks: ['#48bc88', { H_: BARK }],
  },
  shore: {
    ...COUNTRY,
    tint: [200, 18],
    floorTint: [40, 38],
    daylight: 8,
    wall: ['_.-=-.', '=-._.-'],
    face: ['=-==_-', '_=-_=='],
    floor: ['.-.           ', ' ', '       .-.    ', ' ', '   .       .  ', ' '],
    paving: ['====|', '=|==='],
    pavingHue: 24,
    litter: '.@,*.o',
    waterHue: 194,
    ornaments: sheet`
      ;%\Y/%; .-. ;
      ;' H ';(_@_);
      ; _H_ ;(___);
    `,
    ornamentInks: ['#68c878', { 'H_(.-)@': '#d0a884' }],
  },
  mountain: {
    ...COUNTRY,
    tint: [216, 16],
    floorTint: [30, 12],
    wall: ['  /\\  ', ' /  \\ ', '/ ^  \\', '\\    /', ' \\ ^/ ', '^ \\/  '],
    face: ['|/|\\ |/', '| /|\\| '],
    floor: ['^            ', ' ', '       .     ', '   ,         ', ' '],
    paving: ['__ ', ' ', ' __', ' '],
    pavingHue: 34,
    litter: '.^o,',
    ornaments: sheet`
      ; /\_ ;  o  ;
      ;/ \ \; (_) ;
      ;\_/_/;(___);
    `,
    ornamentInks: ['#b8c0d0'],
  },
  marsh: {
    ...COUNTRY,
    tint: [66, 38],
    floorTint: [72, 22],
    wall: ['!|i|!', '|i|!|', 'i|!||'],
    face: ['|!||i', '\\|/|/'],
    floor: ['_-_            ', ' ', '        \\|/    ', ' ', '    o          ', ' '],
    paving: ['HH|', '|HH'],
    pavingHue: 30,
    litter: 'o.!,i',
    waterHue: 178,
    ornaments: sheet`
      ;\_Y_/;! ! !;
      ;| H |;|!|!|;
      ;/ H \;\|||/;
    `,
    ornamentInks: ['#a8b468', { '!H': BARK }],
  },
  moor: {
    ...COUNTRY,
    tint: [250, 14],
    floorTint: [296, 30],
    wall: ['(_)(__)', '_)(_)(_'],
    face: ['(__)(_)', '_)(___)'],
    floor: ['vv            ', ' ', '        ww    ', ' ', '    "         v', ' '],
    pavingHue: 268,
    litter: 'vw"*,',
    waterHue: 222,
    ornaments: sheet`
      ;[===]; /"\ ;\/ _/;
      ;|# #|; |@| ; \Y  ;
      ;|# #|;_|#|_; _H_ ;
    `,
    ornamentInks: ['#b8b0d0'],
  },
} satisfies Record<string, Scheme>;
