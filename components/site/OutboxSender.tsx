'use client';

import { useActorRef } from '@xstate/react';
import { useEffect } from 'react';
import { fromPromise } from 'xstate';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { RequestError } from '@/lib/browser/network/request';
import { account } from '@/lib/browser/saves/account';
import { flushOutbox, outbox, sendable } from '@/lib/browser/saves/outbox';
import { playerName } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import { outboxSenderChart } from '@/machines/screens/outbox-sender';

const chart = outboxSenderChart.provide({
  guards: { hasSubmissions: () => sendable().length > 0 },
  actors: {
    flush: fromPromise(() =>
      flushOutbox().then(
        () => null,
        (error: unknown) =>
          error instanceof RequestError ? (error.answer?.retrySeconds ?? 0) * 1000 : 0,
      ),
    ),
  },
});

/** Sends the runs that are waiting for the server, from whichever page is open. */
export function OutboxSender(): null {
  const sender = useActorRef(chart);
  const waiting = useSlot(outbox);
  const name = useSlot(playerName);
  const player = useSlot(account)?.id;
  useEffect(() => {
    if (sendable().length > 0) sender.send({ type: 'posted' });
  }, [sender, waiting, name, player]);
  useWindowEvent('online', () => sender.send({ type: 'cameOnline' }));
  return null;
}
