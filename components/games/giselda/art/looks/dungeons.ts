/** The looks of the four dungeons that hold an item each. */

import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { INK } from '../print';
import type { Scheme } from './scheme';

export const DUNGEON_LOOKS = {
  quarry: {
    tint: [40, 26],
    floorTint: [20, 34],
    wall: ['[___]', '_][__'],
    face: ['=T=====', ' H  .: '],
    floor: ['.     :    ', ' ', '   `     . ', ' '],
    paving: ['=|='],
    pavingHue: 30,
    litter: '.:,^',
    waterHue: 176,
    ornaments: sheet`
      ;.%%*,; [_] ;
      ;\###/;[_|_];
      ; O=O ;[___];
    `,
    ornamentInks: ['#ccb48c', { '%*': INK.gold }],
  },
  roost: {
    tint: [88, 40],
    faceTint: [30, 44],
    floorTint: [28, 50],
    isNatural: true,
    wall: ['{&}~<%>', '%>~{&}<'],
    face: ['\\X/=X', '/X\\X='],
    floor: ['=-==--===-=  ', ' ', '--=  ==-===-=', ' '],
    paving: ['||:'],
    pavingHue: 44,
    litter: '~,)(/',
    waterHue: 204,
    clouds: sheet`
      ;    .--.                              ;
      ; .-(    ).                            ;
      ;(___.__)__)               v           ;
      ;                             v        ;
      ;                                      ;
      ;                                      ;
      ;                     .-.              ;
      ;                   _(   )-.           ;
      ;                  (___(____)          ;
      ;                                      ;
      ;        __                            ;
      ;                                      ;
      ;                                      ;
    `.flat(),
    ornaments: sheet`
      ; ,,, ; .^. ;
      ;\XXX/;|!!!|;
      ; \X/ ;|===|;
    `,
    ornamentInks: ['#d0a060', { ',': '#c8ecf0' }],
  },
  harbour: {
    tint: [204, 40],
    faceTint: [164, 34],
    floorTint: [214, 40],
    wall: ['(o)==', '==(o)'],
    face: ['H)(=)(', 'H( ) )'],
    floor: ['o            ', ' ', '       .     ', '       o     ', ' ', ' '],
    paving: ['_____:', '__:___'],
    pavingHue: 28,
    litter: ')(,@o',
    waterHue: 186,
    ornaments: sheet`
      ; _O_ ;.===.;\ Y /;
      ;, H ,;(###);-(O)-;
      ;\_H_/;'===';/ A \;
    `,
    ornamentInks: ['#9cc0d0', { '#=': '#c89868' }],
  },
  hollow: {
    tint: [254, 30],
    faceTint: [340, 30],
    floorTint: [250, 22],
    daylight: -3,
    wall: ['}{ }{', '{}+{}'],
    face: [' /^\\ |', '|_ _||'],
    floor: ['\\_            ', '  \\           ', ' ', '         _/   ', '        /     ', ' '],
    paving: ['\\/', '/\\'],
    pavingHue: 330,
    litter: "x.'-",
    waterHue: 272,
    ornaments: sheet`
      ;i i i;\ | /;
      ;\_|_/; \Y/ ;
      ;_/H\_;_/H\_;
    `,
    ornamentInks: ['#a898d8', { i: '#c8b070' }],
  },
} satisfies Record<string, Scheme>;
