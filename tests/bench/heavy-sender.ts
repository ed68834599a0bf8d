/** A process that publishes one file's body in a loop, so that sending it delays no measurement. */

import { readFileSync } from 'node:fs';
import { request } from 'node:http';

const [url, file, seconds, senders] = process.argv.slice(2);
const body = readFileSync(file);
const end = performance.now() + 1000 * Number(seconds);
const answers = [];

const post = () =>
  new Promise((resolve) => {
    request(url, { method: 'POST' }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    )
      .on('error', () => resolve('closed'))
      .end(body);
  });

async function send() {
  while (performance.now() < end) answers.push(await post());
}

await Promise.all(Array.from({ length: Number(senders) }, send));
console.log(`${answers.length} sent, answered ${[...new Set(answers)].sort().join(', ')}`);
process.exit();
