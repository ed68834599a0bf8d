'use client';

import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { Buttons } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { TitledModal } from '@/components/forms/Modal';
import { Button } from '@/components/ui/Button';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchPublished, setPick } from '@/lib/browser/network/community';
import { account } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';

const LABELS = {
  like: { off: '♡ Like', on: '♥ Liked' },
  favourite: { off: '☆ Favourite', on: '★ Favourite' },
};

interface Props {
  readonly id: string;
  readonly kind: keyof typeof LABELS;
  /** As the server had it when the page was made. */
  readonly wasOn: boolean;
  readonly onChange?: () => void;
}

export function PickButton({ id, kind, wasOn, onChange }: Props): ReactElement {
  const [isOn, setOn] = useState(wasOn);
  const isGuest = useSlot(account) === null;
  const request = useRequest(async () => {
    await setPick(id, kind, !isOn);
    setOn(!isOn);
    onChange?.();
  });
  const needsName = kind === 'like' && isGuest;
  return (
    <>
      <Button aria-pressed={isOn} onClick={needsName ? request.open : () => request.submit()}>
        {LABELS[kind][isOn ? 'on' : 'off']}
      </Button>
      {request.isOpen && (needsName || request.problem) && (
        <TitledModal title={needsName ? 'Likes need a name' : 'Not saved'} onClose={request.close}>
          {needsName ? (
            <p>
              Each player has one like for a level, so{' '}
              <Link href={ROUTES.account}>claim a name or sign in</Link> first.
            </p>
          ) : (
            <p role="alert">{request.problem}.</p>
          )}
          <Buttons>
            <Button onClick={request.close}>Close</Button>
          </Buttons>
        </TitledModal>
      )}
    </>
  );
}

/** For the end of a run. Nobody is asked to like their own level. */
export default function LikeButton({ id }: { id: string }): ReactElement | null {
  const level = useLoaded(id, () => fetchPublished(id)).value;
  return level && !level.mine ? <PickButton id={id} kind="like" wasOn={level.liked} /> : null;
}
