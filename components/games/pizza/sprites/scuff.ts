import { frameAt } from '@/components/stage/animation';
import { sketch } from '@/components/stage/bitmap';
import type { Sprite } from '@/components/stage/sprite';
import { horizontal } from '@/lib/engine/input';
import { rider } from '@/lib/games/pizza/entities/rider';
import { RIDER } from '@/lib/games/pizza/tuning';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { Ground } from '@/lib/games/pizza/world/terrain';
import { loop } from '../art/characters/frames';
import { pointOf } from './point';

/** A spray that flies up and to the right. */
const SPRAY = [
  '.........W .....ww ....wwww..W ..w.wwwW .www.WW wwwwW..W wwWW',
  '.......ww..W ......wwww ...ww.wwW ..wwww.W ..wwwW...W wwwWW wwW',
  '..........ww ......W...wW ....ww .w.wwww.W www.wwW wwww.W wWWW..W',
].map((rows) => sketch(rows));

const DUST = loop(4, ...SPRAY);
const FROST = loop(4, ...SPRAY.map((picture) => picture.reinked('W', 'c')));

/** What the rider scrapes up: down a wall, in a turn, and on ice unless he is simply running. */
export function scuffSprites({ rider: body, held }: PizzaWorld, clock: number): Sprite[] {
  const going = Math.sign(body.vx);
  const speed = Math.abs(body.vx);
  const isOnIce = body.underfoot === Ground.ice;
  const isOnWall = rider.is(body, 'sliding') && body.vy > 0;
  const isBraking = isOnIce ? horizontal(held) !== going : horizontal(held) === -going;
  const isSlipping =
    (isBraking && speed > RIDER.runSpeed / 8) || (isOnIce && speed > RIDER.runSpeed);
  if (!rider.is(body, 'alive') || !(isOnWall || (isSlipping && rider.is(body, 'grounded'))))
    return [];

  const { x, y } = pointOf(body);
  const way = isOnWall ? -body.wallSide : isBraking ? going : -going;
  const place = isOnWall ? { x: x + way, y: y - 15 } : { x: x + 10 * way, y };
  const art = frameAt(isOnIce ? FROST : DUST, clock);
  return [{ id: 'scuff', entity: 'scuff', state: 'flying', art, ...place, scaleX: way }];
}
