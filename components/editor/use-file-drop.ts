import { useState } from 'react';
import { useWindowEvent } from '@/lib/browser/use-window-event';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');

/** Takes files dropped anywhere on the page, and says whether some are hovering over it. */
export function useFileDrop(take: (files: File[], event: DragEvent) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false));
  useWindowEvent('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setHovering(false);
    take([...(event.dataTransfer?.files ?? [])], event);
  });
  return hovering;
}
