import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('dig-left', 'dig-right');
export const { 'dig-left': DIG_LEFT, 'dig-right': DIG_RIGHT } = BUTTONS.bits;
