import { useSelector } from '@xstate/react';
import { createRef, useMemo, type ReactElement, type RefObject } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '@/components/editor/shell/CommandButton';
import type { EditedGame } from '@/components/editor/shell/edited-game';
import { Shell } from '@/components/editor/shell/Shell';
import { zoomCommands, ZoomControls } from '@/components/editor/shell/ZoomControls';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { toDocument } from '@/lib/editor/camera';
import { Editor } from '@/lib/editor/editor';
import type { Selection } from '@/lib/editor/games/windows/document';
import { ADAPTER } from './adapter';
import { Canvas } from './Canvas';
import {
  keyboardCommands,
  PIECE_ORDER,
  pieceCommand,
  selectionCommands,
  snapCommand,
  TIPS,
  toolCommand,
} from './commands';
import { LevelPanel } from './LevelPanel';
import { PackPanel } from './PackPanel';
import { choosePicture, SelectionPanel } from './SelectionPanel';
import { whiteboardSpace } from './space';
import { Toolbox } from './Toolbox';
import { dropPicture, useClipboard } from './use-clipboard';
import { Whiteboard } from './whiteboard';

const TOOLS = ['edit', 'spawn', 'pan'] as const;

interface Props {
  readonly edited: EditedGame;
  readonly whiteboard: Whiteboard;
  readonly wordsRef: RefObject<HTMLTextAreaElement | null>;
}

function WhiteboardEditor({ edited, whiteboard, wordsRef }: Props): ReactElement {
  const { editor, document, camera, toolState } = whiteboard;
  const busy = useSelector(whiteboard.tools, (state) => state.hasTag('busy'));
  const tool = useStore(toolState, (state) => state.tool);
  const piece = useStore(toolState, (state) => (state.tool === 'spawn' ? state.piece : null));
  const snapping = useStore(toolState, (state) => state.snapping);
  const space = useMemo(() => whiteboardSpace(whiteboard), [whiteboard]);
  const clipboard = useClipboard(whiteboard, busy);
  const liftKey = (): void => whiteboard.tools.send({ type: 'keyLifted' });
  useWindowEvent('keyup', ({ key }) => key.startsWith('Arrow') && liftKey());
  useWindowEvent('blur', liftKey);

  const tools = new Map(TOOLS.map((each) => [each, toolCommand(whiteboard, each, tool)]));
  const pieces = new Map(PIECE_ORDER.map((each) => [each, pieceCommand(whiteboard, each, piece)]));
  const zoom = zoomCommands(camera, () => whiteboard.fit());
  const snap = snapCommand(whiteboard, snapping);
  const commands = [
    ...tools.values(),
    ...pieces.values(),
    ...Object.values(zoom),
    snap,
    ...Object.values(selectionCommands(whiteboard)),
    ...keyboardCommands(whiteboard),
  ];

  const reveal = (where: Selection): void => {
    whiteboard.pickTool('edit');
    document.select(where);
    whiteboard.reveal();
  };
  const drop = (file: File, { target, offsetX: x, offsetY: y }: DragEvent): void => {
    const onBoard = target instanceof Element && target.matches('[role=application]');
    dropPicture(whiteboard, file, onBoard ? toDocument(camera.view, { x, y }) : camera.centre);
  };

  return (
    <Shell
      {...{ edited, editor, space, commands, busy }}
      tips={TIPS}
      onReveal={reveal}
      onDrop={drop}
      tools={<Toolbox {...{ whiteboard, tools, pieces }} />}
      panel={
        <>
          <SelectionPanel {...{ whiteboard, tool, clipboard, wordsRef }} />
          <PackPanel whiteboard={whiteboard} />
          <LevelPanel whiteboard={whiteboard} />
        </>
      }
    >
      <Canvas {...{ whiteboard, tool, busy }} />
      <ZoomControls camera={camera} commands={zoom}>
        <CommandButton command={snap} icon="magnet" />
      </ZoomControls>
    </Shell>
  );
}

/** The whiteboard, with this browser's draft on it. */
export async function openWhiteboard(edited: EditedGame): Promise<ReactElement> {
  const editor = new Editor(edited.game, ADAPTER);
  await editor.restoreDraft();
  const wordsRef = createRef<HTMLTextAreaElement>();
  const whiteboard: Whiteboard = new Whiteboard(editor, (piece) => {
    if (piece === 'image') choosePicture(whiteboard);
    if (piece !== 'text') return;
    // The field is not there until the panel has been drawn.
    setTimeout(() => {
      wordsRef.current?.focus();
      wordsRef.current?.select();
    });
  });
  return <WhiteboardEditor {...{ edited, whiteboard, wordsRef }} />;
}
