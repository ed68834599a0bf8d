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
  "frame-ancestors 'self'",
];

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
    // It would guess a guest level's route from a shipped one's, miss the rewrite, and show nothing.
    optimisticRouting: false,
    // A play page's scripts compress better as a few files than as many.
    turbopackChunking: { minChunkSize: 120_000, maxMergeChunkSize: 240_000 },
  },
  rewrites: async () => [
    { source: '/play/:game/:level([cdfh]-[0-9a-f]+)', destination: '/play/:game/:level/guest' },
  ],
  // A chat program may take the sentence's punctuation for part of a link.
  redirects: async () => [
    {
      source:
        '/:page(play|replays|leaderboard|cups|daily)/:rest(.*[\\w-]):punctuation([.,;!\\x29\\]]+)',
      destination: '/:page/:rest',
      permanent: false,
    },
  ],
  headers: async () => [
    {
      // Next would let a proxy keep a static page for a year, long after its scripts are gone.
      source: '/:path((?!_next/static/|api/).*)',
      headers: [{ key: 'Cache-Control', value: 'private, no-cache' }],
    },
    {
      source: '/:path*',
      headers: [
        { key: 'Content-Security-Policy', value: POLICY.join('; ') },
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'same-origin' },
        { key: 'X-Statecade-Release', value: process.env.NEXT_PUBLIC_RELEASE ?? 'none' },
      ],
    },
  ],
};

export default config;
