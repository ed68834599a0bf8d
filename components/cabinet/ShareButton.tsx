import { lazy, Suspense, useState, type ComponentType, type ReactElement } from 'react';
import type { ShareDialogProps } from '@/components/share/ShareDialog';
import { Button } from '@/components/ui/Button';

const ShareDialog = lazy<ComponentType<ShareDialogProps>>(() =>
  import('@/components/share/ShareDialog').catch(() => ({
    default: () => <p role="alert">The server cannot be reached, so there is no link to share.</p>,
  })),
);

interface Props extends Omit<ShareDialogProps, 'title' | 'onClose'> {
  readonly primary?: boolean;
  readonly children: string;
}

export function ShareButton({ primary, children, ...shared }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button primary={primary} onClick={() => setOpen(true)}>
        {children}
      </Button>
      <Suspense>
        {isOpen && <ShareDialog {...shared} title={children} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
