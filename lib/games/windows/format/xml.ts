/**
 * Reads the XML that people write by hand, where attribute values may lack quotes. Well-kept parsers
 * either refuse those or pass over missing end tags in silence. Nothing is ever fetched or expanded.
 */

import { LIMITS } from '@/lib/engine/limits';
import { quote } from '@/lib/engine/refusal';
import type { Report } from '@/lib/engine/text/report';

export interface XmlNode {
  /** Names, of attributes too, are in lower case. */
  readonly name: string;
  readonly line: number;
  readonly attributes: ReadonlyMap<string, { readonly value: string; readonly line: number }>;
  readonly children: XmlNode[];
  text: string;
}

const ENTITIES = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

function unescape(text: string): string {
  return text.replace(
    /&(?:#(x[\da-f]{1,20}|\d{1,20})|(\w{2,4}));/gi,
    (whole, code?: string, name?: string) => {
      if (name) return ENTITIES.get(name) ?? whole;
      const point = Number(`0${code}`.toLowerCase());
      return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    },
  );
}

export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')
    .replace(/[<>&"\t\n\r\u00A0]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The characters of a name: XML allows nearly all that lie beyond ASCII. */
const NAME = String.raw`[\w:.\-\u00B7\u00C0-\u1FFF\u2070-\u218F\u2C00-\u2FEF\u3001-\uDFFF\uF900-\uFDCF]+`;
const ATTRIBUTE = new RegExp(String.raw`(${NAME})\s*=\s*`, 'y');
const START_TAG = new RegExp(`<(${NAME})`, 'y');
const END_TAG = new RegExp(String.raw`</\s*(${NAME})\s*>`, 'y');
const BARE_DOCTYPE = new RegExp(String.raw`<!DOCTYPE\s+${NAME}\s*>`, 'iy');

class Malformed extends Error {}

class Scanner {
  line = 1;
  private at = 0;

  constructor(private readonly text: string) {}

  get ended(): boolean {
    return this.at >= this.text.length;
  }

  /** Consumes what a sticky pattern matches here, if it does. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.skip(match[0]);
    return match;
  }

  /** Consumes up to and including `end`, and returns what came before it. */
  upTo(end: string, what: string): string {
    const index = this.text.indexOf(end, this.at);
    if (index < 0) throw new Malformed(`${what} is never closed`);
    const before = this.text.slice(this.at, index);
    this.skip(before + end);
    return before;
  }

  private skip(text: string): void {
    this.at += text.length;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.line++;
  }
}

/** Reads a start tag's attributes and its end, and returns whether the tag closed itself. */
function readTag(scanner: Scanner, name: string): { node: XmlNode; closed: boolean } {
  const attributes = new Map<string, { value: string; line: number }>();
  const node = { name: name.toLowerCase(), line: scanner.line, attributes, children: [], text: '' };
  for (;;) {
    scanner.take(/\s*/y);
    const end = scanner.take(/(\/)?\s*>/y);
    if (end) return { node, closed: end[1] !== undefined };
    const { line } = scanner;
    const key = scanner.take(ATTRIBUTE)?.[1]?.toLowerCase();
    if (key === undefined) throw new Malformed(`<${name}> needs name="value" or ">" here`);
    const match = scanner.take(/"([^"<]*)"|'([^'<]*)'|[“”]([^“”<]*)[“”]|([^\s"'<>]+?)(?=\s|\/?>)/y);
    if (!match)
      throw new Malformed(
        `The value of ${quote(key)} is missing, lacks its closing quote, or holds "<"`,
      );
    if (attributes.has(key)) throw new Malformed(`<${name}> has ${quote(key)} twice`);
    attributes.set(key, { value: unescape(match.slice(1).join('')), line });
  }
}

function readPiece(scanner: Scanner, open: XmlNode[], parent: XmlNode): void {
  if (scanner.take(/<!--/y)) return void scanner.upTo('-->', 'A comment');
  if (scanner.take(/<\?/y)) return void scanner.upTo('?>', 'A declaration');
  if (scanner.take(/<!\[CDATA\[/y))
    return void (parent.text += scanner.upTo(']]>', 'A CDATA section'));
  if (scanner.take(BARE_DOCTYPE)) return;
  if (scanner.take(/<!/y))
    throw new Malformed('A level cannot declare entities or name a document type');

  const closing = scanner.take(END_TAG)?.[1];
  const opening = closing ? undefined : scanner.take(START_TAG)?.[1];
  if (closing) {
    if (open.length === 1) throw new Malformed(`</${closing}> closes nothing`);
    if (closing.toLowerCase() !== parent.name) {
      throw new Malformed(
        `</${closing}> comes before the end of <${parent.name}>, from line ${parent.line}`,
      );
    }
    open.pop();
  } else if (opening) {
    if (open.length > LIMITS.xmlDepth)
      throw new Malformed(`Tags are nested over the limit of ${LIMITS.xmlDepth}`);
    const { node, closed } = readTag(scanner, opening);
    parent.children.push(node);
    if (!closed) open.push(node);
  } else {
    const text = scanner.take(/[^<]+/y)?.[0];
    if (text === undefined) throw new Malformed('"<" begins no tag; write &lt; for the character');
    parent.text += unescape(text);
  }
}

/** Takes the prefix of the root's namespace off every name. Other namespaces' names keep theirs. */
function withoutPrefix(root: XmlNode): XmlNode {
  const prefix = root.name.slice(0, root.name.indexOf(':') + 1);
  const local = (name: string): string =>
    name.startsWith(prefix) ? name.slice(prefix.length) : name;
  const strip = (node: XmlNode): XmlNode => ({
    ...node,
    name: local(node.name),
    attributes: new Map([...node.attributes].map(([key, value]) => [local(key), value])),
    children: node.children.map(strip),
  });
  return prefix ? strip(root) : root;
}

/** The document's top-level elements, or null after reporting its first fault. */
export function readXml(text: string, report: Report): XmlNode[] | null {
  const scanner = new Scanner(text.replace(/^\uFEFF/, '').replace(/\r\r\n|\r\n?/g, '\n'));
  const top: XmlNode = { name: '', line: 1, attributes: new Map(), children: [], text: '' };
  const open = [top];
  try {
    while (!scanner.ended) readPiece(scanner, open, open.at(-1) ?? top);
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    report.error(scanner.line, error.message);
    return null;
  }
  const unclosed = open.at(-1);
  if (unclosed && unclosed !== top)
    report.error(unclosed.line, `<${unclosed.name}> is never closed`);
  return report.failed ? null : top.children.map(withoutPrefix);
}
