/** How monsters are drawn. The rules need this, because a blank cell of a figure does not hurt. */

import { is } from '@/lib/engine/behaviour';
import type { ConditionOf } from '@/lib/engine/chart-names';
import { overlaps, touches, type Box } from '@/lib/engine/collision';
import { isBoss, type MonsterCharts, type MonsterKind } from '../level/bestiary';
import { BOSS_FIGURES } from './boss-figures';
import { ITEM_FIGURES } from './item-figures';
import { mirrored, sheet, type Figure } from './sheet';
import { CELL, shifted, type Direction } from '../level/space';
import type { Monster } from '../world';

const FRAME_TICKS = 10;
const LIMBS = { x: 3 * CELL, y: CELL };
/** The frames after the two of walking. Only a boss has the last three. */
const [ATTACKING, WINDED, FALLEN, VULNERABLE] = [2, 3, 4, 5];
/** The first of the two frames of a common monster whose item has worked. */
const EXPOSED = 3;

type Views = Readonly<Record<Direction, readonly Figure[]>>;

/** Each sheet is two frames of movement and a pose. The side is drawn facing right. */
function views(side: readonly Figure[], down = side, up = down): Views {
  return { right: side, left: side.map(mirrored), down, up };
}

export const FIGURES: Readonly<Record<MonsterKind, Views>> = {
  jelly: views(sheet`
    ; __ ;    ;/""\;
    ;/oo\;.--.;|oo|;
    ;\__/;(oo); \/ ;
  `),
  bat: views(sheet`
    ;\^ ^/; ^ ^ ; ^ ^ ;
    ;\o.o/;/o.o\;(-.-);
    ;  v  ;V v V; \_/ ;
  `),
  ghoul: views(
    sheet`
    ;(oo) ;(oo) ;(OO) ;
    ; ##=E; ##-E;/##\ ;
    ; /\  ; ||  ; /\  ;
  `,
    sheet`
    ;(o_o);(o_o);(O0O);
    ;W###w;w###W;/###\;
    ; / | ; | \ ; / \ ;
  `,
    sheet`
    ;m(#)M;M(#)m; (#) ;
    ;\###/;\###/;/###\;
    ; / | ; | \ ; / \ ;
  `,
  ),
  archer: views(
    sheet`
    ;/o>\ ;/o>\ ;/o>\ ;
    ;(#)-);(#)-);(#-->;
    ;/ \/ ;|| / ;/ \/ ;
  `,
    sheet`
    ;/o^o\;/o^o\;/o^o\;
    ;(###);(###);\_|_/;
    ; / | ; | \ ; /V\ ;
  `,
    sheet`
    ; /^\ ; /^\ ;/~A~\;
    ;(#/#);(#/#);(#|#);
    ; / | ; | \ ; / \ ;
  `,
  ),
  boar: views(
    sheet`
    ; /MMM\ ; /MMM\ ; /WWW\,;
    ;(###o@J;(###o@J;(###O@J;
    ; /\ /\ ; || || ;//  // ;
  `,
    sheet`
    ; ^MMM^ ; ^MMM^ ;\^WWW^/;
    ;(#o#o#);(#o#o#);(#O#O#);
    ; L(@)J ;/L(@)J\;"L(@)J";
  `,
    sheet`
    ; ^MMM^ ; ^MMM^ ;\^WWW^/;
    ;(#####);(#####);(#####);
    ; / s | ; | s \ ; / S \ ;
  `,
  ),
  mage: views(sheet`
    ;  A  ;  A  ;* A *;
    ;_/#\_;_/#\_;\/#\/;
    ;(o.o);(o.o);(O.O);
    ;/%%%\;(%%%);/%%%\;
  `),
  knight: views(
    sheet`
    ;~/^\ ];-/^\ ];~/^\ ];
    ; |=o|]; |=o|]; |=-|];
    ;(###=];(###=];(###=];
    ; / \ ]; || |]; | | ];
  `,
    sheet`
    ; /^^\ ; /^^\ ; /^^\ ;
    ;(|oo|);(|oo|);(|--|);
    ;[[++]];[[++]];[[++]];
    ; [[]]';'[[]] ; [[]] ;
  `,
    sheet`
    ;[[[]]];[[[]]];[[[]]];
    ; /^^\ ; /^^\ ; /^^\ ;
    ;(####);(####);(####);
    ; /  | ; |  \ ; |  | ;
  `,
  ),
  trap: views(sheet`
    ;\ A /;\ A /;\\A//;
    ;<(o)>;<(o)>;<(O)>;
    ;/ V \;/ V \;//V\\;
  `),
  rockback: views(ITEM_FIGURES.rockback),
  harpy: views(ITEM_FIGURES.harpy),
  crab: views(ITEM_FIGURES.crab),
  wraith: views(ITEM_FIGURES.wraith),
  ogre: views(BOSS_FIGURES.ogre),
  dragon: views(BOSS_FIGURES.dragon),
  witch: views(BOSS_FIGURES.witch),
  golem: views(BOSS_FIGURES.golem),
  roc: views(BOSS_FIGURES.roc),
  kraken: views(BOSS_FIGURES.kraken),
  king: views(BOSS_FIGURES.king),
};

/** The frame that a monster holds in a state or under a tag. With null it walks. */
type Poses<Kind extends MonsterKind> = readonly (readonly [
  condition: ConditionOf<MonsterCharts[Kind]>,
  frame: number | null,
])[];

const BOSS_POSES = [
  ['fallen', FALLEN],
  ['winded', WINDED],
  ['stalking', null],
] as const;

/** The first entry that applies counts. With none, a boss holds `ATTACKING` and the rest walk. */
const POSES: { readonly [Kind in MonsterKind]: Poses<Kind> } = {
  jelly: [['hopping', ATTACKING]],
  bat: [['perching', ATTACKING]],
  ghoul: [
    ['groaning', ATTACKING],
    ['dazed', ATTACKING],
  ],
  archer: [
    ['telling', ATTACKING],
    ['dazed', ATTACKING],
  ],
  boar: [
    ['telling', ATTACKING],
    ['winded', ATTACKING],
    ['dazed', ATTACKING],
  ],
  mage: [
    ['telling', ATTACKING],
    ['dazed', ATTACKING],
  ],
  knight: [
    ['halting', ATTACKING],
    ['dazed', ATTACKING],
  ],
  trap: [['telling', ATTACKING]],
  rockback: [
    ['telling', ATTACKING],
    ['rolling', ATTACKING],
  ],
  harpy: [['telling', ATTACKING]],
  crab: [['telling', ATTACKING]],
  wraith: [
    ['telling', ATTACKING],
    ['lunging', ATTACKING],
  ],
  ogre: [...BOSS_POSES, ['crouching', WINDED], ['quaking', WINDED], ['charging', null]],
  dragon: [...BOSS_POSES, ['crouching', WINDED], ['aloft', null]],
  witch: BOSS_POSES,
  golem: [...BOSS_POSES, ['vulnerable', VULNERABLE], ['charging', null]],
  roc: [...BOSS_POSES, ['vulnerable', VULNERABLE], ['tumbling', WINDED]],
  kraken: [...BOSS_POSES, ['vulnerable', VULNERABLE], ['tumbling', WINDED]],
  king: [...BOSS_POSES, ['vulnerable', VULNERABLE], ['tumbling', WINDED]],
};

function poseOf(monster: Monster): number | null {
  const pose = POSES[monster.kind].find(([condition]) => is(monster, condition));
  if (pose) return pose[1];
  return isBoss(monster.kind) ? ATTACKING : null;
}

export function figureOf(monster: Monster, tick: number): Figure {
  const step =
    Math.floor(
      Math.abs(tick - (isBoss(monster.kind) ? 0 : monster.chartState.since)) / FRAME_TICKS,
    ) % 2;
  const frame = is(monster, 'exposed') ? EXPOSED + step : (poseOf(monster) ?? step);
  return FIGURES[monster.kind][monster.facing][frame] ?? [];
}

/** What a weapon can meet: a monster's body, and a boss's arms and head too. */
export function targetOf(monster: Monster): Box {
  if (!isBoss(monster.kind)) return monster;
  const { x, y, width, height } = monster;
  return { x: x - LIMBS.x, y: y - LIMBS.y, width: width + 2 * LIMBS.x, height: height + LIMBS.y };
}

/** Whether a box is on any character of a monster's body. */
export function touchesFigure(monster: Monster, box: Box, tick: number): boolean {
  if (!overlaps(monster, box)) return false;
  const figure = figureOf(monster, tick);
  const left = ((figure[0]?.length ?? 0) - monster.width / CELL) / 2;
  const top = figure.length - monster.height / CELL;
  const isDrawn = (column: number, row: number): boolean =>
    (figure[top + row]?.[left + column] ?? ' ') !== ' ';
  return touches({ size: CELL, has: isDrawn }, shifted(box, -monster.x, -monster.y));
}
