import { statecade } from '@/lib/cli/program';

export interface Invocation {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export async function invoke(...args: string[]): Promise<Invocation> {
  const printed = { stdout: '', stderr: '' };
  const status = await statecade(args, {
    stdout: { write: (text) => (printed.stdout += text) },
    stderr: { write: (text) => (printed.stderr += text) },
  });
  return { status, ...printed };
}

/** Runs with `--json`. Parsing fails unless standard output is exactly one JSON value. */
export async function invokeJson<Answer = unknown>(
  ...args: string[]
): Promise<{ status: number; answer: Answer }> {
  const { status, stdout } = await invoke(...args, '--json');
  return { status, answer: JSON.parse(stdout) as Answer };
}
