import type { ReactElement } from 'react';
import { wrapText } from '@/components/stage/glyphs';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { useStage } from '@/components/stage/stage-context';
import { useSay } from '@/lib/browser/input/lessons';
import { ABOUT } from '@/lib/games/giselda/about';
import { CELL, ROWS } from '@/lib/games/giselda/world/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH, toAscii } from '../art/font';
import { INK, Page } from '../art/print';
import { AREA } from '../layout';
import { captionOf } from './captions';
import { border, Text } from '../art/Text';

const MOST_COLUMNS = 60;
const MARGIN = 3;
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
  const columns = Math.min(MOST_COLUMNS, Math.floor(width / GLYPH.width));
  const lines = wrapText(text, columns - 2 * MARGIN);
  const rows = 2 * lines.length + 3;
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
      <Text text={lines.join('\n\n')} label={text} column={MARGIN} row={2} ink={INK.white} />
    </Layer>
  );
}
