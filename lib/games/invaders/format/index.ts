import type { LevelFormat, LevelSummary, Reading, SourceFile } from '@/lib/engine/level';
import {
  gatherHeader,
  INFO_KEYS,
  readField,
  readInfo,
  writeFields,
  writeInfo,
  type Header,
} from '@/lib/engine/text/header';
import { sampleLines, splitLines, type Line } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';
import { readSwitch, readWhole } from '@/lib/engine/text/values';
import { BREEDS, type BreedSymbol, type Level } from './level';
import { pictureLines, RANGES, readFields, readPicture, readSky, writePicture } from './lines';
import { bossOf } from './raid';
import { isWaveLine, readRaid, writeRaid } from './raid-text';
import { BUNKER, HORDE, WAVE_DROPS } from '../tuning';

const SETTING_KEYS = ['bunkers', 'drop', 'bombs', 'saucer', 'mothership', 'endless'] as const;
const KEYS = [...INFO_KEYS, 'hint', 'sky', ...SETTING_KEYS] as const;
type Settings = Pick<Level, (typeof SETTING_KEYS)[number]>;

/** Any wider, and the horde has no room to march. */
export const MOST_COLUMNS = 12;

const isDivider = (line: Line): boolean => readField(line)?.key === 'formation';
export const isBreed = (symbol: string): symbol is BreedSymbol => Object.hasOwn(BREEDS, symbol);

function readSettings(header: Header<(typeof KEYS)[number]>, report: Report): Settings {
  const mothership = readWhole(header.mothership, RANGES.mothership, report) ?? 0;
  const saucer = readSwitch(header.saucer, report) ?? mothership === 0;
  if (saucer && mothership > 0 && header.saucer) {
    report.error(header.saucer.line, 'The saucer and the mothership cannot share a stage');
  }
  return {
    bunkers: readWhole(header.bunkers, RANGES.bunkers, report) ?? 4,
    drop: readWhole(header.drop, RANGES.drop, report) ?? 0,
    bombs: readWhole(header.bombs, RANGES.bombs, report) ?? 100,
    saucer,
    mothership,
    endless: readSwitch(header.endless, report) ?? false,
  };
}

/** Reports a formation that does not fit between the walls, or above the bunkers. */
function checkFit(
  { formation, drop, endless }: Level,
  rows: readonly Line[],
  report: Report,
): void {
  const wide = rows[formation.findIndex((row) => row.slice(MOST_COLUMNS).some(Boolean))];
  if (wide) report.error(wide.number, `A formation is at most ${MOST_COLUMNS} invaders wide`);

  const top = HORDE.top + drop + (endless ? Math.max(...WAVE_DROPS) : 0);
  const room = Math.max(0, Math.floor((BUNKER.y - HORDE.invaderHeight - top) / HORDE.cell) + 1);
  const low = formation.length > room ? rows[room] : undefined;
  if (low) {
    const cause = `With a drop of ${drop}${endless ? ' in an endless stage' : ''}`;
    report.error(low.number, `${cause}, only ${room} rows fit above the bunkers`);
  }
}

function read(file: SourceFile): Reading<Level> {
  const report = new Report();
  const lines = splitLines(file.text);
  const divider = lines.find(isDivider);
  if (!divider && lines.some(isWaveLine)) return readRaid(file, lines);
  if (!divider) {
    report.error(
      lines.at(-1)?.number ?? 1,
      'No "formation:" line, or "wave:" line, parts the header from the invaders',
    );
    return report.reading();
  }
  if (readField(divider)?.value) {
    report.error(divider.number, 'The invaders go on the lines after "formation:"');
  }

  const fields = readFields(lines.slice(0, lines.indexOf(divider)), report);
  const header = gatherHeader(fields, KEYS, report);
  const rows = pictureLines(lines.slice(lines.indexOf(divider) + 1), '"formation:"', report);
  const level: Level = {
    ...readInfo(header, file, 'more', report),
    hint: header.hint?.value ?? '',
    sky: readSky(header.sky, report),
    ...readSettings(header, report),
    formation: readPicture(rows, isBreed, report),
    waves: [],
    weapons: [],
    dives: 100,
  };
  if (level.formation.length === 0 && level.mothership === 0 && !report.failed) {
    report.error(divider.number, 'The stage has no invaders and no mothership');
  }
  checkFit(level, rows, report);
  return report.reading(level);
}

function writeSettings(level: Level): string[] {
  if (level.waves.length > 0) return writeRaid(level);
  const word = (value: number | boolean): string =>
    typeof value === 'number' ? String(value) : value ? 'yes' : 'no';
  return [
    ...writeFields(Object.fromEntries(SETTING_KEYS.map((key) => [key, word(level[key])]))),
    '',
    'formation:',
    ...writePicture(level.formation),
  ];
}

function summariseRaid(waves: Level['waves'], bunkers: number): LevelSummary {
  const raiders = waves.flatMap(({ rows }) => rows.flat()).filter(Boolean).length;
  return {
    width: Math.max(...waves.map(({ rows }) => rows[0]?.length ?? 0)),
    height: Math.max(...waves.map(({ rows }) => rows.length)),
    timeLimit: null,
    counts: { waves: waves.length, raiders, bosses: waves.filter(bossOf).length, bunkers },
  };
}

export const FORMAT: LevelFormat<Level> = {
  read,
  resemblance(text) {
    const keys = sampleLines(text).map((line) => readField(line)?.key);
    if (keys.includes('formation') || keys.includes('wave')) return 1;
    return SETTING_KEYS.some((key) => keys.includes(key)) ? 0.5 : 0;
  },
  write: (level) =>
    [
      ...writeInfo(level),
      ...writeFields({ hint: level.hint, sky: level.sky }),
      ...writeSettings(level),
      '',
    ].join('\n'),
  canonical: (level) =>
    level.waves.length > 0
      ? writeRaid(level).join('\n')
      : JSON.stringify([...SETTING_KEYS.map((key) => level[key]), level.formation]),
  summarise({ formation, bunkers, mothership, waves }) {
    if (waves.length > 0) return summariseRaid(waves, bunkers);
    const invaders = formation.flat().filter(Boolean).length;
    const counts = { invaders, bunkers, motherships: Math.sign(mothership) };
    return { width: formation[0]?.length ?? 0, height: formation.length, timeLimit: null, counts };
  },
};
