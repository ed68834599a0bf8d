import type { ReactElement } from 'react';
import { wrapText } from '@/components/stage/glyphs';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { CELL, COLUMNS, ROWS } from '@/lib/games/giselda/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH } from './art/font';
import { INK, Page } from './art/print';
import { signText } from './readouts';
import { border, Text } from './Text';

const WIDTH = 60;
const MARGIN = 3;

/** The words of the sign that the hero is beside, in the half of the screen that he is not in. */
export function Caption(): ReactElement | null {
  const text = useWorld(signText);
  const isLow = useWorld(({ hero }: GiseldaWorld) => hero.y > (ROWS / 2) * CELL);
  if (!text) return null;
  const lines = wrapText(text, WIDTH - 2 * MARGIN);
  const rows = 2 * lines.length + 3;
  const column = (COLUMNS - WIDTH) / 2;
  const row = isLow ? 0 : ROWS - rows;
  return (
    <>
      <PixelImage
        art={new Page(WIDTH, rows).clear(INK.black).toArt()}
        x={column * GLYPH.width}
        y={row * GLYPH.height}
      />
      <Text text={border(WIDTH, rows)} label="" column={column} row={row} ink={INK.brown} />
      <Text
        text={lines.join('\n\n')}
        label={text}
        column={column + MARGIN}
        row={row + 2}
        ink={INK.white}
      />
    </>
  );
}
