/** Fetches shipped level files. They never change within a release, so a page asks for each once. */

import type { Listing } from '@/lib/api/catalogue';
import type { Files } from '@/lib/engine/course';
import { requestJson, requestText } from '../network/request';
import { bundleUrl, levelUrl } from '../offline/release';

/** A browser asks one host for six files at a time, so more would cost further round trips. */
const MOST_SINGLE_FILES = 6;

/** A failure is forgotten, so that the next call tries again. */
function remembered<Answer>(ask: (url: string) => Promise<Answer>): typeof ask {
  const answers = new Map<string, Promise<Answer>>();
  return (url) => {
    const answer = answers.get(url) ?? ask(url);
    answers.set(url, answer);
    answer.catch(() => answers.delete(url));
    return answer;
  };
}

const textAt = remembered(requestText);
const bundleAt = remembered(requestJson<Files>);

export const fetchLevelFile = (game: string, name: string): Promise<string> =>
  textAt(levelUrl(game, name));

export async function fetchLevelFiles(game: string, { files }: Listing): Promise<Files> {
  const bundle = files.length > MOST_SINGLE_FILES ? await bundleAt(bundleUrl(game, 'levels')) : {};
  const texts = files.map(
    async (name) => [name, bundle[name] ?? (await fetchLevelFile(game, name))] as const,
  );
  return Object.fromEntries(await Promise.all(texts));
}
