import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('jump', 'attack');
export const { jump: JUMP, attack: ATTACK } = BUTTONS.bits;
