import type { ReactElement, Ref } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '@/components/editor/shell/CommandButton';
import { Fields, Hint, LinesField, NumberField, Row } from '@/components/editor/shell/fields';
import { pickFile } from '@/lib/browser/files';
import { changeSelected, selected, selectionBounds } from '@/lib/editor/games/windows/document';
import { setPicture } from '@/lib/editor/games/windows/images';
import { isResizable } from '@/lib/editor/games/windows/picking';
import { pieceOf } from '@/lib/editor/games/windows/pieces';
import { between, filling, move, resize, SMALLEST } from '@/lib/editor/games/windows/transform';
import { FURTHEST } from '@/lib/games/windows/format/elements';
import type { Element, Sized } from '@/lib/games/windows/format/level';
import type { Tool } from '@/machines/editor/whiteboard';
import { PIECE_NAMES, selectionCommands } from './commands';
import styles from './editor.module.css';
import { PICTURE_TYPES, readPicture } from './pictures';
import { Settings } from './Settings';
import type { ClipboardCommands } from './use-clipboard';
import type { Whiteboard } from './whiteboard';

const PLACES = [-FURTHEST, FURTHEST] as const;
const LENGTHS = [SMALLEST, FURTHEST] as const;
const HINTS: Readonly<Record<Tool, string>> = {
  edit: 'Pick a piece to add it, or select something on the board. Drag over several to take them all.',
  spawn: 'Click the board to place the piece, or drag to draw it at any size.',
  pan: 'Drag the board to look round it.',
};

/** Asks for a file, and shows it in the selected images. */
export function choosePicture({ editor, document }: Whiteboard): void {
  pickFile(PICTURE_TYPES, (file) =>
    editor.attempt(`${file.name} was not added`, async () => {
      const picture = await readPicture(file);
      document.apply((work) => setPicture(work, picture));
    }),
  );
}

/** The place and size of the selection as a whole. Each keystroke starts again from the mark. */
function Geometry({ whiteboard: { document } }: { whiteboard: Whiteboard }): ReactElement {
  const work = useStore(document.store, ({ shown }) => shown);
  const now = filling(selectionBounds(work));
  const place = (axis: 'x' | 'y') => (value: number) => {
    const from = filling(selectionBounds(document.mark))[axis];
    document.preview(move(document.mark, { x: 0, y: 0, [axis]: value - from }));
  };
  const size = (side: 'width' | 'height') => (value: number) => {
    const { x, y, width, height }: Sized = {
      ...filling(selectionBounds(document.mark)),
      [side]: value,
    };
    const to = between(
      { x: x - width / 2, y: y - height / 2 },
      { x: x + width / 2, y: y + height / 2 },
    );
    document.preview(resize(document.mark, to));
  };
  return (
    <>
      <NumberField label="X" value={now.x} range={PLACES} onChange={place('x')} />
      <NumberField label="Y" value={now.y} range={PLACES} onChange={place('y')} />
      {isResizable(work) && (
        <>
          <NumberField label="Width" value={now.width} range={LENGTHS} onChange={size('width')} />
          <NumberField
            label="Height"
            value={now.height}
            range={LENGTHS}
            onChange={size('height')}
          />
        </>
      )}
    </>
  );
}

interface Props {
  readonly whiteboard: Whiteboard;
  readonly tool: Tool;
  readonly clipboard: ClipboardCommands;
  readonly wordsRef: Ref<HTMLTextAreaElement>;
}

export function SelectionPanel({ whiteboard, tool, clipboard, wordsRef }: Props): ReactElement {
  const { document } = whiteboard;
  const work = useStore(document.store, ({ shown }) => shown);
  const elements = selected(work);
  const [first] = elements;
  if (!first) {
    return (
      <Fields title="Nothing selected" document={document}>
        <Hint>{HINTS[tool]}</Hint>
        {!clipboard.paste.disabled && (
          <Row>
            <CommandButton command={clipboard.paste} icon="paste" look="labelled" />
          </Row>
        )}
      </Fields>
    );
  }

  const only = elements.length === 1 ? first : null;
  const picture = only?.kind === 'image' && work.doc.images.get(only.image);
  const commands = selectionCommands(whiteboard);
  const set = <Kind extends Element['kind']>(
    kind: Kind,
    change: Partial<Extract<Element, { kind: Kind }>>,
  ): void =>
    document.preview(
      changeSelected(work, (each) => (each.kind === kind ? { ...each, ...change } : each)),
    );

  return (
    <Fields
      title={only ? PIECE_NAMES[pieceOf(only)] : `${elements.length.toLocaleString('en')} selected`}
      document={document}
    >
      <Row>
        <CommandButton command={commands.duplicate} icon="duplicate" />
        <CommandButton command={clipboard.copy} icon="copy" />
        <CommandButton command={clipboard.paste} icon="paste" />
        <CommandButton command={commands.front} icon="front" />
        <CommandButton command={commands.back} icon="behind" />
        <CommandButton command={commands.remove} icon="delete" />
      </Row>
      {only?.kind === 'text' && (
        <LinesField
          ref={wordsRef}
          label="Words"
          value={only.content}
          onChange={(content) => set('text', { content })}
        />
      )}
      {only?.kind === 'image' && (
        <Row>
          {picture && (
            <svg className={styles.picture} aria-hidden>
              <image href={picture} width="100%" height="100%" />
            </svg>
          )}
          <CommandButton
            command={{ label: 'Choose a picture', run: () => choosePicture(whiteboard) }}
            icon="open"
            look="labelled"
          />
        </Row>
      )}
      <Geometry whiteboard={whiteboard} />
      {only?.kind === 'text' && (
        <NumberField
          label="Points"
          value={only.size}
          range={[1, 1000]}
          onChange={(size) => set('text', { size })}
        />
      )}
      <Settings {...{ whiteboard, work }} />
    </Fields>
  );
}
