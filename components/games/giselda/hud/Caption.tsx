import type { ReactElement } from 'react';
import { wrapText } from '@/components/stage/glyphs';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { useStage } from '@/components/stage/stage-context';
import { useSay } from '@/lib/browser/input/lessons';
import { ABOUT } from '@/lib/games/giselda/about';
import { CELL, ROWS } from '@/lib/games/giselda/level/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH, toAscii } from '../art/font';
import { INK, Page } from '../art/print';
import { AREA } from '../layout';
import { captionOf } from './captions';
import { border, Text } from '../art/Text';

const MOST_COLUMNS = 60;
const MARGIN = 2;
/** From one line of words to the next. */
const LINE_ROWS = 1.15;
/** The columns of border that go with a heading. */
const HEADING_MARKS = 4;
/** In rows. A heading fills its row, and a plain border does not. */
const HEADING_GAP = 0.2;
const HEADING_ACCENTS = { ABCDEFGHIJKLMNOPQRSTUVWXYZ: INK.gold };

/** What a sign, a person or a new item has to say, in the half of the screen that the hero is not in. */
export function Caption(): ReactElement | null {
  const { viewport, bounds } = useStage();
  const text = toAscii(
    useSay(ABOUT)(useWorld((world: GiseldaWorld) => captionOf(world)?.text ?? '')),
  );
  const heading = useWorld((world: GiseldaWorld) => captionOf(world)?.heading.toUpperCase() ?? '');
  const isLow = useWorld(({ hero }: GiseldaWorld) => hero.y > (ROWS / 2) * CELL);
  if (!text) return null;
  // What the HUD leaves of the view.
  const width = viewport.width - (bounds.width - AREA.width);
  const height = viewport.height - (bounds.height - AREA.height);
  const room = Math.min(MOST_COLUMNS, Math.floor(width / GLYPH.width));
  const lines = wrapText(text, room - 2 * MARGIN);
  const longest = Math.max(heading.length + HEADING_MARKS, ...lines.map(({ length }) => length));
  const columns = longest + 2 * MARGIN;
  const rows = Math.floor(lines.length * LINE_ROWS) + 2;
  const top = (rows - 1 - (lines.length - 1) * LINE_ROWS) / 2 + (heading ? HEADING_GAP : 0);
  const paper = new Page(columns, rows).clear(INK.black).toArt();
  const corner = { x: (paper.width - width) / 2, y: isLow ? 0 : paper.height - height };
  return (
    <Layer key={`${corner.x} ${corner.y}`} size={paper} scroll={() => corner}>
      <PixelImage art={paper} />
      <Text
        text={border(columns, rows, heading)}
        label={heading}
        column={0}
        row={0}
        ink={INK.brown}
        accents={HEADING_ACCENTS}
      />
      <g role="img" aria-label={text}>
        {lines.map((line, index) => (
          <Text
            key={index}
            text={line}
            label=""
            column={MARGIN}
            row={top + index * LINE_ROWS}
            ink={INK.white}
          />
        ))}
      </g>
    </Layer>
  );
}
