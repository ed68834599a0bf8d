/** What the HUD says of a world, as text. */

import { clamp } from '@/lib/engine/numbers';
import { nameOf } from '@/lib/games/giselda/level/dungeon';
import { usesCharge } from '@/lib/games/giselda/level/items';
import { BESTIARY, isBoss, type MonsterKind } from '@/lib/games/giselda/level/bestiary';
import { sheet, type Figure } from '@/lib/games/giselda/monsters/sheet';
import { HEART } from '@/lib/games/giselda/tuning';
import type { GiseldaWorld, Hero } from '@/lib/games/giselda/world';

const BAR_COLUMNS = 20;

const BOSS_NAMES: Readonly<Partial<Record<MonsterKind, string>>> = {
  ogre: 'GRUMBOLD THE OGRE',
  dragon: 'CINDER THE DRAGON',
  witch: 'THE WITCH QUEEN',
  golem: 'SLAG THE GOLEM',
  roc: 'GALE THE ROC',
  kraken: 'BRINE THE KRAKEN',
  king: 'THE HOLLOW KING',
};

/** Empty, half and full differ in shape as well as in colour. */
const HEART_SHAPES = sheet`
  ;.''.;/\'.;/\/\;
  ;.  .;\# .;\##/;
  ; '' ; \' ; \/ ;
`;

/** Hearts are in two rows, which grow longer once there are more than eight. */
export const heartsInRow = ({ fullHealth }: Hero): number =>
  Math.max(4, Math.ceil(fullHealth / HEART / 2));

export function hearts(hero: Hero): string {
  const { health, fullHealth } = hero;
  const count = heartsInRow(hero);
  const shapes = Array.from(
    { length: fullHealth / HEART },
    (_, index) => HEART_SHAPES[clamp(health - index * HEART, 0, HEART)] ?? [],
  );
  const lines = (some: readonly Figure[]): string[] =>
    [0, 1, 2].map((row) => some.map((shape) => shape[row]).join(' '));
  return [...lines(shapes.slice(0, count)), ...lines(shapes.slice(count))].join('\n');
}

export const titleOf = ({ room: { area } }: GiseldaWorld): string =>
  area.title || `Area ${nameOf(area)}`;

/** A boss's name and its health, or nothing. */
export function bossBar({ monsters }: GiseldaWorld, between = '\n\n'): string {
  const boss = monsters.find(({ kind }) => isBoss(kind));
  if (!boss) return '';
  const left = Math.ceil((boss.health / BESTIARY[boss.kind].health) * (BAR_COLUMNS - 2));
  return `${BOSS_NAMES[boss.kind]}${between}[${'#'.repeat(left).padEnd(BAR_COLUMNS - 2, '.')}]`;
}

/** The item that the hero holds, with its charges if it uses them. */
export function heldItem({ item, charges, fullCharges }: Hero): string {
  if (!item) return '-';
  return usesCharge(item) ? `${item.toUpperCase()} ${charges}/${fullCharges}` : item.toUpperCase();
}
