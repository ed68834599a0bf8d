import type { Animation } from '@/components/stage/animation';
import { compose, sketch, type Picture } from '@/components/stage/bitmap';
import type { ByState } from '@/lib/engine/chart-names';
import type { giftChart } from '@/machines/games/runner/gift';
import { loop, once } from './frames';
import { GOLD } from './schemes';

const GOLDS = { w: GOLD[0], y: GOLD[1], o: GOLD[2], n: GOLD[3] };

export const COIN = sketch(
  `...wwyy
   .wwyyyyyo
   .wyyooyyo
   wyyoywwyyo
   wyyoyywyyo
   yyyoyywyyo
   yyyoyywyon
   .yyywwyyo
   .oyyyyoon
   ...oonn`,
  GOLDS,
).outlined();

export const GLINT = sketch('..w.. ..w.. wwwww ..w.. ..w..');
const SMALL_GLINT = sketch('.w. www .w.');

const laid = (coin: Picture): Picture => compose(16, 16, [coin, 8 - coin.width / 2, 3]);

/** It rests, glints, and turns once. */
export const COIN_POSE = loop(6, [
  ...Array.from({ length: 14 }, () => laid(COIN)),
  laid(COIN).stamp(SMALL_GLINT, 10, 3),
  laid(COIN).stamp(GLINT, 9, 2),
  laid(COIN).stamp(SMALL_GLINT, 10, 3),
  ...[8, 4, 8].map((width) => laid(COIN.resized(width, COIN.height))),
]);

export const CARRIED_COIN = COIN.art();

const PARCEL = sketch(`
  ..ww....ww
  ..w.w..w.w
  ...wwwwww
  mmmmmwwmmmmm
  vvvvvwwvvvvV
  .uuuuWWuuuu
  .mvvvwwvvvV
  .wwwwwwwwwW
  .mvvvwwvvvV
  .mvvvwwvvvV
  .VVVVWWVVVV`).outlined();

const HEART = sketch('.pp...rr pwrr.rrrR prrrrrrrR rrrrrrrrR .rrrrrrR ..rrrrR ...rrR ....R');
const WATCH = sketch(`
  ...ccc ..bbbbb .bwwkwwb bwwwkwwwb bwwwkkkwb bwwwwwwwb .bwwwwwb ..bbbbb`);
const GEM = sketch('..wcccb .wccwcbb wwwcccbbB .cbbbbbB ..cbbbB ...cbB ....b');
const SKULL = sketch(`
  .wwwwwww wwwwwwwwW wkkwwwkkW wkrwwwrkW wwwwkwwwW .wwwwwwW ..wkwkW ..wkwkW`);

function revealed(icon: Picture): Animation {
  const large = icon.outlined();
  const frames = [0, 3, 6, 8, 9].map((rise) => compose(12, 26, [large, 0, 26 - 14 - rise - 3]));
  return once(3, frames);
}

export const GIFT_POSES: ByState<typeof giftChart, Animation> = {
  wrapped: loop(24, [compose(14, 14, [PARCEL, 0, 1]), compose(14, 14, [PARCEL, 0, 0])]),
  life: revealed(HEART),
  time: revealed(WATCH),
  points: revealed(GEM),
  enemy: revealed(SKULL),
};

export const ICONS = {
  life: sketch('o......o oo....oo oooooooo BwwBBwwB BwkBBkwB ooowwooo .owppwo. ..wwww').art(),
  coin: CARRIED_COIN,
  clock: WATCH.art(),
};
