import { useState, type ReactElement } from 'react';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import styles from './FileDrop.module.css';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');

/** Takes files dropped anywhere on the page, and says whether some are hovering over it. */
export function useFileDrop(take: (transfer: DataTransfer, event: DragEvent) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false));
  useWindowEvent('drop', (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    setHovering(false);
    take(event.dataTransfer, event);
  });
  return hovering;
}

export function DropSign(): ReactElement {
  return <div className={styles.drop}>Drop it here</div>;
}
