/** The shell's `DocumentAdapter` for any game that has a `GridFormat`. */

import * as v from 'valibot';
import type { Course, Files } from '@/lib/engine/course';
import type { LevelInfo, SourceFile } from '@/lib/engine/level';
import { filesOf } from '@/lib/engine/pack';
import { integer } from '@/lib/engine/shape';
import {
  errorsFirst,
  titleOf,
  UNTITLED_PACK,
  type DocumentAdapter,
  type Finding,
} from '../adapter';
import { entriesOf, inspectPlaylist, playlistFor } from '../pack-files';
import type { GridFormat, Neighbours } from './format';
import {
  changeLevel,
  levelOf,
  packOf,
  type Focus,
  type GridLevel,
  type GridPack,
  type GridWork,
} from './pack';
import { inspectLevel, type LevelFinding } from './problems';

const infoOf = ({ name, about, marks }: LevelInfo): LevelInfo => ({ name, about, marks });

function schemaOf<S>(settings: v.GenericSchema<unknown, S>): v.GenericSchema<unknown, GridPack<S>> {
  const some = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
    v.pipe(v.array(item), v.minLength(1));
  const info = {
    name: v.string(),
    about: v.string(),
    marks: v.nullable(v.tuple([v.number(), v.number(), v.number()])),
  };
  const area = v.object({
    grid: some(v.string()),
    settings,
    place: v.object({ x: integer, y: integer }),
  });
  const level = v.object({ ...info, areas: some(area) });
  /** Release 1.0.0 stored a level's areas as `boards`. */
  const levelOfVersion1 = v.pipe(
    v.object({ ...info, boards: some(area) }),
    v.transform(({ boards: areas, ...rest }) => ({ ...rest, areas })),
  );
  return v.object({ ...info, levels: some(v.union([level, levelOfVersion1])) });
}

export function gridAdapter<Level extends LevelInfo, S>(
  id: string,
  game: GridFormat<Level, S>,
): DocumentAdapter<GridPack<S>, Focus> {
  const { format } = game;
  const toGrid = (level: Level): GridLevel<S> => ({
    ...infoOf(level),
    areas: game.toAreas(level),
  });
  const named = (level: GridLevel<S>): GridLevel<S> => ({ ...level, name: titleOf(level) });
  const alone = (work: GridWork<S>): Level => game.fromAreas(named(levelOf(work)), {});

  /** Each level with the name of its file or folder, and those of its neighbours. */
  function layOut({
    levels,
  }: GridPack<S>): { level: GridLevel<S>; entry: string; neighbours: Neighbours }[] {
    const entries = entriesOf(levels, format.folder ? '' : '.txt');
    return levels.map((level, place) => ({
      level,
      entry: entries[place] ?? '',
      neighbours: { prev: entries[place - 1], next: entries[place + 1] },
    }));
  }

  const playlistOf = (pack: GridPack<S>): SourceFile =>
    playlistFor(
      id,
      pack,
      layOut(pack).map(({ entry }) => entry),
    );

  function write(pack: GridPack<S>): Files {
    const files = layOut(pack).flatMap(({ level, entry, neighbours }) => {
      const built = game.fromAreas(named(level), neighbours);
      const parts = format.folder
        ?.write(built)
        .map(({ name, text }) => ({ name: `${entry}/${name}`, text }));
      return [
        ...(parts ?? [{ name: entry, text: format.write(built) }]),
        ...(format.assetsOf?.(built) ?? []),
      ];
    });
    return filesOf(pack.levels.length > 1 ? [playlistOf(pack), ...files] : files);
  }

  /** An edit leaves a pack's other levels the same objects, so only one is looked over again. */
  const inspected = new WeakMap<GridLevel<S>, { key: string; findings: LevelFinding[] }>();

  function inspect(pack: GridPack<S>): Finding<Focus>[] {
    const several = pack.levels.length > 1;
    const all = layOut(pack).flatMap(({ level, neighbours }, place): Finding<Focus>[] => {
      const key = JSON.stringify(neighbours);
      const known = inspected.get(level);
      const findings =
        known?.key === key ? known.findings : inspectLevel(game, named(level), neighbours);
      inspected.set(level, { key, findings });
      return findings.map(({ severity, message, where }) => ({
        severity,
        message: several ? `${titleOf(level)}: ${message}` : message,
        where: where || several ? { level: place, area: 0, ...where } : undefined,
      }));
    });
    return errorsFirst([...(several ? inspectPlaylist(playlistOf(pack)) : []), ...all]);
  }

  return {
    starter: packOf(game.starter),
    noSelection: { level: 0, area: 0 },
    draftSchema: schemaOf(game.settingsSchema),
    nameOf: (pack) =>
      pack.levels.length > 1 ? titleOf(pack, UNTITLED_PACK) : titleOf(pack.levels[0] ?? pack),
    rename: (pack, name) =>
      pack.levels.length > 1
        ? { ...pack, name }
        : { ...pack, levels: pack.levels.map((level) => ({ ...level, name })) },
    sketch: ({ levels }) =>
      (levels[0]?.areas[0]?.grid ?? []).flatMap((row, y) =>
        Array.from(row.matchAll(/\S+/g), (run) => ({
          x: run.index,
          y,
          width: run[0].length,
          height: 1,
        })),
      ),
    open(course: Course<Level>, place) {
      const levels = course.levels.map(({ level }) => toGrid(level));
      const info = levels.length > 1 ? infoOf(course) : { name: '', about: '', marks: null };
      return {
        doc: { ...info, levels },
        selection: { level: levels[place] ? place : 0, area: 0 },
      };
    },
    write: async (pack) => write(pack),
    inspect,
    toText: async (work) => format.write(alone(work)),
    fromText(work, text) {
      // The text may name the images and music that the level has now.
      const assets = format.assetsOf?.(alone(work));
      const reading = format.read({ name: titleOf(levelOf(work)), text }, [], assets);
      const { level } = work.selection;
      const { doc } = reading.levels[0] ? changeLevel(work, toGrid(reading.levels[0])) : work;
      const levels = doc.levels.toSpliced(level + 1, 0, ...reading.levels.slice(1).map(toGrid));
      return { ...reading, levels: [{ doc: { ...doc, levels }, selection: { level, area: 0 } }] };
    },
    placeOf: ({ selection }) => selection.level,
    withMarks: (work, marks) => changeLevel(work, { marks }),
    currentLevel: (work) => (work.doc.levels.length > 1 ? packOf(levelOf(work)) : null),
  };
}
