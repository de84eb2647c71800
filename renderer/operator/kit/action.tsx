import { type CSSProperties, type ReactNode, type Ref, Suspense, useState } from 'react';
import { t } from '../../../shared/words/words';
import { Dialog, Form } from './dialog';
import { capOf, useKey } from './keys';

export interface ActionProps {
  label: string;
  /** What it does, in full, where the label is short for want of room. It holds the label's words. */
  fullName?: string;
  /** A second line, in smaller letters. */
  detail?: string | undefined;
  /** Shown on the button, and listed under "All the keys". */
  keyName?: string | undefined;
  look?: 'primary' | 'danger' | 'quiet' | undefined;
  isDisabled?: boolean | undefined;
  /** Both halves of a double click count. */
  isRepeatable?: true;
  /** It is the chosen one, or switched on. */
  isOn?: boolean;
  className?: string;
  style?: CSSProperties;
  ref?: Ref<HTMLButtonElement>;
  /** Drawn in place of the label, which still says what its key does. */
  children?: ReactNode;
  onPress(): unknown;
}

/** Hidden from the button's name, which `aria-keyshortcuts` serves instead. */
export function KeyCap({ name }: { name: string | undefined }): ReactNode {
  return (
    name && (
      <span className="key-cap" aria-hidden="true">
        {capOf(name)}
      </span>
    )
  );
}

export function Action(props: ActionProps): ReactNode {
  const { label, fullName, detail, keyName, look, isDisabled, isRepeatable, isOn, className = '', onPress } = props;
  useKey(isDisabled ? undefined : keyName, label, onPress);
  return (
    <button
      type="button"
      ref={props.ref}
      className={`button ${className}`}
      style={props.style}
      aria-pressed={isOn}
      aria-label={fullName}
      title={fullName}
      data-look={look}
      data-repeatable={isRepeatable}
      disabled={isDisabled}
      aria-keyshortcuts={keyName}
      onClick={() => onPress()}
    >
      {props.children ?? (
        <span>
          {label} {detail && <span className="hint">{detail}</span>}
        </span>
      )}
      <KeyCap name={keyName} />
    </button>
  );
}

/** The foot of a dialog whose fields are saved as they change. */
export function DoneRow({ onDone }: { onDone(): void }): ReactNode {
  return (
    <div className="row form-buttons">
      <Action label={t('Done')} look="primary" onPress={onDone} />
    </div>
  );
}

interface DialogActionProps extends Omit<ActionProps, 'onPress' | 'children'> {
  /** The dialog's title, if it is not the label. */
  title?: string;
  isWide?: boolean;
  /** Its fields are saved as they change. */
  hasDone?: true;
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button that opens a dialog. */
export function DialogAction({ title, isWide, hasDone, children, ...action }: DialogActionProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Action {...action} onPress={() => setIsOpen(true)} />
      {isOpen && (
        <Suspense>
          <Dialog title={title ?? action.label} isWide={isWide} onClose={close}>
            {typeof children === 'function' ? children(close) : children}
            {hasDone && <DoneRow onDone={close} />}
          </Dialog>
        </Suspense>
      )}
    </>
  );
}

type ConfirmProps = DialogActionProps & { yes: string; no: string; onYes(): Promise<boolean>; children: ReactNode };

/** A button that says what will happen, and asks first. */
export function ConfirmAction({ yes, no, onYes, children, ...action }: ConfirmProps): ReactNode {
  return (
    <DialogAction {...action}>
      {(close) => (
        <Form submit={yes} onSubmit={onYes} onDone={close} extra={<Action label={no} onPress={close} />}>
          <p>{children}</p>
        </Form>
      )}
    </DialogAction>
  );
}
