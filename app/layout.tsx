import '@fontsource/press-start-2p/400.css';
import '@/components/ui/tokens.css';
import '@/components/ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Appearance } from '@/components/site/Appearance';
import { Devices } from '@/components/site/Devices';
import { Notices } from '@/components/site/Notices';
import { Services } from '@/components/site/Services';
import { SpriteFilters } from '@/components/stage/SpriteFilters';

export const metadata: Metadata = {
  title: { default: 'Statecade', template: '%s · Statecade' },
  description: 'A browser arcade where every score is a verified replay.',
};

export const viewport: Viewport = { themeColor: '#0b0816', viewportFit: 'cover' };

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <Notices />
        {children}
        <Appearance />
        <SpriteFilters />
        <Devices />
        <Services />
      </body>
    </html>
  );
}
