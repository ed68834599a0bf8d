'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Field, Form, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import board from '@/components/boards/Board.module.css';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { CupLists, CupSummary } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { findCup } from '@/lib/browser/network/cups';
import { counted } from '@/lib/engine/display';
import shared from './Cups.module.css';
import styles from './CupList.module.css';
import { CupTime } from './times';

function CodeForm(): ReactElement {
  const router = useRouter();
  const finding = useRequest(async (typed) => {
    const code = typed.replace(/[^a-z0-9]/gi, '') || '-';
    router.push(ROUTES.invitation((await findCup(code)).id, code));
  });
  return (
    <section className={`${board.panel} ${styles.codeForm}`}>
      <Form onSubmit={(field) => finding.submit(field('code'))}>
        <Field label="Have a join code?" name="code" autoCapitalize="characters" maxLength={20} />
        <Button primary type="submit">
          Join
        </Button>
        <Problem text={finding.problem} />
      </Form>
    </section>
  );
}

function List({
  title,
  cups,
}: {
  title: string;
  cups: readonly CupSummary[];
}): ReactElement | null {
  if (cups.length === 0) return null;
  return (
    <section className={board.panel}>
      <h2>{title}</h2>
      <ul className={styles.list}>
        {cups.map((cup) => (
          <li key={cup.id} data-state={cup.state}>
            <Link href={ROUTES.cup(cup.id)} prefetch={false}>
              <bdi>{cup.name}</bdi>
            </Link>
            <small>
              <CupTime {...cup} /> · {counted(cup.members, 'member')}
              {cup.organiser && (
                <>
                  {' '}
                  · by <bdi>{cup.organiser}</bdi>
                </>
              )}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CupList({ own, public: open }: CupLists): ReactElement {
  return (
    <div className={shared.narrow}>
      <header className={board.heading}>
        <div>
          <h1>Cups</h1>
          <p>A tournament for your friends or your class.</p>
        </div>
        <ButtonLink primary href={ROUTES.newCup}>
          Start a cup
        </ButtonLink>
      </header>
      <CodeForm />
      <List title="Your cups" cups={own} />
      <List title="Open to everyone" cups={open} />
      {own.length + open.length === 0 && (
        <Notice title="No cups yet">
          Pick some levels and a closing time, and share the link.
        </Notice>
      )}
    </div>
  );
}
