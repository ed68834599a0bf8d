import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect } from 'vitest';
import { freePort } from './serve';

export const NGINX = process.env.TEST_NGINX;

/** Runs nginx with the very example in the hosting guide, taking turns between some servers. */
export async function startNginx(folder: string, urls: string[]) {
  const [, example] = /```nginx\n(.*?)```/s.exec(await readFile('docs/hosting.md', 'utf8'));
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = path.join(folder, 'nginx.conf');
  await writeFile(
    config,
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      upstream arcade { ${urls.map((url) => `server ${new URL(url).host};`).join(' ')} }
      server { listen 127.0.0.1:${port}; ${example.replaceAll('127.0.0.1:3000', 'arcade')} }
    }`,
  );
  const child = spawn(NGINX, ['-p', folder, '-c', config, '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  const status = () => fetch(`${url}/api/health`).then((answer) => answer.status, String);
  await expect.poll(status, { timeout: 30_000 }).toBe(200);
  return { url, stop: () => (child.kill(), exited) };
}
