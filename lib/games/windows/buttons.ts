import { defineButtons, DRAG } from '@/lib/engine/input';

export const BUTTONS = defineButtons('jump', DRAG);
export const { jump: JUMP } = BUTTONS.bits;
