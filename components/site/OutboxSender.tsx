'use client';

import { useActorRef } from '@xstate/react';
import { useEffect } from 'react';
import { fromPromise } from 'xstate';
import { RequestError } from '@/lib/browser/network/request';
import { flushOutbox, outbox } from '@/lib/browser/saves/outbox';
import { useSlot } from '@/lib/browser/saves/slot';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { outboxSenderChart } from '@/machines/screens/outbox-sender';

const chart = outboxSenderChart.provide({
  guards: { hasSubmissions: () => outbox.read().length > 0 },
  actors: {
    flush: fromPromise(() =>
      flushOutbox().then(
        () => null,
        (error: unknown) => (error instanceof RequestError ? error.retrySeconds * 1000 : 0),
      ),
    ),
  },
});

/** Sends the runs that are waiting for the server, from whichever page is open. */
export function OutboxSender(): null {
  const sender = useActorRef(chart);
  const submissions = useSlot(outbox);
  useEffect(() => {
    if (submissions.length > 0) sender.send({ type: 'posted' });
  }, [sender, submissions]);
  useWindowEvent('online', () => sender.send({ type: 'cameOnline' }));
  return null;
}
