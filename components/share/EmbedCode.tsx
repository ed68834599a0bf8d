import type { ReactElement } from 'react';
import { CopyField } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import type { Listing } from '@/lib/api/catalogue';
import { traitsOf } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import { site } from '@/lib/browser/saves/site';
import { useSlot } from '@/lib/browser/saves/slot';

/** The browser writes the HTML, so a level's name stays text in it. */
function snippetOf(src: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = {
    src,
    title,
    width: '960',
    height: '560',
    style: 'max-width: 100%; border: 0',
    allow: 'gamepad; fullscreen',
    loading: 'lazy',
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** The HTML that puts a level's cabinet in another page, where that is allowed. */
export function EmbedCode({ game, level }: { game: string; level: Listing }): ReactElement | null {
  const origin = useOrigin();
  if (useSlot(site).noEmbed || !traitsOf(level.id).isEmbeddable) return null;
  const text = snippetOf(origin + ROUTES.embed(game, level.id), level.name);
  return (
    <>
      <p>Put this level on your own page:</p>
      <CopyField text={text} label="HTML to embed" noun="HTML" />
    </>
  );
}
