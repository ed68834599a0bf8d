import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('attack', 'item');
export const { attack: ATTACK, item: ITEM } = BUTTONS.bits;
