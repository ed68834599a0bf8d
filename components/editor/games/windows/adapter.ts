import {
  errorsFirst,
  titleOf,
  UNTITLED_PACK,
  type DocumentAdapter,
  type Finding,
} from '@/lib/editor/adapter';
import { changeLevel, type Selection, type WindowsDoc } from '@/lib/editor/games/windows/document';
import { DRAFT_SCHEMA, toDraft } from '@/lib/editor/games/windows/draft';
import { levelAlone, levelsOf, placeOf, showing } from '@/lib/editor/games/windows/pack';
import { STARTER } from '@/lib/editor/games/windows/pieces';
import { inspect } from '@/lib/editor/games/windows/problems';
import { entriesOf, inspectPlaylist, playlistFor } from '@/lib/editor/pack-files';
import type { Course, Files } from '@/lib/engine/course';
import { filesOf } from '@/lib/engine/pack';
import { ABOUT } from '@/lib/games/windows/about';
import { FORMAT } from '@/lib/games/windows/format';
import type { Level } from '@/lib/games/windows/format/level';
import { packImages } from './pictures';

const toText = async (level: Level): Promise<string> =>
  FORMAT.write(await packImages({ ...level, name: titleOf(level) }));

async function write(doc: WindowsDoc): Promise<Files> {
  const levels = levelsOf(doc);
  const names = entriesOf(levels, '.xml');
  const texts = await Promise.all(levels.map(toText));
  const files = names.map((name, place) => ({ name, text: texts[place] ?? '' }));
  return filesOf(doc.pack ? [playlistFor(ABOUT.id, doc.pack, names), ...files] : files);
}

/** An edit leaves a pack's other levels the same objects, so only one is looked over again. */
const inspected = new WeakMap<Level, Finding<Selection>[]>();

function inspectPack(doc: WindowsDoc): Finding<Selection>[] {
  if (!doc.pack) return inspect(doc);
  const levels = levelsOf(doc);
  const findings = levels.flatMap((level, place) => {
    const own = inspected.get(level) ?? inspect(level);
    inspected.set(level, own);
    return own.map(({ severity, message, where }) => ({
      severity,
      message: `${titleOf(level)}: ${message}`,
      where: place === placeOf(doc) ? where : undefined,
    }));
  });
  const playlist = playlistFor(ABOUT.id, doc.pack, entriesOf(levels, '.xml'));
  return errorsFirst([...inspectPlaylist(playlist), ...findings]);
}

export const ADAPTER: DocumentAdapter<WindowsDoc, Selection> = {
  starter: STARTER,
  noSelection: [],
  draftSchema: DRAFT_SCHEMA,
  toDraft,
  nameOf: (doc) => (doc.pack ? titleOf(doc.pack, UNTITLED_PACK) : titleOf(doc)),
  rename: (doc, name) => (doc.pack ? { ...doc, pack: { ...doc.pack, name } } : { ...doc, name }),
  sketch: ({ elements }) =>
    elements.flatMap((each) => (each.kind === 'box' || each.kind === 'wall' ? each : [])),
  open(course: Course<Level>, place) {
    const levels = course.levels.map(({ level }) => level);
    return showing(levels, levels[place] ? place : 0, course);
  },
  write,
  inspect: inspectPack,
  toText: ({ doc }) => toText(doc),
  fromText({ doc }, text) {
    const reading = FORMAT.read({ name: titleOf(doc), text }, []);
    const inPlace = (level: Level): Level[] => levelsOf(doc).with(placeOf(doc), level);
    return {
      ...reading,
      levels: reading.levels.map((level) => showing(inPlace(level), placeOf(doc), doc.pack)),
    };
  },
  placeOf: ({ doc }) => placeOf(doc),
  withMarks: (work, marks) => changeLevel(work, { par: marks[0], marks }),
  currentLevel: ({ doc }) => (doc.pack ? levelAlone(doc) : null),
};
