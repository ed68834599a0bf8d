import { quote } from '@/lib/engine/refusal';
import type { Report } from '@/lib/engine/text/report';
import type { Element } from './level';
import type { XmlNode } from './xml';

export const FURTHEST = 1_000_000;
const DEFAULT_POINTS = 12;

/** Reads a number within a range, or reports why it is not one. */
export function readNumber(
  what: string,
  { value, line }: { value: string; line: number },
  [least, most]: readonly [number, number],
  report: Report,
): number {
  const isNumber = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
  const number = Number(value) || 0;
  if (!isNumber) report.error(line, `${what} must be a number, not ${quote(value)}`);
  else if (number < least || number > most) {
    report.error(line, `${what} must be from ${least} to ${most}, not ${quote(value)}`);
  }
  return number;
}

function readSticky({ attributes }: XmlNode, report: Report): boolean {
  const { value = 'false', line = 1 } = attributes.get('sticky') ?? {};
  if (!/^(true|false|yes|no|1|0)$/i.test(value))
    report.error(line, `"sticky" must be true or false, not ${quote(value)}`);
  return /^(true|yes|1)$/i.test(value);
}

/** What a child of `<Map>` stands for. A decoration with an image and text is both. */
export function readElements(node: XmlNode, report: Report): Element[] {
  const number = (key: string, range: readonly [number, number], fallback?: number): number => {
    const attribute = node.attributes.get(key);
    if (attribute) return readNumber(`"${key}"`, attribute, range, report);
    if (fallback === undefined) report.error(node.line, `<${node.name}> has no "${key}"`);
    return fallback ?? 0;
  };
  const place = (): { x: number; y: number } => ({
    x: number('x', [-FURTHEST, FURTHEST]),
    y: number('y', [-FURTHEST, FURTHEST]),
  });
  const area = (): { x: number; y: number; width: number; height: number } => ({
    ...place(),
    width: number('width', [0.1, FURTHEST]),
    height: number('height', [0.1, FURTHEST]),
  });

  if (node.name === 'playerspawn') return [{ kind: 'spawn', ...place() }];
  if (node.name === 'playerexit') return [{ kind: 'exit', ...place() }];
  if (node.name === 'box') return [{ kind: 'box', ...area(), sticky: readSticky(node, report) }];
  if (node.name !== 'decoration') return [];
  const box = area();
  const image = node.attributes.get('image')?.value;
  const content = node.attributes.get('content')?.value ?? node.text.trim();
  const elements: Element[] = image === undefined ? [] : [{ kind: 'image', ...box, image }];
  if (image !== undefined && !content) return elements;
  return [
    ...elements,
    { kind: 'text', ...box, content, size: number('size', [1, 1000], DEFAULT_POINTS) },
  ];
}
