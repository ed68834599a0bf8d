/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  // `npm run typecheck` owns type checking, so that a player's first build is quick.
  typescript: { ignoreBuildErrors: true },
  // Without `isrFlushToDisk: false`, Next writes a route cache inside an installed package.
  experimental: { agentUpgrade: false, isrFlushToDisk: false },
};

export default config;
