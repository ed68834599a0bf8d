/** One editor for every game whose levels are grids. */

import { useSelector } from '@xstate/react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { Editor } from '@/lib/editor/editor';
import { gridAdapter } from '@/lib/editor/grid/adapter';
import { GridController } from '@/lib/editor/grid/controller';
import type { GridFormat } from '@/lib/editor/grid/format';
import { BLANK } from '@/lib/editor/grid/grid';
import { changeArea, currentArea, type Focus } from '@/lib/editor/grid/pack';
import { countPlaced } from '@/lib/editor/grid/pieces';
import type { LevelInfo } from '@/lib/engine/level';
import { CommandButton } from '../shell/CommandButton';
import type { EditedGame } from '../shell/edited-game';
import { Fields, Hint, Row } from '../shell/fields';
import { Shell } from '../shell/Shell';
import { zoomCommands, ZoomControls } from '../shell/ZoomControls';
import { AreaPanel } from './AreaPanel';
import { Canvas, fitArea } from './Canvas';
import { keyboardCommands, tileCommands, TIPS, toolCommands } from './commands';
import { LevelPanel } from './LevelPanel';
import type { GridContext, GridLook, PanelProps } from './look';
import { lostTiles } from './lost-tiles';
import { PackPanel } from './PackPanel';
import { gridSpace } from './space';
import { Toolbox } from './Toolbox';
import { useClipboard } from './use-clipboard';

/** Gives a panel of the game's own the current area, and the means to change its settings. */
function GamePanel<S>({
  context,
  part,
}: {
  context: GridContext<S>;
  part: 'Panel' | 'TilePanel';
}): ReactElement | null {
  const { editor, controller } = context;
  const { document } = editor;
  const { shown } = useStore(document.store);
  const symbol = useStore(controller.toolState, (scratch) => scratch.symbol);
  const Panel = context.look[part];
  const props: PanelProps<S> = {
    editor,
    symbol,
    area: currentArea(shown),
    follows: shown.selection.level > 0,
    precedes: shown.selection.level < shown.doc.levels.length - 1,
    pickTile: (picked) => controller.pickTile(picked),
    change(change) {
      const settings = { ...currentArea(document.shown).settings, ...change };
      document.preview(changeArea(document.shown, { settings }));
    },
  };
  return Panel ? <Panel {...props} /> : null;
}

function GridEditor<S>({
  edited,
  context,
}: {
  edited: EditedGame;
  context: GridContext<S>;
}): ReactElement {
  const { editor, controller, game, look } = context;
  const { document } = editor;
  const busy = useSelector(controller.gestures, (state) => state.hasTag('busy'));
  const tool = useStore(controller.toolState, (scratch) => scratch.tool);
  const symbol = useStore(controller.toolState, (scratch) => scratch.symbol);
  const settings = useStore(document.store, ({ shown }) => currentArea(shown).settings);
  const tiles = useMemo(() => look.palette(settings), [look, settings]);
  const space = useMemo(() => gridSpace(context), [context]);
  const clipboard = useClipboard(context, tiles);
  useWindowEvent('keyup', ({ key }) => key === 'Shift' && controller.releaseKeys());
  useWindowEvent('blur', () => controller.releaseKeys());
  // A tile may be one area's own, and be gone after a turn to another or an undo.
  useEffect(() => {
    if (!tiles.some((tile) => tile.symbol === symbol))
      controller.toolState.setState({ symbol: tiles[0]?.symbol });
  }, [controller, tiles, symbol]);

  useEffect(
    () =>
      document.store.subscribe(({ mark }, before) => {
        if (!mark.selection.floating || mark.selection.floating === before.mark.selection.floating)
          return;
        const { off } = countPlaced(mark);
        editor.say(
          off > 0
            ? lostTiles(off, 'moved past the edge', 'Move them back, or undo, to keep them.')
            : null,
        );
      }),
    [document, editor],
  );

  const tools = toolCommands(controller, tool);
  const palette = tileCommands(controller, tiles, symbol);
  const zoom = zoomCommands(controller.camera, () => fitArea(context));
  const commands = [
    ...tools.values(),
    ...palette.values(),
    ...Object.values(zoom),
    clipboard.erase,
    ...keyboardCommands(controller, tiles),
  ];
  const reveal = (where: Focus): void => {
    document.select(where);
    if (where.region) controller.reveal(where.region);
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
        <GamePanel context={context} part="TilePanel" />
      )}
      <PackPanel context={context} />
      {game.map && <AreaPanel context={context} map={game.map} />}
      <LevelPanel context={context} />
      {look.AreasPanel && <look.AreasPanel context={context} />}
      <GamePanel context={context} part="Panel" />
    </>
  );
  return (
    <Shell
      {...{ edited, editor, space, commands, busy, panel }}
      tips={TIPS}
      onReveal={reveal}
      tools={<Toolbox {...{ tools, look, settings }} tiles={palette} />}
    >
      <Canvas {...{ context, tiles }} />
      <ZoomControls camera={controller.camera} commands={zoom} />
    </Shell>
  );
}

/** A game's grid editor, with this browser's draft on it. */
export async function openGridEditor<Level extends LevelInfo, S>(
  edited: EditedGame,
  game: GridFormat<Level, S>,
  look: GridLook<S>,
): Promise<ReactElement> {
  const editor = new Editor(edited.game, gridAdapter(edited.game.about.id, game));
  await editor.restoreDraft();
  const [first] = look.palette(currentArea(editor.document.shown).settings);
  const controller = new GridController(
    editor.document,
    look.cell,
    game.unique,
    first?.symbol ?? BLANK,
  );
  return <GridEditor edited={edited} context={{ editor, controller, game, look }} />;
}
