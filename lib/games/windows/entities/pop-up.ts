import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { popUpChart } from '@/machines/games/windows/pop-up';
import type { PopUp, WindowsWorld } from '../world';
import { pinnedAt } from '../world/terrain';

export const popUp = new Behaviour<typeof popUpChart, PopUp, WindowsWorld>(popUpChart, {});

export function focusPopUps(world: WindowsWorld): void {
  for (const each of world.popUps) {
    const isInside = overlaps(world.player, pinnedAt(world.layout, each, world.window));
    popUp.send(each, isInside ? 'entered' : 'left', world);
  }
}

export const isInPopUp = ({ popUps }: WindowsWorld): boolean =>
  popUps.some((each) => popUp.is(each, 'focused'));
