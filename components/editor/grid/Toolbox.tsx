import { memo, type ReactElement } from 'react';
import { Picture } from '@/components/stage/Picture';
import { PixelImage } from '@/components/stage/PixelImage';
import type { Tool } from '@/lib/editor/grid/controller';
import { gridOf, paint, regionAt } from '@/lib/editor/grid/grid';
import { ORIGIN } from '@/lib/editor/grid/pack';
import { CommandButton } from '../shell/CommandButton';
import type { Command } from '../shell/commands';
import styles from './grid.module.css';
import type { GridLook, Tile } from './look';

interface SwatchProps<S> {
  readonly tile: Tile;
  readonly look: GridLook<S>;
  readonly settings: S;
}

/** A tile's terrain is drawn with nothing round it, so that all its edges show. */
const PLOT = { size: { width: 3, height: 3 }, cell: { x: 1, y: 1 } };

function TileArt<S>({ tile, look, settings }: SwatchProps<S>): ReactElement {
  const { symbol, icon, figure, view } = tile;
  const whole = icon ?? (view ? undefined : figure?.art);
  if (whole) return <Picture art={whole} className={styles.swatch} />;
  const { x, y, width, height } = view ?? regionAt(PLOT.cell);
  const { width: across, height: down } = look.cell;
  const grid = paint(gridOf([], PLOT.size), [PLOT.cell], symbol);
  return (
    <svg
      className={styles.swatch}
      viewBox={`${x * across} ${y * down} ${width * across} ${height * down}`}
      shapeRendering="crispEdges"
      aria-hidden
    >
      {figure ? (
        <PixelImage {...figure} />
      ) : (
        <look.Terrain {...{ grid, settings }} place={ORIGIN} inner={regionAt(PLOT.cell)} />
      )}
    </svg>
  );
}

const Swatch = memo(TileArt) as typeof TileArt;

interface Props<S> extends Omit<SwatchProps<S>, 'tile'> {
  readonly tools: ReadonlyMap<Tool, Command>;
  readonly tiles: ReadonlyMap<Tile, Command>;
}

export function Toolbox<S>({ tools, tiles, look, settings }: Props<S>): ReactElement {
  const groups = [...new Set([...tiles.keys()].map(({ group }) => group))];
  const tool = [...tools.values()].find(({ pressed }) => pressed);
  return (
    <div className={styles.toolbox}>
      <div role="group" aria-label="Tools" className={styles.tools}>
        <h2>{tool?.label}</h2>
        {[...tools].map(([each, command]) => (
          <CommandButton key={each} command={command} icon={each} />
        ))}
      </div>
      <div className={styles.palette}>
        {groups.map((group) => (
          <div key={group} role="group" aria-label={group}>
            <h2>
              {group}
              <span>
                {
                  [...tiles].find(([tile, { pressed }]) => pressed && tile.group === group)?.[0]
                    .name
                }
              </span>
            </h2>
            {[...tiles].map(
              ([tile, command]) =>
                tile.group === group && (
                  <CommandButton key={tile.symbol} command={command}>
                    <Swatch {...{ tile, look, settings }} />
                    {command.keys && <kbd>{command.keys[0]}</kbd>}
                  </CommandButton>
                ),
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
