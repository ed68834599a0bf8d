import { defineButtons } from '@/lib/engine/input';

export const BUTTONS = defineButtons('attack', 'item', 'swap', 'menu');
export const { attack: ATTACK, item: ITEM, swap: SWAP, menu: MENU } = BUTTONS.bits;
