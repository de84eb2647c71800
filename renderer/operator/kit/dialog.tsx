import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../../shared/words/words';
import { isDesktop, sendQuietly } from '../../link/link';
import { notice } from '../../link/rulings';
import { createSignal, useSignal } from '../../link/signal';
import { DraftKeys, useForgetDrafts } from './draft';
import { isAskedFor, isOneScreen } from './in-sight';
import './dialog.css';

const openDialogs = createSignal(0);

/**
 * The view to draw a console from. When a phone or remote moves the game to another phase under an
 * open form, the old phase stays behind it until it is closed, so that nothing typed is lost.
 */
export function useViewBehindForms<View extends { phase: string }>(view: View): View {
  const hasForm = useSignal(openDialogs) > 0;
  const [shown, setShown] = useState(view);
  if (hasForm && view.phase !== shown.phase) return shown;
  if (view !== shown) setShown(view);
  return view;
}

interface DialogProps {
  title: string;
  onClose(): void;
  isWide?: boolean | undefined;
  children: ReactNode;
}

/** Open for as long as it is rendered. A refusal shows inside it, so that nothing typed is lost. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const latest = useSignal(notice);
  const [earlier] = useState(latest);
  const [draftKeys] = useState(() => new Set<string>());
  const isInSight = useSignal(isOneScreen);

  useLayoutEffect(() => {
    const element = dialog.current;
    if (openDialogs.get() === 0) isAskedFor.set(false);
    element?.showModal();
    openDialogs.set(openDialogs.get() + 1);
    return () => {
      element?.close();
      openDialogs.set(openDialogs.get() - 1);
    };
  }, []);
  useEffect(() => {
    // The key may have been pressed in the audience window.
    if (isDesktop && !document.hasFocus()) void sendQuietly({ type: 'focusOperator' });
  }, []);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      data-wide={isWide || undefined}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker that is dismissed sends `cancel` too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      {isInSight && <p className="hint in-sight">{t('The room can see this form.')}</p>}
      <div className="dialog-body">
        <DraftKeys value={draftKeys}>{children}</DraftKeys>
      </div>
      <p className="dialog-notice" role="alert">
        {latest !== earlier && latest?.text}
      </p>
      <button type="button" className="button icon-button dialog-close" aria-label={t('Close')} onClick={onClose}>
        <X size={18} />
      </button>
    </dialog>
  );
}

interface FormProps {
  submit: string;
  /** Resolves with whether it was taken. The form stays open, as it was filled in, if not. */
  onSubmit(): Promise<boolean>;
  onDone?(): void;
  /** Other buttons, beside the main one. */
  extra?: ReactNode;
  children?: ReactNode;
}

export function Form({ submit, onSubmit, onDone, extra, children }: FormProps): ReactNode {
  const isBusy = useRef(false);
  const forgetDrafts = useForgetDrafts();
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        event.stopPropagation();
        if (isBusy.current) return;
        isBusy.current = true;
        const isTaken = await onSubmit().finally(() => {
          isBusy.current = false;
        });
        if (!isTaken) return;
        forgetDrafts();
        onDone?.();
      }}
    >
      {children}
      <div className="row form-buttons">
        {extra}
        <button type="submit" className="button" data-look="primary">
          {submit}
        </button>
      </div>
    </form>
  );
}
