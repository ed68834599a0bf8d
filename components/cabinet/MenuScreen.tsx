import { Suspense, type ReactElement } from 'react';
import { Picture } from '@/components/stage/Picture';
import { Button, ButtonLink } from '@/components/ui/Button';
import { MedalMarks } from '@/components/ui/Medal';
import { optional } from '@/components/ui/optional';
import { kindOf } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import { useDevice } from '@/lib/browser/input/device';
import { currentOwner } from '@/lib/browser/saves/account';
import { useSaves, useSlot } from '@/lib/browser/saves/slot';
import { formatTime } from '@/lib/engine/display';
import { SoundButton } from './buttons';
import { Choices, Panel, Prompt } from './Panel';
import styles from './Panel.module.css';
import { RaceChoice } from './rivals/RaceChoice';
import type { ScreenProps } from './screen-props';
import { ShareButton } from './ShareButton';

const AttemptNotice = optional(() => import('./AttemptNotice'));

export function MenuScreen(props: ScreenProps): ReactElement {
  const { session, view, state, send, onNewerRules, challenge, waysOut } = props;
  const device = useDevice();
  const { name, about } = session.listing;
  const { groups } = session.game.about;
  const opens = groups
    .slice(1)
    .find(({ from }) => from === Number.parseInt(session.listing.id, 10));
  const { typed } = state.context;
  const progress = useSlot(session.board.progress);
  const { cup } = session.options;
  const isGuest = useSaves(() => currentOwner().player === undefined, false);
  const missesCup = isGuest && cup !== undefined && kindOf(cup) !== 'daily';
  const action = progress ? 'Continue' : 'Start';
  const prompts = { keyboard: 'Press Enter', gamepad: 'Press A', touch: `Tap ${action}` };
  return (
    <Panel label="Title screen">
      <Picture art={view.title} label={session.game.about.title} className={styles.art} />
      {challenge && (
        <h2 data-as-written>
          <bdi>{challenge}</bdi>
        </h2>
      )}
      <h3>
        {name.slice(0, typed)}
        <span className={styles.untyped}>{name.slice(typed)}</span>
      </h3>
      <p>{progress ? `Your run is waiting at ${formatTime(progress.ticks)}.` : about}</p>
      {opens && (
        <p className={styles.chapter}>
          <b>{opens.name}.</b> {opens.about}
        </p>
      )}
      {missesCup && (
        <p className={styles.chapter}>
          You are playing as a guest, so this run will not count in the cup.
        </p>
      )}
      {onNewerRules && (
        <p className={styles.chapter}>This level was saved under older rules, and plays by them.</p>
      )}
      <Suspense>{session.options.onAttempt && <AttemptNotice />}</Suspense>
      {device === 'touch' && (
        <>
          <MedalMarks level={session.listing} />
          <RaceChoice {...props} />
        </>
      )}
      <Choices>
        <Button primary onClick={() => send({ type: progress ? 'continued' : 'started' })}>
          {action}
        </Button>
        {progress && <Button onClick={() => send({ type: 'restartAsked' })}>Start over</Button>}
        {onNewerRules && <Button onClick={onNewerRules}>Use today’s rules</Button>}
        <SoundButton />
        {session.board.isHosted && <ShareButton session={session}>Share</ShareButton>}
        {waysOut ?? <ButtonLink href={ROUTES.hall}>Exit to hall</ButtonLink>}
      </Choices>
      <Prompt lit={state.hasTag('promptLit')}>{prompts[device]}</Prompt>
    </Panel>
  );
}
