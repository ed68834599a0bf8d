import type { LevelFormat } from '@/lib/engine/level';
import { layoutOf } from '../world/layout';
import { boundsOf, COLOURS, type Element, type Level } from './level';
import { base64Of } from './images';
import { readLevel } from './read';
import { escapeXml } from './xml';

const TAGS = {
  box: 'Box',
  text: 'Decoration',
  image: 'Decoration',
  spawn: 'PlayerSpawn',
  exit: 'PlayerExit',
};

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
  const { kind, x, y } = element;
  const size = 'width' in element ? { width: element.width, height: element.height } : {};
  const own =
    element.kind === 'box'
      ? { sticky: element.sticky }
      : element.kind === 'text'
        ? { content: element.content, size: element.size }
        : element.kind === 'image'
          ? { image: element.image }
          : {};
  return emptyTag(TAGS[kind], { x, y, ...size, ...own });
}

function write({ name, about, par, style, zoom, elements, images }: Level): string {
  const colours = COLOURS.map((key) =>
    leaf(key.charAt(0).toUpperCase() + key.slice(1), style[key]),
  );
  const pictures = [...images].map(([id, url]) => emptyTag('Image', { id, data: base64Of(url) }));
  const lines = section('Level', [
    leaf('Name', name),
    ...(about ? [leaf('About', about)] : []),
    ...(par === null ? [] : [leaf('Par', par)]),
    ...section('Style', colours),
    leaf('Zoom', zoom),
    ...section('Map', elements.map(writeElement)),
    ...(pictures.length > 0 ? section('ImageData', pictures) : []),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}

export const FORMAT: LevelFormat<Level> = {
  resemblance: (text) =>
    /<([^\s<>:]{1,40}:)?(Level[\s>]|PlayerSpawn\s|PlayerExit\s)/i.test(text) ? 1 : 0,
  read: readLevel,
  write,
  canonical(level) {
    const { solids, start, exit } = layoutOf(level);
    const boxes = solids.map(({ x, y, width, height, sticky }) =>
      [x, y, width, height, sticky].join(),
    );
    return JSON.stringify([level.zoom, start.x, start.y, exit.x, exit.y, boxes.sort()]);
  },
  summarise({ elements }) {
    const { left, top, right, bottom } = boundsOf(elements);
    const boxes = elements.filter((each) => each.kind === 'box');
    const counts = {
      boxes: boxes.length,
      sticky: boxes.filter(({ sticky }) => sticky).length,
      decorations: elements.filter(({ kind }) => kind === 'text' || kind === 'image').length,
    };
    return { width: right - left, height: bottom - top, timeLimit: null, counts };
  },
};
