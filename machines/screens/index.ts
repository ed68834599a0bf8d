import type { AnyStateMachine } from 'xstate';
import { gridChart } from '@/machines/editor/grid';
import { whiteboardChart } from '@/machines/editor/whiteboard';
import { roomChart } from '@/machines/races/room';
import { visitChart } from '@/machines/races/visit';
import { cabinetChart } from './cabinet';
import { livePageChart } from './live-page';
import { outboxSenderChart } from './outbox-sender';
import { realWindowChart } from './real-window';
import { requestChart } from './request';
import { sceneryChart } from './scenery';
import { signInChart } from './sign-in';
import { signOutChart } from './sign-out';
import { submissionChart } from './submission';
import { viewerChart } from './viewer';

/** Every chart that runs on the real clock. Each game lists its entities' charts itself. */
export const SCREEN_CHARTS: readonly AnyStateMachine[] = [
  cabinetChart,
  submissionChart,
  outboxSenderChart,
  signInChart,
  signOutChart,
  requestChart,
  livePageChart,
  viewerChart,
  sceneryChart,
  roomChart,
  visitChart,
  realWindowChart,
  whiteboardChart,
  gridChart,
];
