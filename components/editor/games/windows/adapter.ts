import { UNTITLED, type DocumentAdapter } from '@/lib/editor/adapter';
import type { Selection } from '@/lib/editor/games/windows/document';
import { DRAFT_SCHEMA, toDraft } from '@/lib/editor/games/windows/draft';
import { STARTER } from '@/lib/editor/games/windows/pieces';
import { inspect } from '@/lib/editor/games/windows/problems';
import { fileStem } from '@/lib/editor/saving';
import type { Course } from '@/lib/engine/course';
import { FORMAT } from '@/lib/games/windows/format';
import type { Level } from '@/lib/games/windows/format/level';
import { packImages } from './pictures';

const nameOf = ({ name }: Level): string => name.trim() || UNTITLED;

const toText = async (level: Level): Promise<string> =>
  FORMAT.write(await packImages({ ...level, name: nameOf(level) }));

export const ADAPTER: DocumentAdapter<Level, Selection> = {
  starter: STARTER,
  noSelection: [],
  draftSchema: DRAFT_SCHEMA,
  toDraft,
  nameOf,
  rename: (level, name) => ({ ...level, name }),
  sketch: ({ elements }) => elements.flatMap((element) => (element.kind === 'box' ? element : [])),
  open: ({ levels }: Course<Level>, place) => ({
    doc: (levels[place] ?? levels[0]).level,
    selection: [],
  }),
  write: async (level) => ({ [`${fileStem(nameOf(level))}.xml`]: await toText(level) }),
  inspect,
  toText: ({ doc }) => toText(doc),
  fromText({ doc }, text) {
    const reading = FORMAT.read({ name: nameOf(doc), text }, []);
    return { ...reading, levels: reading.levels.map((level) => ({ doc: level, selection: [] })) };
  },
};
