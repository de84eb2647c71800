import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../../shared/words/words';
import { createSignal, useSignal } from '../../link/signal';
import { Action, KeyCap } from './action';
import { changeSettings, notify } from './feedback';
import { isAskedFor, isOneScreen } from './in-sight';
import { PRIVACY_KEY, useKey } from './keys';
import { useStageView } from './stage-view';
import './private-notes.css';

/** It is not saved: next time, the one display may be mirrored to the room. */
const isShownOnOneDisplay = createSignal(false);

export function usePrivacy(): { areHidden: boolean; toggle(): void } {
  const view = useStageView();
  const desktop = view.status.desktop;
  // Mirrored displays count as one, and so do those of a browser that does not tell.
  const hasOneDisplay = desktop ? desktop.displays.length < 2 : !('isExtended' in screen && screen.isExtended);
  const isShownAnyway = useSignal(isShownOnOneDisplay);
  const [isInSight, isAsked] = [useSignal(isOneScreen), useSignal(isAskedFor)];
  if (isInSight) return { areHidden: !isAsked, toggle: () => isAskedFor.set(!isAsked) };
  const areHidden = view.settings.hidesPrivateNotes === true || (hasOneDisplay && !isShownAnyway);
  return {
    areHidden,
    toggle() {
      isShownOnOneDisplay.set(areHidden && hasOneDisplay);
      void changeSettings({ hidesPrivateNotes: !areHidden });
    },
  };
}

/** The key works where there is no note too, so that the next can be hidden before it comes. */
export function PrivacyKey(): ReactNode {
  const { areHidden, toggle } = usePrivacy();
  const isInSight = useSignal(isOneScreen);
  useEffect(() => {
    // The room will still be watching this display when the controls come back.
    if (isInSight) isShownOnOneDisplay.set(false);
  }, [isInSight]);
  useKey(PRIVACY_KEY, t('Hide or show private reminders'), () => {
    toggle();
    if (!isInSight && !document.querySelector('.private-note'))
      notify(areHidden ? t('Private reminders are now shown.') : t('Private reminders are now hidden.'));
  });
  return null;
}

/** Whatever shows a note that is for the leader alone, with the way to hide or show them all. */
export function PrivateNote({ children }: { children?: ReactNode }): ReactNode {
  const { areHidden, toggle } = usePrivacy();
  return (
    <div className="private-note">
      {!areHidden && children}
      <button type="button" className="button" data-look="quiet" aria-keyshortcuts={PRIVACY_KEY} onClick={toggle}>
        <span>{areHidden ? t('Show private reminders') : children ? t('Hide') : t('Hide private reminders')}</span>
        <KeyCap name={PRIVACY_KEY} />
      </button>
    </div>
  );
}

/** The field for a private reminder. An empty one has nothing to hide, and stays while it is being filled in. */
export function PrivateField({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const { areHidden } = usePrivacy();
  const [isTyping, setIsTyping] = useState(false);
  if (areHidden && text && !isTyping) return <PrivateNote>{children}</PrivateNote>;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears of the focus of the field inside
    <div onFocus={() => setIsTyping(true)} onBlur={() => setIsTyping(false)}>
      {children}
    </div>
  );
}

function Withheld({ label }: { label: string }): ReactNode {
  const words = useRef<HTMLParagraphElement>(null);
  // Not the button, which a hurried Enter would press.
  useEffect(() => words.current?.focus(), []);
  return (
    <div className="panel">
      <p ref={words} className="withheld" tabIndex={-1}>
        {t('This is for your eyes only.')}
      </p>
      <Action label={label} onPress={() => isAskedFor.set(true)} />
    </div>
  );
}

/** A private part of a form. In one-screen mode it waits to be asked for, if it was private as the form opened. */
export function HiddenUntilAsked({
  label,
  isPrivate = true,
  children,
}: {
  label: string;
  isPrivate?: boolean;
  children: ReactNode;
}): ReactNode {
  const [wasPrivate] = useState(isPrivate);
  const [isInSight, isAsked] = [useSignal(isOneScreen), useSignal(isAskedFor)];
  return wasPrivate && isInSight && !isAsked ? <Withheld label={label} /> : children;
}
