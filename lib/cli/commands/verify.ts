import { Command } from 'commander';
import { Refusal } from '@/lib/engine/refusal';
import { checkReplaySize, readReplayFile, runReplay } from '@/lib/engine/replay';
import type { Result } from '@/lib/engine/run';
import { loadGame } from '@/lib/games';
import { readTextFile } from '@/lib/server/disk/text-file';
import { shippedSource } from '@/lib/server/levels/shipped';
import { jsonOption } from '../options';
import { EXIT, type Terminal } from '../terminal';
import { describeResult } from '../wording';
import { readPlayed } from '@/lib/engine/readings';

type Verdict = { readonly path: string } & (
  | { readonly result: Result; readonly error: null }
  | { readonly result: Result | null; readonly error: string }
);

async function rerun(path: string): Promise<Result> {
  const replay = readReplayFile(await readTextFile(path, checkReplaySize));
  const game = await loadGame(replay.game);
  const text = replay.files
    ? { files: replay.files, index: replay.index }
    : await shippedSource.text({ game, id: replay.level }, replay.levelHash);
  return runReplay(game, readPlayed(game, text, replay.levelHash).course, replay);
}

async function verify(path: string): Promise<Verdict> {
  try {
    const result = await rerun(path);
    if (result.outcome !== 'playing') return { path, result, error: null };
    return { path, result, error: `The run is unfinished: its inputs end at tick ${result.ticks}` };
  } catch (error) {
    if (error instanceof Refusal) return { path, result: null, error: error.message };
    throw error;
  }
}

function toJson({ path, result, error }: Verdict): object {
  const { outcome = null, ticks = null, score = null } = result ?? {};
  return { path, ok: error === null, outcome, ticks, score, error };
}

function describe({ path, result, error }: Verdict): string {
  return error === null ? `${path}: ok, ${describeResult(result)}` : `${path}: error: ${error}`;
}

export function verifyCommand(terminal: Terminal): Command {
  return new Command('verify')
    .description('re-run replay files and report how each ends')
    .argument('<replay...>', 'replay files')
    .addOption(jsonOption())
    .action(async (paths: string[]) => {
      const verdicts: Verdict[] = [];
      for (const path of paths) verdicts.push(await verify(path));
      terminal.answer(verdicts.map(toJson), verdicts.map(describe));
      if (verdicts.some(({ error }) => error !== null)) terminal.status = EXIT.invalid;
    });
}
