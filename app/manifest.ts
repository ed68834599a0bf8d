import type { MetadataRoute } from 'next';

const NIGHT = '#0b0816';

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Statecade',
    short_name: 'Statecade',
    description: 'A browser arcade where every score is a verified replay.',
    start_url: '/',
    display: 'standalone',
    background_color: NIGHT,
    theme_color: NIGHT,
    icons: [192, 512].flatMap((size) =>
      (['any', 'maskable'] as const).map((purpose) => ({
        src: `/icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
}
