import type { Reading, SourceFile } from '@/lib/engine/level';
import { LIMITS } from '@/lib/engine/limits';
import { quote } from '@/lib/engine/refusal';
import { stem } from '@/lib/engine/text/lines';
import { Report } from '@/lib/engine/text/report';
import { faultsOf } from './faults';
import { TAGS } from './tags';
import {
  COLOURS,
  DEFAULT_STYLE,
  marksFor,
  ZOOM_RANGE,
  type Element,
  type Level,
  type Style,
} from './level';
import { readElements, readNumber } from './elements';
import { readImages } from './images';
import { readXml, type XmlNode } from './xml';
import { warnOfStrays } from './strays';

const child = (node: XmlNode | undefined, name: string): XmlNode | undefined =>
  node?.children.find((each) => each.name === name.toLowerCase());
const childrenOf = (root: XmlNode, section: string): XmlNode[] =>
  root.children.flatMap((each) => (each.name === section ? each.children : []));
const words = (node: XmlNode | undefined): string => node?.text.trim().replace(/\s+/g, ' ') ?? '';

function readStyle(node: XmlNode | undefined, report: Report): Style {
  const colours = COLOURS.map((name) => {
    const given = child(node, name);
    const text = words(given).toLowerCase();
    if (/^#[\da-f]{6}$/.test(text)) return [name, text];
    if (/^#[\da-f]{3}$/.test(text)) return [name, text.replace(/[^#]/g, '$&$&')];
    if (given)
      report.warn(
        given.line,
        `${quote(text)} is not a colour such as #ff8800; using ${DEFAULT_STYLE[name]}`,
      );
    return [name, DEFAULT_STYLE[name]];
  });
  return Object.fromEntries(colours) as Style;
}

interface Found {
  readonly element: Element;
  readonly line: number;
}

/** Reports what is wrong with the map as a whole. */
function checkMap(
  found: readonly Found[],
  mapLine: number,
  imageIds: ReadonlySet<string>,
  report: Report,
): void {
  for (const kind of ['spawn', 'exit'] as const) {
    const [first, second] = found.filter(({ element }) => element.kind === kind);
    const tag = `<${TAGS[kind].tag}>`;
    if (!first) report.error(mapLine, `The level has no ${kind}: add a ${tag}`);
    else if (second) report.error(second.line, `There is already a ${tag}, on line ${first.line}`);
  }
  for (const { element, line } of found) {
    if (element.kind === 'image' && !imageIds.has(element.image)) {
      report.warn(line, `The image ${quote(element.image)} is not in the file, so it is not shown`);
    }
  }
}

export function readLevel(file: SourceFile): Reading<Level> {
  const report = new Report();
  const [root, extra] = readXml(file.text, report) ?? [];
  if (!report.failed && root?.name !== 'level')
    report.error(root?.line ?? 1, 'The file must be one <Level> element');
  if (extra) report.error(extra.line, 'A file holds one <Level>, and nothing after it');
  if (!root || report.failed) return report.reading();
  warnOfStrays(root, report);

  const nodes = childrenOf(root, 'map');
  const tooMany = nodes[LIMITS.elements];
  if (tooMany) {
    report.error(
      tooMany.line,
      `The map is over the limit of ${LIMITS.elements.toLocaleString('en')} elements`,
    );
    return report.reading();
  }
  const found = nodes.flatMap((node) =>
    readElements(node, report).map((element) => ({ element, line: node.line })),
  );
  const imageIds = new Set<string>();
  const images = readImages(childrenOf(root, 'imagedata'), imageIds, report);
  checkMap(found, child(root, 'map')?.line ?? root.line, imageIds, report);

  const number = (tag: string, range: readonly [number, number]): number | null => {
    const node = child(root, tag);
    return node
      ? readNumber(`<${tag}>`, { value: words(node), line: node.line }, range, report)
      : null;
  };
  const stated = number('Par', [0, 999]);
  const par = stated === null ? null : Math.round(stated);
  const level: Level = {
    name: words(child(root, 'name')) || stem(file.name),
    about: words(child(root, 'about')),
    hint: words(child(root, 'hint')),
    par,
    marks: marksFor(par),
    style: readStyle(child(root, 'style'), report),
    zoom: number('Zoom', ZOOM_RANGE) ?? 1,
    elements: found.map(({ element }) => element),
    images,
  };
  for (const { severity, message, index } of report.failed ? [] : faultsOf(level)) {
    report[severity === 'error' ? 'error' : 'warn'](found[index]?.line ?? root.line, message);
  }
  return report.reading(level);
}
