/** Warns of every tag and attribute that a level file has and the game does not read. */

import { quote } from '@/lib/engine/refusal';
import type { Report } from '@/lib/engine/text/report';
import { COLOURS } from './level';
import { TAGS } from './tags';
import type { XmlNode } from './xml';

interface Shape {
  /** How a warning speaks of it. The default is its tag. */
  readonly called?: string;
  readonly attributes?: readonly string[];
  readonly children?: Readonly<Record<string, Shape>>;
  /** Whether its parent may hold more than one. */
  readonly repeats?: boolean;
}

const PIECES: Record<string, Shape> = {};
for (const { tag, attributes } of Object.values(TAGS)) {
  const known = PIECES[tag.toLowerCase()]?.attributes ?? [];
  PIECES[tag.toLowerCase()] = {
    repeats: true,
    attributes: [...new Set([...known, ...attributes])],
  };
}

const LEVEL: Shape = {
  called: 'a level',
  children: {
    name: {},
    about: {},
    hint: {},
    par: {},
    zoom: {},
    style: { children: Object.fromEntries(COLOURS.map((name) => [name.toLowerCase(), {}])) },
    map: { called: 'a map', repeats: true, children: PIECES },
    imagedata: {
      repeats: true,
      children: { image: { repeats: true, attributes: ['id', 'data'] } },
    },
  },
};

/** Namespaces, and what other programs note in their own. */
const isForeign = (attribute: string): boolean => attribute === 'xmlns' || attribute.includes(':');

export function warnOfStrays(node: XmlNode, report: Report, shape: Shape = LEVEL): void {
  const { called = `<${node.name}>`, attributes = [], children = {} } = shape;
  for (const [key, { line }] of node.attributes) {
    if (attributes.includes(key) || isForeign(key)) continue;
    const known = attributes.join(', ') || 'no attributes';
    report.warn(line, `${quote(key)} is ignored; <${node.name}> takes ${known}`);
  }
  const text = node.text.trim();
  if (text && shape.children)
    report.warn(node.line, `${quote(text)} in ${called} is no tag, and is ignored`);
  const seen = new Set<string>();
  for (const child of node.children) {
    const { name, line } = child;
    const known = Object.hasOwn(children, name) ? children[name] : undefined;
    if (!known) report.warn(line, `<${name}> is not part of ${called}, and is ignored`);
    else if (seen.has(name) && !known.repeats) report.warn(line, `A second <${name}> is ignored`);
    else warnOfStrays(child, report, known);
    seen.add(name);
  }
}
