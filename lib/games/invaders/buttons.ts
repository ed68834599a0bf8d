import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('fire', 'weapon');
export const { fire: FIRE, weapon: WEAPON } = BUTTONS.bits;
