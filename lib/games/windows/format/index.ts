import type { LevelFormat } from '@/lib/engine/level';
import { boxOf, layoutOf } from './layout';
import {
  boundsOf,
  COLOURS,
  isDecoration,
  isMechanism,
  isPinned,
  ofKind,
  type Element,
  type Level,
} from './level';
import { base64Of } from './images';
import { readLevel } from './read';
import { keepFirstReading, TAGS } from './tags';
import { escapeXml } from './xml';

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
const leaf = (tag: string, value: string | number): string =>
  `<${tag}>${escapeXml(String(value))}</${tag}>`;
const section = (tag: string, lines: readonly string[]): string[] => [
  `<${tag}>`,
  ...indent(lines),
  `</${tag}>`,
];

function emptyTag(tag: string, attributes: object): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === false ? [] : `${key}="${escapeXml(String(value))}"`,
  );
  return `<${tag} ${pairs.join(' ')} />`;
}

function writeElement(element: Element): string {
  const { tag, attributes } = TAGS[element.kind];
  const values = new Map<string, unknown>(Object.entries(element));
  return emptyTag(tag, Object.fromEntries(attributes.map((key) => [key, values.get(key)])));
}

function write({ name, about, hint, par, style, zoom, elements, images }: Level): string {
  const colours = COLOURS.map((key) =>
    leaf(key.charAt(0).toUpperCase() + key.slice(1), style[key]),
  );
  const pictures = [...images].map(([id, url]) => emptyTag('Image', { id, data: base64Of(url) }));
  const lines = section('Level', [
    leaf('Name', name),
    ...(about ? [leaf('About', about)] : []),
    ...(hint ? [leaf('Hint', hint)] : []),
    ...(par === null ? [] : [leaf('Par', par)]),
    ...section('Style', colours),
    leaf('Zoom', zoom),
    ...section('Map', elements.map(writeElement)),
    ...(pictures.length > 0 ? section('ImageData', pictures) : []),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}

function canonical(level: Level): string {
  const { start, exit } = layoutOf(level);
  const edges = (element: Element): number[] => Object.values<number>({ ...boxOf(element) });
  const boxes = ofKind(level.elements, 'box').map((box) => [...edges(box), box.sticky].join());
  // These keep their order, which is the order that crates move in.
  const others = level.elements.filter(isMechanism).map((element) => {
    const wiring =
      element.kind === 'switch'
        ? [element.channel, element.latch]
        : element.kind === 'gate'
          ? [element.channel, element.open]
          : [];
    return [element.kind, ...edges(element), isPinned(element), ...wiring].join();
  });
  return JSON.stringify([level.zoom, start.x, start.y, exit.x, exit.y, boxes.sort(), ...others]);
}

/** A summary counts these too, where a level has them. */
const COUNTED = {
  walls: 'wall',
  spikes: 'spikes',
  crates: 'crate',
  switches: 'switch',
  gates: 'gate',
  popUps: 'popUp',
} as const;

export const FORMAT: LevelFormat<Level> = {
  resemblance: (text) =>
    /<([^\s<>:]{1,40}:)?(Level[\s>]|PlayerSpawn\s|PlayerExit\s)/i.test(text) ? 1 : 0,
  read: readLevel,
  write,
  keepFirstReading,
  canonical,
  summarise({ elements }) {
    const { left, top, right, bottom } = boundsOf(elements);
    const boxes = ofKind(elements, 'box');
    const others = Object.entries(COUNTED)
      .map(([name, kind]) => [name, ofKind(elements, kind).length] as const)
      .filter(([, count]) => count > 0);
    const counts = {
      boxes: boxes.length,
      sticky: boxes.filter(({ sticky }) => sticky).length,
      decorations: elements.filter(isDecoration).length,
      ...Object.fromEntries(others),
    };
    return { width: right - left, height: bottom - top, timeLimit: null, counts };
  },
};
