import { type ComponentProps, lazy, type ReactNode, Suspense } from 'react';

const Loaded = lazy(() => import('./import-dialog'));

/** The dialog's script is fetched when it is first opened. */
export function ImportDialog(props: ComponentProps<typeof Loaded>): ReactNode {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
