import { useState, type ReactElement } from 'react';
import { Cabinet } from '@/components/cabinet/Cabinet';
import { Button } from '@/components/ui/Button';
import { listingOf } from '@/lib/api/catalogue';
import { Session } from '@/lib/browser/session/session';
import { formatInputs } from '@/lib/engine/input';
import { underRules } from '@/lib/engine/versions';
import type { LoadedReplay } from './load-replay';

function sessionFrom({ playback, course: newest, replay }: LoadedReplay): Session {
  const { game, store, played, tick } = playback;
  const { files = {}, index, level, rules } = replay;
  const course = underRules(game, newest, rules);
  const assist = { speed: 1, invincible: Boolean(replay.assist?.invincible) };
  const practice = {
    progress: { inputs: formatInputs(played, game.buttons), ticks: tick, assist },
    reached: game.copy(store.getState().world),
  };
  const listing = listingOf(game, level, course, files);
  return new Session(game, { course, listing, text: { files, index } }, { practice });
}

/** Plays on from the moment at which a replay stands. Each restart comes back to it. */
export default function Practice(props: LoadedReplay & { onBack: () => void }): ReactElement {
  const [session] = useState(() => sessionFrom(props));
  return (
    <Cabinet
      session={session}
      view={props.view}
      opening="countdown"
      onNext={undefined}
      waysOut={<Button onClick={props.onBack}>Back to the replay</Button>}
    />
  );
}
