/** What a cup's organiser can do. */

import type { ReactElement, ReactNode } from 'react';
import { Buttons, Field, Form, Name, Problem, TextButton } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { TitledModal } from '@/components/forms/Modal';
import { Button } from '@/components/ui/Button';
import type { Cup, Standing } from '@/lib/api/cups';
import {
  cancelCup,
  extendCup,
  removeMember,
  removeRun,
  replaceJoinCode,
} from '@/lib/browser/network/cups';
import forms from '@/components/forms/forms.module.css';
import { toField } from './times';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface Managed {
  readonly cup: Cup;
  readonly onChanged: () => void;
}

interface AskProps extends Managed {
  readonly label: string;
  readonly title?: string;
  readonly confirm: string;
  /** It is given the value of the field called `answer`. */
  readonly work: (answer: string) => Promise<unknown>;
  readonly children: ReactNode;
}

function Ask({ label, title = label, confirm, work, children, onChanged }: AskProps): ReactElement {
  const request = useRequest((answer) => work(answer).then(onChanged));
  return (
    <>
      <TextButton onClick={request.open} aria-label={title}>
        {label}
      </TextButton>
      {request.isOpen && (
        <TitledModal title={title} onClose={request.close}>
          <Form onSubmit={(field) => request.submit(field('answer'))}>
            {children}
            <Problem lead="Nothing was changed." text={request.problem} />
            <Buttons>
              <Button primary type="submit">
                {confirm}
              </Button>
              <Button onClick={request.close}>Back</Button>
            </Buttons>
          </Form>
        </TitledModal>
      )}
    </>
  );
}

export function Extend(props: Managed): ReactElement {
  const { id, closesAt } = props.cup;
  return (
    <Ask
      {...props}
      label="Extend"
      confirm="Extend"
      work={async (time) => extendCup(id, new Date(time).toISOString())}
    >
      <Field
        label="New closing time"
        name="answer"
        type="datetime-local"
        defaultValue={toField(Date.parse(closesAt) + DAY_MS)}
      />
    </Ask>
  );
}

export function NewCode(props: Managed): ReactElement {
  return (
    <Ask
      {...props}
      label="New code"
      confirm="Replace it"
      work={() => replaceJoinCode(props.cup.id)}
    >
      <p>The old code, link and QR code stop working. Those who have joined stay in the cup.</p>
    </Ask>
  );
}

export function Cancel(props: Managed): ReactElement {
  return (
    <Ask {...props} label="Cancel the cup" confirm="Cancel it" work={() => cancelCup(props.cup.id)}>
      <p>
        It ends now, with no winner. This cannot be undone. Its runs stay on each level’s own board.
      </p>
    </Ask>
  );
}

/** Removes one of a member's runs, or the member. */
export function Remove({
  id: member,
  name,
  places,
  ...props
}: Managed & Pick<Standing, 'id' | 'name' | 'places'>): ReactElement {
  const { id, levels } = props.cup;
  const choice = (value: string, text: ReactNode): ReactElement => (
    <label key={value} className={forms.choice}>
      <input
        type="radio"
        name="answer"
        required
        value={value}
        defaultChecked={places.length === 0}
      />
      <span>{text}</span>
    </label>
  );
  return (
    <Ask
      {...props}
      label="Remove"
      title={`Remove ${name}`}
      confirm="Remove"
      work={(run) => (run ? removeRun(id, run) : removeMember(id, member ?? name))}
    >
      {places.map(
        (each, place) =>
          each &&
          choice(
            each.run,
            <>
              Only their best run on <bdi>{levels[place]?.name}</bdi>
            </>,
          ),
      )}
      {choice(
        '',
        <>
          <Name>{name}</Name> and all their runs. That name cannot join again.
        </>,
      )}
      <small>
        This cannot be undone.
        {props.cup.private && ' To keep someone out under any name, also choose New code.'}
      </small>
    </Ask>
  );
}
