import { Behaviour, type Entity } from '@/lib/engine/behaviour';
import { musicChart, type MusicEvent } from '@/machines/games/giselda/music';
import { isBoss } from '../monsters/bestiary';
import { phaseOf } from '../monsters';
import { has, type GiseldaWorld } from '../world';

export const music = new Behaviour<typeof musicChart, Entity, GiseldaWorld>(musicChart, {});

function moodOf({ hero, monsters, doors, pickups }: GiseldaWorld): MusicEvent {
  const boss = monsters.find(({ kind }) => isBoss(kind));
  if (!has(hero, 'alive') || has(hero, 'admiring') || boss?.health === 0) return 'hushed';
  if (boss) return phaseOf(boss) > 0 ? 'enraged' : 'metBoss';
  const isSealed =
    doors.some((door) => door.doorway.kind === 'shutter' && has(door, 'shut')) ||
    pickups.some((pickup) => has(pickup, 'hidden'));
  return isSealed ? 'sealedIn' : 'calmed';
}

export function conduct(world: GiseldaWorld): void {
  music.wake(world.music, world);
  music.send(world.music, moodOf(world), world);
}
