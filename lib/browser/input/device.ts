import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';

export type Device = 'keyboard' | 'touch' | 'gamepad';

interface Hardware {
  /** What the player used last. Prompts name its buttons. */
  readonly device: Device;
  /** What is printed on the keys, by physical key, as far as is known. */
  readonly caps: Readonly<Record<string, string>>;
}

export const hardware = createStore<Hardware>(() => ({ device: 'keyboard', caps: {} }));

export const useDevice = (): Device => useStore(hardware, ({ device }) => device);

export function noteDevice(device: Device): void {
  if (hardware.getState().device !== device) hardware.setState({ device });
}

export function noteCap(code: string, character: string): void {
  const cap = character.toUpperCase();
  const { caps } = hardware.getState();
  if (/^\S$/u.test(cap) && caps[code] !== cap)
    hardware.setState({ caps: { ...caps, [code]: cap } });
}

/** Chromium tells a secure page the whole layout. Elsewhere keys are learnt as they are pressed. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
  };
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  layout?.forEach((character, code) => noteCap(code, character));
}
