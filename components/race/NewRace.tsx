'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import forms from '@/components/forms/forms.module.css';
import { Buttons, Card, Field, Form, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { addressOf, LevelList, type PickedLevel } from '@/components/cups/LevelList';
import type { GameLevels } from '@/components/cups/LevelPicker';
import { Button } from '@/components/ui/Button';
import { isRaceable, RACE_LIMITS } from '@/lib/api/races';
import { ROUTES } from '@/lib/api/routes';
import { postJson } from '@/lib/browser/network/request';

interface Props {
  readonly games: readonly [GameLevels, ...GameLevels[]];
  readonly first: readonly PickedLevel[];
}

/** Opens a room, or leads to one by its code. */
export function NewRace({ games, first }: Props): ReactElement {
  const router = useRouter();
  const [levels, setLevels] = useState(first);
  const opening = useRequest(async () => {
    if (levels.length === 0) throw new Error('Add a level first');
    const body = { levels: levels.map(addressOf) };
    router.push(ROUTES.room((await postJson<{ code: string }>('/api/races', body)).code));
  });
  const join = (typed: string): void =>
    router.push(ROUTES.room(typed.replace(/.*\/|[^a-z0-9]/gi, '').toUpperCase() || '-'));
  return (
    <div className={forms.page}>
      <header className={forms.heading}>
        <h1>Live race</h1>
        <p>Up to {RACE_LIMITS.racers} people play the same levels at once, with just a name.</p>
      </header>
      <div className={`${forms.card} ${forms.inline}`}>
        <Form onSubmit={(field) => join(field('code'))}>
          <Field label="Have a room code?" name="code" autoCapitalize="characters" />
          <Button type="submit">Join</Button>
        </Form>
      </div>
      <Card title="Or open a room">
        <LevelList
          {...{ games, levels }}
          most={RACE_LIMITS.levels}
          accepts={isRaceable}
          onChange={setLevels}
        />
        <Problem lead="The room was not opened." text={opening.problem} />
        <Buttons>
          <Button primary onClick={() => opening.isDone || opening.submit()}>
            {opening.isWorking || opening.isDone ? 'Opening…' : 'Open the room'}
          </Button>
        </Buttons>
      </Card>
    </div>
  );
}
