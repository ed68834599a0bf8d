import { noteDevice } from './device';
import { PadReader } from './gamepad';
import { AT_REST, connectedPads, gamepads } from './gamepads';

/** Reads every connected pad into `gamepads`. Browsers send no event for a button. */
export class PadReaders {
  private readonly readers = new Map<string, PadReader>();

  /** Publishes only a change. */
  poll(): void {
    const states = connectedPads().map((pad) => {
      const name = `${pad.index} ${pad.id}`;
      const reader = this.readers.get(name) ?? new PadReader();
      this.readers.set(name, reader);
      return reader.read(pad);
    });
    const down = new Set(states.flatMap((state) => [...state.down]));
    const { tilt } = states.find((state) => state.tilt.x !== 0 || state.tilt.y !== 0) ?? AT_REST;
    const before = gamepads.getState();
    const pressed = [...down].some((button) => !before.down.has(button));
    if (pressed) noteDevice('gamepad');
    const tilted = tilt.x !== before.tilt.x || tilt.y !== before.tilt.y;
    if (pressed || tilted || down.size !== before.down.size) gamepads.setState({ down, tilt });
  }
}
