import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('jump', 'attack', 'dash');
export const { jump: JUMP, attack: ATTACK, dash: DASH } = BUTTONS.bits;
