/** One editor for every game whose levels are grids. */

import { useSelector } from '@xstate/react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Host } from '@/components/games/editors';
import { useWindowEvent } from '@/lib/browser/use-window-event';
import { Editor } from '@/lib/editor/editor';
import { Easel } from '@/lib/editor/grid/easel';
import type { GridFormat } from '@/lib/editor/grid/format';
import { BLANK } from '@/lib/editor/grid/grid';
import { gridKit } from '@/lib/editor/grid/kit';
import { boardOf, changeBoard, type Focus } from '@/lib/editor/grid/pack';
import type { LevelInfo } from '@/lib/engine/level';
import { CommandButton } from '../CommandButton';
import { Fields, Hint, Row } from '../fields';
import { Shell } from '../Shell';
import { zoomCommands, ZoomControls } from '../ZoomControls';
import { AreaPanel } from './AreaPanel';
import { Canvas, fitBoard } from './Canvas';
import { keyboardCommands, tileCommands, TIPS, toolCommands } from './commands';
import { LevelPanel } from './LevelPanel';
import type { GridLook, PanelProps, Studio } from './look';
import { PackPanel } from './PackPanel';
import { Toolbox } from './Toolbox';
import { useClipboard } from './use-clipboard';

/** Gives a panel of the game's own the board in hand, and the means to change its settings. */
function GamePanel<S>({
  studio,
  part,
}: {
  studio: Studio<S>;
  part: 'Panel' | 'TilePanel';
}): ReactElement | null {
  const { editor, easel } = studio;
  const { document } = editor;
  const { shown } = useStore(document.store);
  const symbol = useStore(easel.scratch, (scratch) => scratch.symbol);
  const Panel = studio.look[part];
  const props: PanelProps<S> = {
    editor,
    symbol,
    board: boardOf(shown),
    follows: shown.selection.level > 0,
    precedes: shown.selection.level < shown.doc.levels.length - 1,
    pickTile: (picked) => easel.pickTile(picked),
    change(change) {
      const settings = { ...boardOf(document.shown).settings, ...change };
      document.preview(changeBoard(document.shown, { settings }));
    },
  };
  return Panel ? <Panel {...props} /> : null;
}

function GridEditor<S>({ host, studio }: { host: Host; studio: Studio<S> }): ReactElement {
  const { editor, easel, game, look } = studio;
  const { document } = editor;
  const busy = useSelector(easel.gestures, (state) => state.hasTag('busy'));
  const tool = useStore(easel.scratch, (scratch) => scratch.tool);
  const symbol = useStore(easel.scratch, (scratch) => scratch.symbol);
  const settings = useStore(document.store, ({ shown }) => boardOf(shown).settings);
  const tiles = useMemo(() => look.palette(settings), [look, settings]);
  const clipboard = useClipboard(studio, tiles);
  useWindowEvent('keyup', ({ key }) => key === 'Shift' && easel.releaseKeys());
  useWindowEvent('blur', () => easel.releaseKeys());
  // A tile may be one board's own, and be gone after a turn to another or an undo.
  useEffect(() => {
    if (!tiles.some((tile) => tile.symbol === symbol))
      easel.scratch.setState({ symbol: tiles[0]?.symbol });
  }, [easel, tiles, symbol]);

  const tools = toolCommands(easel, tool);
  const palette = tileCommands(easel, tiles, symbol);
  const zoom = zoomCommands(easel.camera, () => fitBoard(studio));
  const commands = [
    ...tools.values(),
    ...palette.values(),
    ...Object.values(zoom),
    clipboard.erase,
    ...keyboardCommands(easel, tiles),
  ];
  const reveal = (where: Focus): void => {
    document.select(where);
    if (where.region) easel.reveal(where.region);
  };

  const panel = (
    <>
      {tool === 'select' ? (
        <Fields title="Selection" document={document}>
          <Hint>Drag over cells to select them, then drag them to move.</Hint>
          <Row>
            <CommandButton command={clipboard.copy} icon="copy" />
            <CommandButton command={clipboard.cut} icon="cut" />
            <CommandButton command={clipboard.paste} icon="paste" />
            <CommandButton
              command={{ ...clipboard.erase, disabled: clipboard.cut.disabled }}
              icon="delete"
            />
          </Row>
        </Fields>
      ) : (
        <GamePanel studio={studio} part="TilePanel" />
      )}
      <PackPanel studio={studio} />
      {game.areas && <AreaPanel studio={studio} areas={game.areas} />}
      <LevelPanel studio={studio} />
      <GamePanel studio={studio} part="Panel" />
    </>
  );
  return (
    <Shell
      {...{ host, editor, commands, busy, panel }}
      tips={TIPS}
      onReveal={reveal}
      tools={<Toolbox {...{ tools, look, settings }} tiles={palette} />}
    >
      <Canvas {...{ studio, tiles }} />
      <ZoomControls camera={easel.camera} commands={zoom} />
    </Shell>
  );
}

/** A game's grid editor, with this browser's draft on it. */
export async function openGridEditor<Level extends LevelInfo, S>(
  host: Host,
  game: GridFormat<Level, S>,
  look: GridLook<S>,
): Promise<ReactElement> {
  const editor = new Editor(host.game, gridKit(host.game.about.id, game));
  await editor.restoreDraft();
  const [first] = look.palette(boardOf(editor.document.shown).settings);
  const easel = new Easel(editor.document, look.cell, game.unique, first?.symbol ?? BLANK);
  return <GridEditor host={host} studio={{ editor, easel, game, look }} />;
}
