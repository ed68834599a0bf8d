import { useId, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '@/components/editor/shell/CommandButton';
import type { Command } from '@/components/editor/shell/commands';
import { PIECES, type Piece } from '@/lib/editor/games/windows/pieces';
import type { Element, Style } from '@/lib/games/windows/format/level';
import type { Tool } from '@/machines/editor/whiteboard';
import { paletteOf, Textures } from '@/components/games/windows/art/textures';
import { PieceArt } from './Drawing';
import styles from './editor.module.css';
import type { Whiteboard } from './whiteboard';

const TOOL_ICONS = { edit: 'pointer', spawn: 'draw', pan: 'pan' } as const;
const NO_IMAGES = new Map<string, string>();

/** Each piece at a size that fills a swatch. */
const SAMPLES: Readonly<Record<Piece, Element>> = {
  ...PIECES,
  box: { ...PIECES.box, width: 34, height: 22 },
  sticky: { ...PIECES.sticky, width: 34, height: 24 },
  text: { ...PIECES.text, width: 48, height: 48, content: 'Aa', size: 19 },
  image: { ...PIECES.image, width: 52, height: 52 },
  wall: { ...PIECES.wall, width: 38, height: 28 },
  note: { ...PIECES.note, width: 34, height: 24 },
  spikes: { ...PIECES.spikes, width: 42, height: 26 },
  gate: { ...PIECES.gate, height: 40 },
  popUp: { ...PIECES.popUp, width: 40, height: 36, title: '' },
  frame: { ...PIECES.frame, width: 36, height: 28 },
  scene: { ...PIECES.scene, width: 80, height: 48 },
};

function Swatch({ piece, style }: { piece: Piece; style: Style }): ReactElement {
  const textures = useId();
  const half = piece === 'spawn' ? 17 : piece === 'hand' ? 42 : 24;
  return (
    <svg
      className={styles.swatch}
      viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}
      style={paletteOf(style)}
      aria-hidden
    >
      <Textures id={textures} />
      <PieceArt element={SAMPLES[piece]} images={NO_IMAGES} textures={textures} />
    </svg>
  );
}

interface Props {
  readonly whiteboard: Whiteboard;
  readonly tools: ReadonlyMap<Tool, Command>;
  readonly pieces: ReadonlyMap<Piece, Command>;
}

export function Toolbox({ whiteboard, tools, pieces }: Props): ReactElement {
  const style = useStore(whiteboard.document.store, ({ shown }) => shown.doc.style);
  return (
    <div className={styles.toolbox}>
      <div role="group" aria-label="Tools">
        <h2>Tools</h2>
        {[...tools].map(([tool, command]) => (
          <CommandButton key={tool} command={command} icon={TOOL_ICONS[tool]} look="labelled" />
        ))}
      </div>
      <div role="group" aria-label="Pieces" className={styles.pieces}>
        <h2>Pieces</h2>
        {[...pieces].map(([piece, command]) => (
          <CommandButton key={piece} command={command} look="labelled">
            <Swatch {...{ piece, style }} />
          </CommandButton>
        ))}
      </div>
    </div>
  );
}
