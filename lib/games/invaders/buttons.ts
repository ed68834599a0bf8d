import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('fire');
export const { fire: FIRE } = BUTTONS.bits;
