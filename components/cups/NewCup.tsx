'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import forms from '@/components/forms/forms.module.css';
import { Buttons, Field, Form, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { Button } from '@/components/ui/Button';
import { CUP_LIMITS, type NewCup as NewCupBody } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { asPlayer } from '@/lib/browser/account/actions';
import { postCup } from '@/lib/browser/network/cups';
import styles from './NewCup.module.css';
import { addressOf, LevelList } from './LevelList';
import { FRESH_OPTIONS, type GameLevels, type PickedLevel } from './LevelPicker';
import { NeedsName } from './NeedsName';
import { toField } from './times';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

interface Props {
  readonly games: readonly [GameLevels, ...GameLevels[]];
}

function CupForm({ games }: Props): ReactElement {
  const router = useRouter();
  const [levels, setLevels] = useState<readonly PickedLevel[]>(
    games.map(({ about }) => ({ about, ...FRESH_OPTIONS[0] })),
  );
  const [inAWeek] = useState(() => toField(Date.now() + WEEK_MS));
  const making = useRequest(async (body) => {
    const { id } = await asPlayer(() => postCup(JSON.parse(body) as NewCupBody));
    router.push(ROUTES.cup(id));
  });
  function submit(field: (name: string) => string): void {
    const timeIn = (name: string): string => new Date(field(name)).toISOString();
    const cup: NewCupBody = {
      name: field('name'),
      levels: levels.map(addressOf),
      opensAt: field('opens') ? timeIn('opens') : undefined,
      closesAt: timeIn('closes'),
      private: !field('public'),
    };
    if (!making.isDone) making.submit(JSON.stringify(cup));
  }

  return (
    <div className={forms.card}>
      <Form onSubmit={submit}>
        <Field
          label="Name of the cup"
          name="name"
          maxLength={CUP_LIMITS.nameLength}
          autoCapitalize="sentences"
        />
        <h2>Levels</h2>
        <LevelList
          {...{ games, levels }}
          most={CUP_LIMITS.levels}
          offersFresh
          onChange={setLevels}
        />
        <h2>When</h2>
        <div className={styles.dates}>
          <Field
            label="Opens (at once, if empty)"
            name="opens"
            type="datetime-local"
            required={false}
            max="9999-12-31T23:59"
          />
          <Field
            label="Closes"
            name="closes"
            type="datetime-local"
            defaultValue={inAWeek}
            max="9999-12-31T23:59"
          />
        </div>
        <label className={forms.choice}>
          <input type="checkbox" name="public" />
          <span>
            List it for everyone
            <small>Otherwise only people with its link or code can see it.</small>
          </span>
        </label>
        <Problem lead="The cup was not made." text={making.problem} />
        <Buttons>
          <Button primary type="submit">
            {making.isWorking || making.isDone ? 'Starting…' : 'Start the cup'}
          </Button>
        </Buttons>
      </Form>
    </div>
  );
}

export function NewCup(props: Props): ReactElement {
  return (
    <div className={forms.page}>
      <header className={forms.heading}>
        <h1>Start a cup</h1>
      </header>
      <NeedsName lead="A cup needs an organiser, so claim a name first.">
        <CupForm {...props} />
      </NeedsName>
    </div>
  );
}
