import { createContext, use, type ReactElement, type ReactNode } from 'react';
import { Buttons, Field, Form, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { Button } from '@/components/ui/Button';
import type { Action, ActionAnswer } from '@/lib/api/moderation';
import { postAction } from '@/lib/browser/network/moderation';
import styles from './Admin.module.css';
import { TitledModal } from '@/components/forms/Modal';

/** Told of each action that the server has carried out. */
export const ActedContext = createContext<(answer: ActionAnswer) => void>(() => undefined);

interface Props {
  readonly label: string;
  /** It is given what was typed in `field`. */
  readonly action: (typed: string) => Action;
  /** What the action will do. With this it asks first. */
  readonly question?: ReactNode;
  /** The label of a text field in the question. */
  readonly field?: string;
}

export function ActionButton({ label, action, question, field }: Props): ReactElement {
  const onActed = use(ActedContext);
  const request = useRequest(async (typed) => onActed(await postAction(action(typed))));
  const isAsking = request.isOpen && (question !== undefined || request.problem !== null);
  return (
    <>
      <button
        type="button"
        className={styles.action}
        onClick={() => (question ? request.open() : request.submit())}
      >
        {label}
      </button>
      {isAsking && (
        <TitledModal title={label} onClose={request.close}>
          <Form onSubmit={(read) => request.submit(read('typed'))}>
            {question && <p>{question}</p>}
            {field && <Field label={field} name="typed" />}
            <Problem lead="Nothing was changed." text={request.problem} />
            <Buttons>
              <Button primary type="submit">
                {label}
              </Button>
              <Button onClick={request.close}>Cancel</Button>
            </Buttons>
          </Form>
        </TitledModal>
      )}
    </>
  );
}
