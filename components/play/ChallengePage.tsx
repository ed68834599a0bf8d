'use client';

import type { ReactElement } from 'react';
import { Cabinet } from '@/components/cabinet/Cabinet';
import { loadGameWithView } from '@/components/games';
import type { RunSummary } from '@/lib/api/boards';
import { isSameVersion, type Catalogue } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { openLevel, openVersion } from '@/lib/browser/levels/open-level';
import { attemptsOn, rivalsFor } from '@/lib/browser/session/open-session';
import { Session } from '@/lib/browser/session/session';
import { NotLoaded } from './NotLoaded';
import { WatchRun } from './watch';

interface Props {
  readonly catalogue: Catalogue;
  readonly run: RunSummary;
  /** What the link asked, such as "Beat Maya’s 0:11.48". */
  readonly challenge: string;
}

/** A run's level, in the version that it was played on, against its ghost. */
export function ChallengePage({ catalogue, run, challenge }: Props): ReactElement {
  const { value, error, retry } = useLoaded(run.id, async () => {
    const { game, view } = await loadGameWithView(run.game);
    const address = { game, catalogue, id: run.level };
    const today = await openLevel(address);
    const version = { hash: run.levelHash, rules: run.rules, marks: null };
    const isToday = isSameVersion(today.listing, version);
    const level = isToday ? today : await openVersion(address, version);
    const cup = kindOf(run.level) === 'daily' ? run.level : undefined;
    const [rivals, attempts] = await Promise.all([
      rivalsFor(game, level, [run.id]),
      attemptsOn(run.level),
    ]);
    const session = new Session(game, level, { ...rivals, ...attempts, cup });
    await view.prepare?.(level.course);
    return { view, session };
  });
  if (!value) return <NotLoaded about={catalogue.about} {...{ error, retry }} />;
  return (
    <Cabinet {...value} opening="menu" challenge={challenge} onNext={undefined} Watch={WatchRun} />
  );
}
