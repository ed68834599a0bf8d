import type { ReactElement } from 'react';
import type { Rival } from '@/lib/browser/session/rivals';
import type { Finish } from '@/lib/browser/session/session';
import { formatGap, ordinal } from '@/lib/engine/display';
import type { Measure } from '@/lib/engine/game';
import { compareRuns } from '@/lib/engine/ranking';
import styles from '../Panel.module.css';

interface Props {
  readonly finish: Finish;
  readonly measure: Measure;
}

function Duel({ finish: { result }, measure, rival }: Props & { rival: Rival }): ReactElement {
  const name = <bdi>{rival.name}</bdi>;
  const order = compareRuns(measure, result, rival);
  const gap = formatGap(measure, result, rival);
  if (order === 0) return <b>A dead heat with {name}.</b>;
  return order < 0 ? (
    <b className={styles.better}>
      You beat {name} by {gap}!
    </b>
  ) : (
    <b>
      You lost to {name} by {gap}.
    </b>
  );
}

/** By how much a race was won or lost. Of several rivals it names the next one to beat. */
export default function RaceResult(props: Props): ReactElement | null {
  const { finish, measure } = props;
  const rivals = finish.rivals.toSorted((a, b) => compareRuns(measure, a, b));
  const ahead = rivals.filter((rival) => compareRuns(measure, rival, finish.result) < 0);
  const rival = ahead.at(-1) ?? rivals[0];
  if (!rival) return null;
  if (finish.unranked === 'lost') {
    return (
      <p>
        You did not finish, so <bdi>{rivals[0]?.name}</bdi> wins.
      </p>
    );
  }
  return (
    <p>
      {rivals.length > 1 && `${ordinal(ahead.length + 1)} of ${rivals.length + 1}. `}
      <Duel {...props} rival={rival} />
    </p>
  );
}
