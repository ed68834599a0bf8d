import { readdir } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { checkSettings, databaseName } from '@/lib/server/settings';
import { systemCause } from '@/lib/server/disk/text-file';
import { dataOption, wholeNumber } from '../options';
import { Failure, type Terminal } from '../terminal';

const DEFAULT_PORT = 3000;
const LOOPBACK = '127.0.0.1';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly levels?: string;
  readonly community: boolean;
  readonly embed: boolean;
  readonly publicUrl?: string;
  readonly siteName?: string;
  readonly claimedOnly?: true;
  /** True is one proxy. */
  readonly trustProxy?: number | true;
}

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function welcome(address: string, port: number): string[] {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const isLoopback = address.startsWith('127.') || address === '::1';
  const shared = isEverywhere ? networkAddresses() : [address];
  return [
    `Statecade is open at ${urlOf(isEverywhere ? LOOPBACK : address, port)}`,
    ...(isLoopback
      ? ['Only this computer can reach it. To admit other devices, add --host 0.0.0.0']
      : shared.map((each) => `Other devices can join at ${urlOf(each, port)}`)),
    `Scores are kept in ${databaseName()}. Ctrl+C stops the server.`,
  ];
}

/** The listeners stay, since under `npm start` one Ctrl+C arrives both directly and forwarded. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve());
  });
}

async function serve(terminal: Terminal, options: ServeOptions): Promise<void> {
  const { port, host, data, levels, community, embed } = options;
  const { publicUrl, siteName, claimedOnly, trustProxy } = options;
  if (data) process.env.STATECADE_DATA = data;
  if (levels) {
    await readdir(levels).catch((error: unknown) => {
      throw new Failure('unreadable', `${levels} cannot be read: ${systemCause(error)}`);
    });
    process.env.STATECADE_LEVELS = path.resolve(levels);
  }
  if (!community) process.env.STATECADE_COMMUNITY = 'off';
  if (!embed) process.env.STATECADE_EMBED = 'off';
  if (publicUrl) process.env.STATECADE_PUBLIC_URL = publicUrl;
  if (siteName) process.env.STATECADE_SITE_NAME = siteName;
  if (claimedOnly) process.env.STATECADE_CLAIMED_ONLY = 'on';
  if (trustProxy !== undefined) process.env.STATECADE_TRUST_PROXY = String(Number(trustProxy));
  checkSettings();

  // Loaded late, so that the other commands start without the framework and the database.
  const { openSite } = await import('../site');
  const site = await openSite(host, port, (warning) => terminal.note(`statecade: ${warning}`));
  const stopped = stopSignal();
  terminal.answer(site.address, welcome(site.address.address, site.address.port));
  await stopped;
  await site.close();
}

export function serveCommand(terminal: Terminal): Command {
  // Hosting panels pass an unset variable as an empty one.
  for (const name of ['PORT', 'STATECADE_HOST']) {
    if (process.env[name]?.trim() === '') Reflect.deleteProperty(process.env, name);
  }
  return new Command('serve')
    .description('serve the arcade; the default command')
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one')
        .env('PORT')
        .default(DEFAULT_PORT)
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      new Option('--host <address>', 'where to listen; 0.0.0.0 admits other devices')
        .env('STATECADE_HOST')
        .default(LOOPBACK),
    )
    .addOption(dataOption())
    .addOption(
      new Option('--levels <dir>', 'a folder of level files to offer too').env('STATECADE_LEVELS'),
    )
    .option('--no-community', 'take no new published levels')
    .option('--no-embed', 'let no other site frame a level')
    .option('--public-url <url>', 'the address to put in shared links and their previews')
    .option('--site-name <name>', 'what the arcade calls itself')
    .option('--claimed-only', 'rank only players who have claimed a name')
    .option(
      '--trust-proxy [n]',
      'believe the forwarded headers of 1 proxy, or n',
      wholeNumber(0, 9),
    )
    .action((options: ServeOptions, command: Command) => {
      const [stray] = command.args;
      if (stray !== undefined) command.error(`unknown command '${stray}'`);
      if (!options.host.trim()) command.error("option '--host <address>' cannot be empty");
      return serve(terminal, options);
    });
}
