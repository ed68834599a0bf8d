/** A raid's text: a header, and then a `wave:` line above each wave's picture. */

import type { Reading, SourceFile } from '@/lib/engine/level';
import { quote } from '@/lib/engine/refusal';
import {
  gatherHeader,
  INFO_KEYS,
  readField,
  readInfo,
  writeFields,
  type Field,
} from '@/lib/engine/text/header';
import type { Line } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';
import { readSwitch, readWhole } from '@/lib/engine/text/values';
import type { Level } from './level';
import { pictureLines, RANGES, readFields, readPicture, readSky, writePicture } from './lines';
import {
  bossOf,
  EVENTS,
  isRaider,
  PATHS,
  RAID_LIMITS,
  REFORMS,
  WEAPONS,
  type RaidWave,
} from './raid';

const KEYS = [
  ...INFO_KEYS,
  ...(['hint', 'sky', 'weapons', 'bunkers', 'bombs', 'dives', 'endless'] as const),
];

export const isWaveLine = (line: Line): boolean => readField(line)?.key === 'wave';

/** A field's words. The first that is not `known` is reported. */
function readWords(field: Field | undefined, known: readonly string[], report: Report): string[] {
  const words = field?.value.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = words.find((word) => !known.includes(word));
  if (field && unknown) {
    report.error(field.line, `"${field.key}" takes ${known.join(', ')}, not ${quote(unknown)}`);
  }
  return words;
}

function readWave(heading: Field, below: readonly Line[], report: Report): RaidWave {
  const words = readWords(heading, [...PATHS, ...REFORMS, ...EVENTS], report);
  function oneOf<Word extends string>(choices: readonly Word[]): Word | null {
    const [first = null, second] = choices.filter((word) => words.includes(word));
    if (second) report.error(heading.line, `A wave cannot be both "${first}" and "${second}"`);
    return first;
  }
  const lines = pictureLines(below, 'the first "wave:"', report);
  const rows = readPicture(lines, isRaider, report);
  const wave = {
    path: oneOf(PATHS) ?? PATHS[0],
    reform: oneOf(REFORMS),
    event: oneOf(EVENTS),
    rows,
  };

  const { columns } = RAID_LIMITS;
  const wide = lines[rows.findIndex((row) => row.slice(columns).some(Boolean))];
  if (wide) report.error(wide.number, `A wave is at most ${columns} raiders wide`);
  const room = bossOf(wave) ? RAID_LIMITS.rowsUnderBoss : RAID_LIMITS.rows;
  const low = rows.length > room ? lines[room] : undefined;
  const subject = bossOf(wave) ? 'A wave with a boss' : 'A wave';
  if (low) report.error(low.number, `${subject} has at most ${room} rows`);
  if (rows.length === 0 && !bossOf(wave) && !report.failed) {
    report.error(heading.line, 'The wave has no raiders and no boss');
  }
  if (wave.event === 'bonus' && wave.reform) {
    report.error(heading.line, `A bonus round never forms up, so it cannot "${wave.reform}"`);
  }
  return wave;
}

export function readRaid(file: SourceFile, lines: readonly Line[]): Reading<Level> {
  const report = new Report();
  const starts = lines.flatMap((line, index) => (isWaveLine(line) ? index : []));
  const header = gatherHeader(readFields(lines.slice(0, starts[0]), report), KEYS, report);
  const extra = lines[starts[RAID_LIMITS.waves] ?? -1];
  if (extra) report.error(extra.number, `A raid has at most ${RAID_LIMITS.waves} waves`);
  const waves = starts.slice(0, RAID_LIMITS.waves).flatMap((start, index) => {
    const [first, ...below] = lines.slice(start, starts[index + 1]);
    const heading = first && readField(first);
    return heading ? readWave(heading, below, report) : [];
  });
  const named = readWords(header.weapons, [...WEAPONS, 'none'], report);
  return report.reading<Level>({
    ...readInfo(header, file, 'more', report),
    hint: header.hint?.value ?? '',
    sky: readSky(header.sky, report),
    weapons: WEAPONS.filter((weapon) => !header.weapons || named.includes(weapon)),
    bunkers: readWhole(header.bunkers, RANGES.bunkers, report) ?? 0,
    bombs: readWhole(header.bombs, RANGES.bombs, report) ?? 100,
    dives: readWhole(header.dives, RANGES.dives, report) ?? 100,
    endless: readSwitch(header.endless, report) ?? false,
    waves,
    drop: 0,
    saucer: false,
    mothership: 0,
    formation: [],
  });
}

/** All of a raid's text that affects play. */
export function writeRaid({ weapons, bunkers, bombs, dives, endless, waves }: Level): string[] {
  return [
    ...writeFields({
      weapons: weapons.join(' ') || 'none',
      bunkers: String(bunkers),
      bombs: String(bombs),
      dives: String(dives),
      endless: endless ? 'yes' : 'no',
    }),
    ...waves.flatMap(({ path, reform, event, rows }) => [
      '',
      ['wave:', path, reform, event].filter(Boolean).join(' '),
      ...writePicture(rows),
    ]),
  ];
}
