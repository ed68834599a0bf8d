import '@fontsource/press-start-2p/400.css';
import '@/components/site/tokens.css';
import '@/components/site/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Courier } from '@/components/site/Courier';
import { Motion } from '@/components/site/Motion';
import { SaveWarning } from '@/components/site/SaveWarning';

export const metadata: Metadata = {
  title: { default: 'Statecade', template: '%s · Statecade' },
  description: 'A browser arcade where every score is a verified replay.',
};

export const viewport: Viewport = { themeColor: '#0b0816' };

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <Motion>{children}</Motion>
        <SaveWarning />
        <Courier />
      </body>
    </html>
  );
}
