import type { Message } from '@/lib/editor/editor';

/** What the editor says when a change has dropped some tiles. `how` ends its title, as in "cut off". */
export function lostTiles(count: number, how: string, advice: string): Message {
  const tiles = count === 1 ? '1 tile was' : `${count.toLocaleString('en')} tiles were`;
  return { tone: 'warning', title: `${tiles} ${how}`, details: [advice] };
}
