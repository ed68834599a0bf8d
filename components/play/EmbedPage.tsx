'use client';

import type { MouseEvent, ReactElement } from 'react';
import { Cabinet } from '@/components/cabinet/Cabinet';
import { loadGameWithView } from '@/components/games';
import { ButtonLink } from '@/components/ui/Button';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { openLevel } from '@/lib/browser/levels/open-level';
import { Session } from '@/lib/browser/session/session';
import styles from './Embed.module.css';
import { NotLoaded } from './NotLoaded';

/** No other page of the arcade may be shown in a frame, so every link opens a tab. */
function openInTab(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link) return;
  event.preventDefault();
  open(link.href, '_blank', 'noopener');
}

/** A key that scrolls, and finds nothing to scroll here, would move the page round the frame. */
function keepKey(event: KeyboardEvent): void {
  const pressesButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
  // The panel's own handler, which moves its focus, passes over a key that is already prevented.
  const movesFocus = /^Arrow/.test(event.code) && document.querySelector('[role=dialog]');
  const scrolls = /^(Arrow|Page|Home|End| $)/.test(event.key);
  if (scrolls && !pressesButton && !movesFocus) event.preventDefault();
}

/** A cabinet in another site's page. It has no cookie there, so its runs stay off the hosted board. */
export function EmbedPage({ catalogue, id }: { catalogue: Catalogue; id: string }): ReactElement {
  const { about } = catalogue;
  useWindowEvent('keydown', keepKey);
  const { value, error, retry } = useLoaded(id, async () => {
    const { game, view } = await loadGameWithView(about.id);
    const level = await openLevel({ game, catalogue, id });
    await view.prepare?.(level.course);
    return { view, session: new Session(game, level, { isLocalOnly: true }) };
  });
  const waysOut = (
    <>
      <ButtonLink href={ROUTES.board(about.id, id)}>Leaderboard ↗</ButtonLink>
      <ButtonLink href={ROUTES.play(about.id, id)}>Play ranked ↗</ButtonLink>
    </>
  );
  return (
    <div className={styles.embed} onClickCapture={openInTab}>
      {value ? (
        <Cabinet {...value} opening="menu" onNext={undefined} waysOut={waysOut} />
      ) : (
        <NotLoaded {...{ about, error, retry }} />
      )}
    </div>
  );
}
