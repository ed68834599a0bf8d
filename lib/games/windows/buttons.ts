import { defineButtons, DRAG } from '@/lib/engine/input';

export const BUTTONS = defineButtons('jump', 'resize', DRAG);
export const { jump: JUMP, resize: RESIZE } = BUTTONS.bits;
