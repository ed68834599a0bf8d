'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { lazy, useEffect, useState, type ReactElement } from 'react';
import { Cabinet } from '@/components/cabinet/Cabinet';
import { loadGameWithView } from '@/components/games';
import { preloadLevel } from '@/components/games/preload';
import { isCampaignId, type Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useFragment } from '@/lib/browser/hooks/use-fragment';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { useUnsentBests } from '@/lib/browser/saves/use-unsent-bests';
import { openSession } from '@/lib/browser/session/open-session';
import { CUSTOM_ID, kindOf } from '@/lib/api/level-source';
import { hasNewerRules } from '@/lib/engine/versions';
import { NotLoaded } from './NotLoaded';
import { WatchRun } from './watch';

const DeviceReplay = lazy(() => import('@/components/replay/DeviceReplay'));

interface Place {
  readonly catalogue: Catalogue;
  readonly level: string;
  readonly fragment: string;
}

/** Plays the level that the address names, or with `?watch` a run of it that this device keeps. */
export function PlayPage({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const place = { catalogue, level: usePathname().split('/')[3] ?? '', fragment: useFragment() };
  const run = useSearchParams().get('watch');
  return run === null ? <Playing {...place} /> : <DeviceReplay {...place} run={run} />;
}

/** It changes level with `history.pushState`, which Next follows without asking the server. */
function Playing({ catalogue, level: id, fragment }: Place): ReactElement {
  const { about, levels } = catalogue;
  useUnsentBests(catalogue);
  const query = useSearchParams();
  const demo = query.has('demo');
  const ghosts = query.getAll('ghost').filter(Boolean);
  const cup = query.get('cup') || (kindOf(id) === 'daily' ? id : undefined);
  const next = levels.find((_, place) => levels[place - 1]?.id === id);
  /** The level that "Next level" led to, which starts without its title screen. */
  const [movedTo, setMovedTo] = useState<string | null>(null);
  useWindowEvent('popstate', () => setMovedTo(null));

  const { value, error, retry } = useLoaded(
    `${id} ${fragment} ${demo} ${ghosts.join()} ${cup}`,
    async () => {
      preloadLevel(catalogue, id);
      const { game, view } = await loadGameWithView(about.id);
      const session = await openSession({ game, catalogue, id, fragment }, { demo, ghosts, cup });
      await view.prepare?.(session.level.course);
      return { view, session };
    },
  );
  const name = value?.session.listing.name;
  useEffect(() => {
    if (name) document.title = `${name} · ${about.title} · Statecade`;
  }, [name, about]);

  if (!value) return <NotLoaded {...{ about, error, retry }} />;

  const open = (level: string, atOnce: boolean): void => {
    setMovedTo(atOnce ? level : null);
    history.pushState(null, '', ROUTES.play(about.id, level));
  };
  const race = (...rivals: string[]): void => {
    const path =
      rivals.length > 0 ? ROUTES.against(about.id, id, ...rivals) : ROUTES.play(about.id, id);
    setMovedTo(null);
    const inCup = query.has('cup') ? `${rivals.length > 0 ? '&' : '?'}cup=${cup}` : '';
    history.pushState(null, '', path + inCup + location.hash);
  };
  const { level, listing } = value.session;
  const goTo = (address: string): void => {
    setMovedTo(null);
    location.assign(address);
  };
  const { next: nextInPack } = level;
  // A new chapter opens on its title screen, which says what has changed.
  const onward =
    next && !isCampaignId(next.id) ? () => open(next.id, next.group === listing.group) : undefined;
  const onInCup = (cupId: string): void =>
    void import('@/lib/browser/session/next-in-cup')
      .then(
        ({ addressAfter }) => addressAfter(cupId, about.id, id),
        () => ROUTES.cup(cupId),
      )
      .then(goTo);
  const isPublished = kindOf(id) === 'published' && !cup;
  const toAnother = (): void =>
    void import('@/lib/browser/session/another-level')
      .then(({ addressOfAnother }) => addressOfAnother(id))
      .catch(() => ROUTES.community)
      .then(goTo);
  const onwardOutsideCup = isPublished ? toAnother : nextInPack ? () => goTo(nextInPack) : onward;
  const canMove = id === CUSTOM_ID && hasNewerRules(level.course);
  const isUnfinished = value.session.board.progress.read() !== null;
  return (
    <Cabinet
      {...value}
      opening={demo ? 'play' : movedTo === id && !isUnfinished ? 'interlude' : 'menu'}
      onNext={cup ? () => onInCup(cup) : onwardOutsideCup}
      nextLabel={isPublished ? 'Play another' : undefined}
      onNewerRules={canMove ? () => goTo(`${location.hash}&rules=newest`) : undefined}
      onRace={demo ? undefined : race}
      Watch={WatchRun}
      onStopDemo={() => open(id, false)}
    />
  );
}
