/** The parts of a level that stay in place, and change their look with their chart's state. */

import type { ReactElement } from 'react';
import { useWorld } from '@/components/stage/run-context';
import { stateOf } from '@/lib/engine/behaviour';
import { ofKind, type Level } from '@/lib/games/windows/format/level';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { areaOf } from '../art/area';
import { PopUpArt } from '../art/pieces';
import { Cable, GateArt, SwitchArt } from '../art/wiring';

/** The states of some entities. The world lists them in the level's own order. */
const useStates = (statesIn: (world: WindowsWorld) => string[]): string[] =>
  useWorld((world: WindowsWorld) => statesIn(world).join()).split(',');

export function Wiring({ level: { elements } }: { level: Level }): ReactElement {
  const switches = useStates((world) => world.switches.map(stateOf));
  const gates = useStates((world) => world.gates.map(stateOf));
  return (
    <g shapeRendering="geometricPrecision">
      {ofKind(elements, 'switch').map((each, place) => (
        <Cable
          key={place}
          area={areaOf(each)}
          channel={each.channel}
          gates={ofKind(elements, 'gate')
            .filter(({ channel }) => channel === each.channel)
            .map(areaOf)}
          isOn={switches[place] !== 'up'}
        />
      ))}
      {ofKind(elements, 'gate').map((gate, place) => (
        <g key={place} data-entity="gate" data-state={gates[place]}>
          <GateArt area={areaOf(gate)} channel={gate.channel} isShut={gates[place] === 'shut'} />
        </g>
      ))}
      {ofKind(elements, 'switch').map((each, place) => (
        <g key={place} data-entity="switch" data-state={switches[place]}>
          <SwitchArt
            area={areaOf(each)}
            channel={each.channel}
            latch={each.latch}
            isOn={switches[place] !== 'up'}
          />
        </g>
      ))}
    </g>
  );
}

export function PopUps({ level: { elements } }: { level: Level }): ReactElement {
  const states = useStates((world) => world.popUps.map(stateOf));
  return (
    <g shapeRendering="geometricPrecision">
      {ofKind(elements, 'popUp').map((popUp, place) => (
        <g key={place} data-entity="popUp" data-state={states[place]}>
          <PopUpArt
            area={areaOf(popUp)}
            title={popUp.title}
            isFocused={states[place] === 'focused'}
          />
        </g>
      ))}
    </g>
  );
}
