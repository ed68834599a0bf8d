import type { Art } from '@/components/stage/pixel-art';
import type { SceneName } from '@/lib/games/windows/format/level';
import * as indoors from './indoors';
import * as outdoors from './outdoors';
import * as tinted from './tinted';

const PAINTERS: Readonly<Record<SceneName, () => Art>> = { ...outdoors, ...indoors, ...tinted };
const painted = new Map<SceneName, Art>();

export function sceneArt(name: SceneName): Art {
  const art = painted.get(name) ?? PAINTERS[name]();
  painted.set(name, art);
  return art;
}
