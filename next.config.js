/** Next does not hydrate without inline scripts, and a nonce would make every page dynamic. */
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
];

/** @type {(ancestors: string) => { key: string, value: string }} */
const policyHeader = (ancestors) => ({
  key: 'Content-Security-Policy',
  value: [...POLICY, `frame-ancestors ${ancestors}`].join('; '),
});

/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  // Otherwise an installed copy looks for its root among the folders above it.
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` owns type checking, so that a player's first build is quick.
  typescript: { ignoreBuildErrors: true },
  // Without `isrFlushToDisk: false`, Next writes a route cache inside an installed package.
  experimental: {
    agentUpgrade: false,
    isrFlushToDisk: false,
    // It would guess a level's route from that of `custom`, or the other way round.
    optimisticRouting: false,
    // Small scripts are merged, since they compress better together. Large ones are not, or each route
    // would have its own copy of every game for the offline store to hold. Sizes are before minifying.
    turbopackChunking: { minChunkSize: 400_000, maxMergeChunkSize: 60_000, maxChunkSize: 0 },
    // Minifying a whole script makes it smaller than minifying its modules one by one.
    turbopackMinifyBeforeChunking: false,
  },
  // Chat programs read only the head of a page, so its title and picture are never streamed later.
  htmlLimitedBots: /.*/,
  // A chat program may take the sentence's punctuation for part of a link.
  redirects: async () => [
    {
      source:
        '/:page(play|replays|leaderboard|cups|daily|challenge|race|community)/:rest(.*[\\w-]):punctuation([.,;!\\x29\\]]+)',
      destination: '/:page/:rest',
      permanent: false,
    },
  ],
  headers: async () => [
    {
      // Next would let a proxy keep a static page for a year, long after its scripts are gone.
      source: '/:path((?!_next/static/|api/|previews|thumbnails/).*)',
      headers: [{ key: 'Cache-Control', value: 'private, no-cache' }],
    },
    {
      source: '/:path*',
      headers: [
        policyHeader("'self'"),
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'same-origin' },
        { key: 'X-Statecade-Release', value: process.env.NEXT_PUBLIC_RELEASE ?? 'none' },
      ],
    },
    // `*` alone would leave out a page that is opened from a file.
    { source: '/embed/:game/:level', headers: [policyHeader('* file:')] },
  ],
};

export default config;
