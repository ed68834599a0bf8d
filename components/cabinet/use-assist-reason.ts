import { assist } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import type { Session } from '@/lib/browser/session/session';
import { isAssisted } from '@/lib/engine/replay';

/** Why a run counts as assisted, in a few words, or null if it does not. */
export function useAssistReason({ run, rewindLabel, options }: Session): string | null {
  const isOn = isAssisted({ assist: useSlot(assist) });
  if (options.practice) return 'Practice';
  if (!run.assist) return null;
  if (isOn) return 'Assist is on';
  if (run.assist.rewound) return `You used ${rewindLabel?.toLowerCase()}`;
  return run.assist.speed === 0 ? 'The X-ray stopped the clock' : 'Assist was on earlier';
}
