/** All that differs between Vault Runner's rules versions. */

import type { RulesChange } from '@/lib/engine/versions';
import type { Level } from '../format/level';

/** The 1983 game had no gifts, so a level with any keeps the older rules. */
const isLodeRunner = ({ variant, gifts }: Level): boolean =>
  variant === 'classic' && gifts.length === 0;

/** Version 2: classic levels play as the 1983 game does, by the rules in `classic/`. */
export const RULES_CHANGES: readonly RulesChange<Level>[] = [{ version: 2, affects: isLodeRunner }];

export const playsBySteps = (level: Level, rules: number): boolean =>
  rules >= 2 && isLodeRunner(level);
