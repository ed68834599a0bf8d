import type { Ending } from '@/components/stage/game-view';
import type { Art } from '@/components/stage/pixel-art';
import { sheet } from '@/lib/games/giselda/monsters/sheet';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { CHEERING, HERO_INKS, REVERSED } from '../art/hero';
import { PEOPLE_DRAWINGS } from '../art/people';
import { BOLD, frameOf, hsl, INK, SHADED, SOLID } from '../art/print';
import { COLUMNS, framed, GISELDA, ROWS } from '../art/title';
import { secretsFound } from '../hud/progress';

const HORIZON = 10;
/** The cell that the light spreads from. */
const FIRE = { column: 27.5, row: 3 };

const [BLAZE = [], BEACON = []] = sheet`
  ;  ( )(  ;\======/;
  ; )(&&)( ; |_||_| ;
  ;(&%@@%&); |_<>_| ;
  ;        ; |_||_| ;
  ;        ;/_|__|_\;
  ;        ;|_|  |_|;
`;

const [RAYS = [], HILLS = []] = sheet`
  ;      '  .    '-.   \              /   .-'    .  '      ;    /\        _                             |>     _    ;
  ;  .   -   -  - -- --                -- -- -  -   -   .  ;/\ /  \ .--''' ''-._                  _.-'''''-.-'' ''-.;
  ;      .  '    .-'                      '-.    '  .      ;                                                        ;
`;

function drawDawn(): Art {
  const page = framed();
  for (let row = 1; row < ROWS - 1; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const away = Math.round(Math.hypot(column - FIRE.column, 2 * (row - FIRE.row)) / 4);
      const sky = hsl(40 - 17 * away, 70 - 4 * away, 46 - 4 * away);
      const paper = row < HORIZON ? sky : hsl(90 + 8 * away, 44, 24 - 2 * away);
      page.put(column, row, ' ', paper, paper);
    }
  }
  page
    .write(0, 2, RAYS, [INK.gold])
    .write(0, 8, HILLS, [INK.skin, { '>': INK.pink }])
    .write(24, 1, BLAZE, [INK.gold, { '@': INK.white }], BOLD)
    .write(24, 4, BEACON, ['#d8dcf0', { '<>': INK.gold }], SOLID)
    .write(0, 14, ['"v,*\'",'.repeat(8)], [INK.green, { '*': INK.pink }])
    .write(21, 11, CHEERING, HERO_INKS, REVERSED)
    .write(30, 10, GISELDA, [INK.pink, { vW: INK.gold, '^.': INK.skin }], SHADED);
  Object.values(PEOPLE_DRAWINGS).forEach(({ frames, inks }, index) =>
    page.write(frameOf([3, 11, 40, 48], index), 11, frameOf(frames, 2), inks, SHADED),
  );
  return page.toArt();
}

const DAWN = drawDawn();

const KING_STORY =
  'The relics wither the Hollow King’s thorns. Giselda climbs to her beacon and lights it, and the sun comes up at last.';
const ANY_STORY = 'Every dungeon is won. The beacon is lit, and the sun comes up over the land.';

/** A maker's quest may have no king and no cage, and so is not told of them. */
export function endingOf(world: GiseldaWorld): Ending {
  const { rooms, cages } = world.realm;
  const hasKing = rooms.some(({ spawners }) =>
    spawners.some(({ candidates }) => candidates[0]?.kind === 'king'),
  );
  const { found, total } = secretsFound(world);
  const story = hasKing && cages.length > 0 ? KING_STORY : ANY_STORY;
  const text = total > 0 ? `${story} You found ${found} of ${total} secrets.` : story;
  return { art: DAWN, headline: 'The dawn returns!', text };
}
