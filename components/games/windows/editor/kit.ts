import type { Kit } from '@/lib/editor/kit';
import type { Selection } from '@/lib/games/windows/editing/board';
import { DRAFT_SCHEMA } from '@/lib/games/windows/editing/draft';
import { STARTER, UNTITLED } from '@/lib/games/windows/editing/pieces';
import { inspect } from '@/lib/games/windows/editing/problems';
import { FORMAT } from '@/lib/games/windows/format';
import type { Level } from '@/lib/games/windows/level';
import { packImages } from './pictures';

const nameOf = ({ name }: Level): string => name.trim() || UNTITLED;

export const KIT: Kit<Level, Selection> = {
  starter: STARTER,
  noSelection: [],
  draftSchema: DRAFT_SCHEMA,
  extension: '.xml',
  nameOf,
  read: (file) => FORMAT.read(file, []),
  write: async (level) => FORMAT.write(await packImages({ ...level, name: nameOf(level) })),
  inspect,
};
