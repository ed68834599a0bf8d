import { quote } from '@/lib/engine/refusal';
import type { Report } from '@/lib/engine/text/report';
import {
  CHANNELS,
  SCENES,
  WAYS,
  type Channel,
  type Element,
  type Placed,
  type Sized,
} from './level';
import type { XmlNode } from './xml';

export const FURTHEST = 1_000_000;
const PLACES = [-FURTHEST, FURTHEST] as const;
const LENGTHS = [0.1, FURTHEST] as const;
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

/** Reads a tag's attributes, and reports each that is missing or wrong. */
class Attributes {
  constructor(
    private readonly node: XmlNode,
    private readonly report: Report,
  ) {}

  get place(): Placed {
    return { x: this.number('x', PLACES), y: this.number('y', PLACES) };
  }

  get area(): Sized {
    const { place } = this;
    return {
      ...place,
      width: this.number('width', LENGTHS),
      height: this.number('height', LENGTHS),
    };
  }

  text(key: string): string | undefined {
    return this.node.attributes.get(key)?.value;
  }

  number(key: string, range: readonly [number, number], fallback?: number): number {
    const { attributes, line, name } = this.node;
    const attribute = attributes.get(key);
    if (attribute) return readNumber(`"${key}"`, attribute, range, this.report);
    if (fallback === undefined) this.report.error(line, `<${name}> has no "${key}"`);
    return fallback ?? 0;
  }

  flag(key: string): boolean {
    const { value = 'false', line = 1 } = this.node.attributes.get(key) ?? {};
    if (!/^(true|false|yes|no|1|0)$/i.test(value))
      this.report.error(line, `"${key}" must be true or false, not ${quote(value)}`);
    return /^(true|yes|1)$/i.test(value);
  }

  /** The default is the first of the options. */
  choice<Option extends string>(key: string, options: readonly [Option, ...Option[]]): Option {
    const { value = options[0], line = 1 } = this.node.attributes.get(key) ?? {};
    const chosen = options.find((option) => option === value.trim().toLowerCase());
    if (!chosen) {
      this.report.error(line, `"${key}" must be one of ${options.join(', ')}, not ${quote(value)}`);
    }
    return chosen ?? options[0];
  }
}

/** A decoration with an image and text is both. */
function readDecoration(given: Attributes, inner: string): Element[] {
  const { area } = given;
  const image = given.text('image');
  const content = given.text('content') ?? inner.trim();
  const elements: Element[] = image === undefined ? [] : [{ kind: 'image', ...area, image }];
  if (image !== undefined && !content) return elements;
  const size = given.number('size', [1, 1000], DEFAULT_POINTS);
  return [...elements, { kind: 'text', ...area, content, size }];
}

/** What a child of `<Map>` stands for. */
export function readElements(node: XmlNode, report: Report): Element[] {
  const given = new Attributes(node, report);
  const channel = (): Channel => given.choice('channel', CHANNELS);
  switch (node.name) {
    case 'playerspawn':
      return [{ kind: 'spawn', ...given.place }];
    case 'playerexit':
      return [{ kind: 'exit', ...given.place, pinned: given.flag('pinned') }];
    case 'box':
      return [{ kind: 'box', ...given.area, sticky: given.flag('sticky') }];
    case 'wall':
    case 'spikes':
      return [{ kind: node.name, ...given.area, pinned: given.flag('pinned') }];
    case 'crate':
      return [{ kind: 'crate', ...given.place }];
    case 'switch':
      return [{ kind: 'switch', ...given.area, channel: channel(), latch: given.flag('latch') }];
    case 'gate':
      return [{ kind: 'gate', ...given.area, channel: channel(), open: given.flag('open') }];
    case 'popup':
      return [{ kind: 'popUp', ...given.area, title: given.text('title') ?? '' }];
    case 'frame':
      return [{ kind: 'frame', ...given.area }];
    case 'backdrop':
      return [{ kind: 'scene', ...given.area, scene: given.choice('scene', SCENES) }];
    case 'hand': {
      const way = given.choice('way', WAYS);
      return [{ kind: 'hand', ...given.place, way, resize: given.flag('resize') }];
    }
    case 'decoration':
      return readDecoration(given, node.text);
    default:
      return [];
  }
}
