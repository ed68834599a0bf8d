import { Argument, InvalidArgumentError, Option } from 'commander';
import { GAME_IDS } from '@/lib/games';

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= low && number <= high) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

export function positiveNumber(text: string): number {
  const number = Number(text);
  if (Number.isFinite(number) && number > 0) return number;
  throw new InvalidArgumentError('It must be a number above 0.');
}

export const levelArgument = (): Argument =>
  new Argument('<level>', 'a level file, or a shipped level as <game>/<level>');

export const gameOption = (): Option =>
  new Option('--game <id>', 'the game, instead of telling it by content').choices(GAME_IDS);

export const indexOption = (): Option =>
  new Option('--index <n>', 'which level of a file of several, from 1').argParser(
    wholeNumber(1, 1_000_000),
  );

export const rulesOption = (): Option =>
  new Option('--rules <n>', 'an older rules version, instead of the newest').argParser(
    wholeNumber(1, 1_000_000),
  );

export const jsonOption = (): Option =>
  new Option('--json', 'print one JSON value and nothing else on standard output');

export const dataOption = (): Option =>
  new Option('--data <dir>', 'where scores are kept, without DATABASE_URL').env('STATECADE_DATA');
