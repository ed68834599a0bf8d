import { site } from '@/lib/browser/saves/site';
import { useSaves } from '@/lib/browser/saves/slot';

/** The origin to put in a link for someone else. It is empty until scripts run. */
export const useOrigin = (): string => useSaves(() => site.read().publicUrl ?? location.origin, '');
