'use client';

import { useActorRef } from '@xstate/react';
import { useEffect } from 'react';
import { fromPromise } from 'xstate';
import { RequestError } from '@/lib/browser/request';
import { flushOutbox, outbox } from '@/lib/browser/saves/outbox';
import { useSlot } from '@/lib/browser/saves/slot';
import { useWindowEvent } from '@/lib/browser/use-window-event';
import { courierChart } from '@/machines/screens/courier';

const chart = courierChart.provide({
  guards: { hasLetters: () => outbox.read().length > 0 },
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
export function Courier(): null {
  const courier = useActorRef(chart);
  const letters = useSlot(outbox);
  useEffect(() => {
    if (letters.length > 0) courier.send({ type: 'posted' });
  }, [courier, letters]);
  useWindowEvent('online', () => courier.send({ type: 'cameOnline' }));
  return null;
}
