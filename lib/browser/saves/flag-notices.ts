import * as v from 'valibot';
import { flagSchema } from './local-run';
import { Slot } from './slot';

const noticeSchema = v.object({
  /** The server's id of the run. */
  id: v.string(),
  flag: flagSchema,
  name: v.string(),
  player: v.optional(v.string()),
});

export type FlagNotice = v.InferOutput<typeof noticeSchema>;

/** Flagged runs whose players have not been told yet. Oldest first. */
export const flagNotices = new Slot<FlagNotice[]>('device:flag-notices', v.array(noticeSchema), []);

export function dismissFlagNotice(id: string): void {
  flagNotices.update((notices) => notices.filter((notice) => notice.id !== id));
}
