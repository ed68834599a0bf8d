/** Elements travel as the level file's own XML, so they can be pasted in another tab or an editor. */

import { checkLevelSize } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { Report } from '@/lib/engine/text/report';
import { FORMAT } from '@/lib/games/windows/format';
import { readElements } from '@/lib/games/windows/format/elements';
import { readImages } from '@/lib/games/windows/format/images';
import { boundsOf, type Element, type Level, type Placed } from '@/lib/games/windows/format/level';
import { readXml, type XmlNode } from '@/lib/games/windows/format/xml';
import { add, isMarker, selected, withImage, type WindowsWork } from './document';
import { withoutSpareImages } from './images';
import { GRID, snapMove, type Magnets } from './snapping';
import { centreOf, shifted } from './transform';

export type Clip = Pick<Level, 'elements' | 'images'>;

export function writeClip(work: WindowsWork): string {
  return FORMAT.write(withoutSpareImages({ ...work.doc, elements: selected(work) }));
}

export function readClip(text: string): Clip {
  checkLevelSize(text.length);
  const report = new Report();
  const [root] = readXml(text, report) ?? [];
  if (root?.name !== 'level')
    throw new Refusal('malformed', 'The clipboard holds no part of a level');
  const section = (name: string): XmlNode[] =>
    root.children.flatMap((each) => (each.name === name ? each.children : []));
  const elements = section('map').flatMap((node) => readElements(node, report));
  const images = readImages(section('imagedata'), new Set(), report);
  const [error] = report.reading().errors;
  if (error) throw new Refusal('malformed', `Line ${error.line}: ${error.message}`);
  return { elements, images };
}

/** Adds a clip round a point. Its spawn and exit come only if the level lacks them. */
export function paste(work: WindowsWork, clip: Clip, at: Placed, magnets: Magnets): WindowsWork {
  const present = new Set(work.doc.elements.map(({ kind }) => kind));
  const elements: Element[] = [];
  let result = work;
  for (const element of clip.elements) {
    if (isMarker(element) && present.has(element.kind)) continue;
    present.add(element.kind);
    const url = element.kind === 'image' && clip.images.get(element.image);
    if (element.kind === 'image' && url) {
      const [next, image] = withImage(result, element.image, url);
      result = next;
      elements.push({ ...element, image });
    } else elements.push(element);
  }
  const bounds = boundsOf(elements);
  const centre = centreOf(bounds);
  const by = snapMove(bounds, { x: at.x - centre.x, y: at.y - centre.y }, magnets);
  return add(
    result,
    elements.map((element) => shifted(element, by)),
  );
}

export function duplicate(work: WindowsWork): WindowsWork {
  const copies = selected(work).filter((element) => !isMarker(element));
  return add(
    work,
    copies.map((element) => shifted(element, { x: 2 * GRID, y: 2 * GRID })),
  );
}
