/** Firefox and WebKit, each behind the few calls that the release tests need. */

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { freePort } from '@/tests/support/serve';

/** Finds a program, and as root installs Debian's package of it if need be. */
function findProgram(program, debianPackage) {
  const found = () =>
    spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();
  if (found()) return found();
  if (process.getuid() !== 0) throw new Error(`Install ${debianPackage}, which has ${program}`);
  execFileSync('apt-get', ['update', '-qq']);
  execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', debianPackage]);
  return found();
}

async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX || findProgram('firefox-esr firefox', 'firefox-esr'),
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'toolkit.telemetry.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { Enter: '\uE006', Escape: '\uE00C', ArrowRight: '\uE014' };

/** WebKitGTK has no headless mode, so it draws on a virtual display. */
async function openWebKit() {
  const screen = ['-displayfd', '1', '-screen', '0', '1280x800x24'];
  const display = spawn(findProgram('Xvfb', 'xvfb'), screen, {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const driver = spawn(findProgram('WebKitWebDriver', 'webkit2gtk-driver'), [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${String(number).trim()}` },
    stdio: 'ignore',
  });
  async function call(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => call('GET', '/status'), 10_000);
  const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  const key = (type) => (name) =>
    call('POST', `${session}/actions`, {
      actions: [{ type: 'key', id: 'keys', actions: [{ type, value: WEBDRIVER_KEYS[name] }] }],
    });
  return {
    goto: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    keyDown: key('keyDown'),
    keyUp: key('keyUp'),
    screenshot: () => call('GET', `${session}/screenshot`),
    async close() {
      await call('DELETE', session);
      driver.kill();
      display.kill();
    },
  };
}

export const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };
