import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ReplayPage } from '@/components/replay/ReplayPage';

export const metadata: Metadata = { title: 'Watch a replay' };

export default function Replays(): ReactElement {
  return <ReplayPage />;
}
