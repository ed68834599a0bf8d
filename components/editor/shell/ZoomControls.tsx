import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Camera } from '@/lib/editor/camera';
import { CommandButton } from './CommandButton';
import type { Command } from './commands';
import styles from './Shell.module.css';

type ZoomCommands = Readonly<Record<'zoomIn' | 'zoomOut' | 'actualSize' | 'fit', Command>>;

export function zoomCommands(camera: Camera, fit: () => void): ZoomCommands {
  return {
    fit: { label: 'Fit to view', keys: ['F'], run: fit },
    zoomIn: { label: 'Zoom in', keys: ['+', '='], repeats: true, run: () => camera.zoomBy(1.25) },
    zoomOut: { label: 'Zoom out', keys: ['-'], repeats: true, run: () => camera.zoomBy(0.8) },
    actualSize: { label: 'Actual size', keys: ['0'], run: () => camera.lookAt(camera.centre, 1) },
  };
}

interface Props {
  readonly camera: Camera;
  readonly commands: ZoomCommands;
  /** More buttons that concern the view. */
  readonly children?: ReactNode;
}

export function ZoomControls({ camera, commands, children }: Props): ReactElement {
  const percent = useStore(camera.store, ({ scale }) => scale * 100);
  return (
    <div className={styles.zoom} role="group" aria-label="View">
      {children}
      <CommandButton command={commands.zoomOut} icon="minus" />
      <CommandButton command={commands.actualSize}>
        {percent < 1 ? percent.toPrecision(1) : Math.round(percent)}%
      </CommandButton>
      <CommandButton command={commands.zoomIn} icon="add" />
      <CommandButton command={commands.fit} icon="fit" />
    </div>
  );
}
