import type { ReactElement } from 'react';
import { sketch } from '@/components/stage/bitmap';
import { GlyphText } from '@/components/stage/GlyphText';
import { PixelImage } from '@/components/stage/PixelImage';
import type { Size } from '@/components/stage/viewport';
import { DESK } from '@/lib/games/windows/tuning';
import { isResizable, type Layout } from '@/lib/games/windows/format/layout';
import { CHROME, DESK_CORNER } from '../geometry';

const ICONS = [
  [
    'Levels',
    'oooo oyyyoooooooo oyyyyyyyyyyo oooooooooooo oyyyyyyyyyyo oyyyyyyyyyyo oyyyyyyyyyyo oyyyyyyyyyyo oooooooooooo',
  ],
  [
    'Read me',
    '.wwwwwww .wwwwwwew .waaaaweew .wwwwwwwww .waaaaaaaw .wwwwwwwww .waaaaaaaw .wwwwwwwww .waaaawwww .wwwwwwwww',
  ],
  [
    'Disk',
    'BBeeeeeeBB BBeeeezeBBB BBeeeezeBBB BBBBBBBBBBB BwwwwwwwwwB BwrrrrrrrwB BwwwwwwwwwB BwaaaaawwwB BwwwwwwwwwB',
  ],
  [
    'Bin',
    '....aaa eeeeeeeeeee .aaaaaaaaa .eaeeaeeae .eaeeaeeae .eaeeaeeae .eaeeaeeae .eaeeaeeae ..eeeeeee',
  ],
].map(([name = '', grid = '']) => ({ name, art: sketch(grid).outlined().art() }));

/** The desk: its edges, which limit the window, and its decoration. */
export function Desk(): ReactElement {
  const { side, title } = CHROME;
  return (
    <g transform={`translate(${DESK_CORNER.x} ${DESK_CORNER.y})`}>
      <rect
        x={-side - 1}
        y={-title - 1}
        width={DESK.width + 2 * side + 2}
        height={DESK.height + title + side + 2}
        fill="#ffffff0d"
        stroke="#bff3f7"
        strokeWidth={2}
        strokeDasharray="8 6"
      />
      {ICONS.map(({ name, art }, place) => (
        <g
          key={name}
          transform={`translate(${place < 3 ? 36 : DESK.width - 36} ${place < 3 ? 60 + place * 76 : DESK.height - 110})`}
        >
          <g transform="scale(3)">
            <PixelImage art={art} x={-(art.width >> 1)} y={-art.height} />
          </g>
          <GlyphText text={name} x={0} y={6} align="middle" colour="#fff" shadow="#0a3141" />
        </g>
      ))}
    </g>
  );
}

interface ChromeProps {
  readonly layout: Layout;
  readonly size: Size;
}

/** In desk pixels: the title's letters, and the room that it leaves for the buttons. */
const TITLE = { letter: 12, margin: 84 };

/** The window's frame and title bar, round a view whose top left is the origin. A solid frame is taped. */
export function Chrome({ layout, size }: ChromeProps): ReactElement {
  const { side, title } = CHROME;
  const [width, height] = [size.width + 2 * side, size.height + title + side];
  const letters = Math.min(40, Math.floor((width - TITLE.margin) / TITLE.letter));
  const tape = `M1 ${title}V${height - 1}H${width - 1}V${title}`;
  return (
    <g transform={`translate(${-side} ${-title})`}>
      <rect x={6} y={6} width={width} height={height} fill="#04202b" opacity={0.5} />
      <rect width={width} height={height} fill="#5b5f73" />
      <rect width={width - 1} height={height - 1} fill="#fff" />
      <rect x={1} y={1} width={width - 2} height={height - 2} fill="#c9ccd6" />
      {layout.frame && (
        <g fill="none" strokeWidth={6}>
          <path d={tape} stroke="#ffd23f" />
          <path d={tape} stroke="#15121f" strokeDasharray="10 10" />
        </g>
      )}
      {isResizable(layout) && (
        <g
          transform={`translate(${width - side} ${height - side})`}
          shapeRendering="auto"
          data-corner
        >
          <path d="M0-22h12V12H-22V0H0z" fill="#fff" stroke="#15121f" strokeWidth={2} />
          <path d="M-8 9l6-6M0 9l9-9M3-2l6-6" stroke="#15121f" strokeWidth={2} />
        </g>
      )}
      <rect x={side} y={3} width={size.width} height={title - 5} fill="#1d2f9e" />
      <g transform={`translate(${side + 7} 5.5) scale(2)`}>
        <GlyphText
          text={Array.from(layout.level.name).slice(0, letters).join('')}
          x={0}
          y={0}
          colour="#fff"
        />
      </g>
      {[
        'M4 10h7v2H4z',
        'M3 3h10v9H3zm1 2v6h8V5z',
        'M4 4l1-1 3 3 3-3 1 1-3 3 3 3-1 1-3-3-3 3-1-1 3-3z',
      ].map((d, place) => (
        <g key={d} transform={`translate(${width - 64 + place * 19} 5)`}>
          <rect width={16} height={15} fill="#c9ccd6" />
          <path d={d} fill="#15121f" fillRule="evenodd" />
        </g>
      ))}
    </g>
  );
}
