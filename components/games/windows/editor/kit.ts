import { UNTITLED, type Kit } from '@/lib/editor/kit';
import { fileStem } from '@/lib/editor/saving';
import type { Course } from '@/lib/engine/course';
import type { Selection } from '@/lib/games/windows/editing/board';
import { DRAFT_SCHEMA, toDraft } from '@/lib/games/windows/editing/draft';
import { STARTER } from '@/lib/games/windows/editing/pieces';
import { inspect } from '@/lib/games/windows/editing/problems';
import { FORMAT } from '@/lib/games/windows/format';
import type { Level } from '@/lib/games/windows/format/level';
import { packImages } from './pictures';

const nameOf = ({ name }: Level): string => name.trim() || UNTITLED;

const toText = async (level: Level): Promise<string> =>
  FORMAT.write(await packImages({ ...level, name: nameOf(level) }));

export const KIT: Kit<Level, Selection> = {
  starter: STARTER,
  noSelection: [],
  draftSchema: DRAFT_SCHEMA,
  toDraft,
  nameOf,
  open: ({ stages }: Course<Level>, place) => ({
    doc: (stages[place] ?? stages[0]).level,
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
