'use client';

import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { NameForm } from '@/components/cabinet/NameForm';
import { accentOf } from '@/components/ui/accent';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Tabs } from '@/components/ui/Tabs';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import type { Sound } from '@/lib/browser/audio/score';
import { playSound, wakeSpeaker } from '@/lib/browser/audio/speaker';
import { useFragment } from '@/lib/browser/hooks/use-fragment';
import { account, playAs } from '@/lib/browser/saves/account';
import * as profile from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import { useUnsentBests } from '@/lib/browser/saves/use-unsent-bests';
import type { Assist } from '@/lib/play/run-controller';
import { Choice, Share, Switch } from './fields';
import { Keys } from './Keys';
import { Saves } from './Saves';
import styles from './Settings.module.css';

const SAMPLE: Sound = [{ wave: 'square', hz: 660, toHz: 990, seconds: 0.09, volume: 0.14 }];
const MOTION_NAMES = { system: 'Automatic', reduced: 'Reduced', full: 'Full' };

function Section({
  title,
  wide,
  children,
}: {
  title: string;
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  const id = useId();
  return (
    <section className={styles.section} data-wide={wide} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function Volumes(): ReactElement {
  const { soundOn, musicVolume, effectsVolume } = profile;
  function setEffects(volume: number): void {
    effectsVolume.update(() => volume);
    wakeSpeaker();
    playSound(SAMPLE);
  }
  return (
    <Section title="Sound">
      <Switch
        label="Sound on"
        value={useSlot(soundOn)}
        onChange={(on) => soundOn.update(() => on)}
      />
      <Share
        label="Music"
        value={useSlot(musicVolume)}
        onChange={(volume) => musicVolume.update(() => volume)}
      />
      <Share label="Effects" value={useSlot(effectsVolume)} onChange={setEffects} />
    </Section>
  );
}

function AssistSettings(): ReactElement {
  const { speed, invincible } = useSlot(profile.assist);
  const change = (part: Partial<Assist>): void =>
    profile.assist.update((assist) => ({ ...assist, ...part }));
  return (
    <Section title="Assist">
      <Share
        label="Game speed"
        least={profile.SLOWEST_SPEED}
        value={speed}
        onChange={(next) => change({ speed: next })}
      />
      <Switch
        label="Invincible"
        value={invincible}
        onChange={(next) => change({ invincible: next })}
      />
      <p>
        Assisted runs earn medals and progress. They are marked, and stay off the hosted boards.
      </p>
    </Section>
  );
}

function Picture(): ReactElement {
  const { motion, highContrast, dropsScenery } = profile;
  return (
    <Section title="Picture">
      <Choice
        label="Motion"
        names={MOTION_NAMES}
        value={useSlot(motion)}
        onChange={(next) => motion.update(() => next)}
      />
      <Switch
        label="High contrast"
        value={useSlot(highContrast)}
        onChange={(on) => highContrast.update(() => on)}
      />
      <Switch
        label="Drop scenery when slow"
        value={useSlot(dropsScenery)}
        onChange={(on) => dropsScenery.update(() => on)}
      />
      <p>
        Reduced motion turns off shake and sliding menus. High contrast dims scenery and outlines
        what moves.
      </p>
    </Section>
  );
}

function Attempts(): ReactElement {
  const { sendsAttempts } = profile;
  return (
    <Section title="Community" wide>
      <Switch
        label="Send my attempts"
        value={useSlot(sendsAttempts)}
        onChange={(on) => sendsAttempts.update(() => on)}
      />
      <p>
        Your tries at a published level give it a clear rate, and show its author where players die.
        They carry no name.
      </p>
    </Section>
  );
}

function Name(): ReactElement {
  const player = useSlot(account);
  const guest = useSlot(profile.playerName);
  const name = guest ?? player?.name;
  const [changes, setChanges] = useState(0);
  function rename(next: string): void {
    playAs(next);
    setChanges(changes + 1);
  }
  return (
    <Section title="Name">
      <p role="status">
        {name === undefined ? (
          'You have not given a name yet.'
        ) : (
          <>
            Your runs are entered as {guest && 'the guest '}
            <b>
              <bdi>{name}</bdi>
            </b>
            .
          </>
        )}
      </p>
      {!player && <NameForm key={changes} onName={rename} autoFocus={changes > 0} />}
      <div className={styles.buttons}>
        {player && guest && (
          <Button onClick={() => playAs(player.name)}>
            <span>
              Play as <bdi>{player.name}</bdi>
            </span>
          </Button>
        )}
        <ButtonLink href={ROUTES.account}>
          {player ? 'Your account' : 'Claim a name or sign in'}
        </ButtonLink>
      </div>
    </Section>
  );
}

export function Settings({ catalogues }: { catalogues: readonly Catalogue[] }): ReactElement {
  useUnsentBests(catalogues);
  const isFromRun = ROUTES.settingsFromRun.endsWith(`#${useFragment()}`);
  const tabs = catalogues.map(({ about: game }) => ({
    name: game.title,
    content: (
      <div key={game.id} style={accentOf(game)}>
        <Keys game={game} />
      </div>
    ),
  }));
  return (
    <>
      <header className={styles.heading}>
        <h1 className={styles.title}>Settings</h1>
        {isFromRun && (
          <Button primary onClick={() => history.back()}>
            Back to your run
          </Button>
        )}
      </header>
      <div className={styles.sections}>
        <Volumes />
        <AssistSettings />
        <Picture />
        <Name />
        <Attempts />
        <Section title="Keys" wide>
          <Tabs label="Game" tabs={tabs} />
        </Section>
        <Section title="Saves" wide>
          <Saves />
        </Section>
      </div>
    </>
  );
}
