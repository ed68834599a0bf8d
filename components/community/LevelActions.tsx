'use client';

import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { PickButton } from '@/components/cabinet/PickButtons';
import { ActedContext, ActionButton } from '@/components/moderation/ActionButton';
import { ReportButton } from '@/components/moderation/ReportButton';
import { Button, ButtonLink } from '@/components/ui/Button';
import type { LevelPageView, PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { relistLevel, withdrawLevel } from '@/lib/browser/network/community';
import styles from './LevelPage.module.css';

/** What anyone can do with a level. */
export function LevelActions({ level, picks, canFeature }: LevelPageView): ReactElement {
  const { refresh } = useRouter();
  const { game, id, mine, featured } = level;
  return (
    <>
      <div className={styles.buttons}>
        <ButtonLink primary href={ROUTES.play(game, id)}>
          Play
        </ButtonLink>
        {!mine && <PickButton id={id} kind="like" wasOn={picks.liked} onChange={refresh} />}
        <PickButton id={id} kind="favourite" wasOn={picks.favourite} />
      </div>
      <div className={styles.links}>
        <a href={ROUTES.demo(game, id)}>Watch the author’s run</a>
        <a href={ROUTES.remix(game, id)}>Remix</a>
        {!mine && <ReportButton subjects={[{ kind: 'level', id }]} />}
        {canFeature && (
          <ActedContext value={refresh}>
            <ActionButton
              label={featured ? 'Stop featuring' : 'Feature'}
              action={() => ({ action: 'feature', id, lift: featured })}
            />
          </ActedContext>
        )}
      </div>
    </>
  );
}

function standingOf({ withdrawn, unlisted, copyOf }: PublishedLevel): string {
  if (withdrawn) return 'Nobody can play it until you put it back.';
  if (copyOf !== null)
    return 'It joins the lists once it plays differently from every other level.';
  return unlisted ? 'Only people with its link can find it.' : 'Anyone can find it in Community.';
}

/** What only its author can do. */
export function AuthorActions({ level }: LevelPageView): ReactElement {
  const { refresh } = useRouter();
  const { game, id, name, unlisted, withdrawn: isWithdrawn } = level;
  const relist = useRequest(() =>
    relistLevel(id, isWithdrawn ? unlisted : !unlisted).then(refresh),
  );
  const withdraw = useRequest(() => withdrawLevel(id).then(refresh));
  const askToWithdraw = (): void => {
    if (confirm(`Withdraw "${name}"? Its replays will still play.`)) withdraw.submit();
  };
  return (
    <section className={styles.own} aria-label="Your level">
      <p>
        <b>This level is yours.</b> {standingOf(level)}
      </p>
      <div className={styles.buttons}>
        {isWithdrawn ? (
          <Button onClick={() => relist.submit()}>Put it back</Button>
        ) : (
          <>
            <ButtonLink href={ROUTES.revise(game, id)}>Edit and see deaths</ButtonLink>
            {level.copyOf === null && (
              <Button onClick={() => relist.submit()}>{unlisted ? 'List it' : 'Unlist'}</Button>
            )}
            <Button onClick={askToWithdraw}>Withdraw</Button>
          </>
        )}
      </div>
      <Problem lead="Nothing was changed." text={relist.problem ?? withdraw.problem} />
    </section>
  );
}
