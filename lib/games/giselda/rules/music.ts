import { Behaviour, is } from '@/lib/engine/behaviour';
import { musicChart, type MusicEvent } from '@/machines/games/giselda/music';
import { isBoss } from '../level/bestiary';
import { phaseOf } from '../monsters';
import type { GiseldaWorld, Music } from '../world';

export const music = new Behaviour<typeof musicChart, Music, GiseldaWorld>(musicChart, {});

function musicEventFor({ hero, monsters, doors, pickups }: GiseldaWorld): MusicEvent {
  const boss = monsters.find(({ kind }) => isBoss(kind));
  if (!is(hero, 'alive') || is(hero, 'admiring') || boss?.health === 0) return 'hushed';
  if (boss) return phaseOf(boss) > 0 ? 'enraged' : 'metBoss';
  const isSealed =
    doors.some((door) => door.doorway.kind === 'shutter' && is(door, 'shut')) ||
    pickups.some((pickup) => is(pickup, 'hidden'));
  return isSealed ? 'sealedIn' : 'calmed';
}

export function updateMusic(world: GiseldaWorld): void {
  music.wake(world.music, world);
  music.send(world.music, musicEventFor(world), world);
}
