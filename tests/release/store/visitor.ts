import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { installClock } from '@/tests/e2e/support/clock';

/** A new browser profile, and a way to call the API with its cookies. */
export async function newVisitor({ browser, site }) {
  const context = await browser.newContext({ baseURL: site.url, serviceWorkers: 'block' });
  context.setDefaultTimeout(120_000);
  // tsx names each function with this helper, which a page lacks.
  await context.addInitScript('globalThis.__name = (named) => named');
  await installClock(context);
  async function call(route, data?, method = data ? 'POST' : 'GET') {
    const response = await context.request.fetch(route, { method, data });
    if (!response.ok()) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }
  /** Each route's answer, without the server's time. */
  async function answersTo(routes) {
    const answers = await Promise.all(routes.map((route) => call(route)));
    return Object.fromEntries(
      routes.map((route, at) => [route, { ...answers[at], now: undefined }]),
    );
  }
  async function stored() {
    const { cookies, origins } = await context.storageState({ indexedDB: true });
    const storage = { ...origins[0], origin: undefined };
    return { cookies: cookies.map(({ name, value }) => ({ name, value })), storage };
  }
  return { context, page: await context.newPage(), call, answersTo, stored };
}

/** A run that carries its own level. */
export async function runOn(id, files, inputs) {
  const game = await loadGame(id);
  const course = readCourse(game, files);
  return { ...makeReplay(game, 'custom', course, rankedSeed(course), []), inputs, files };
}
