import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { MoveCommand } from '../../../shared/activities/raven/moves';
import type { OperatorView } from '../../../shared/activities/raven/views/operator';
import type { LineView } from '../../../shared/activities/raven/views/story';
import type { Offer } from '../../../shared/engine/offer';
import { LONGEST_CARD } from '../../../shared/util/limits';
import { t } from '../../../shared/words/words';
import { KeyCap } from '../../operator/kit/action';
import { sendMove, sendOffer } from '../../operator/kit/feedback';
import { useKey } from '../../operator/kit/keys';

/** Sends what is typed in the scribe's field, while there is such a field. */
let sendTyped: (() => Promise<void>) | null = null;

/** For a move after which no line can be entered: one that is typed goes first. */
export async function sendAfterTyping(offer: Offer): Promise<boolean> {
  await sendTyped?.();
  return sendOffer(offer);
}

export const captionOf = ({ number, speaker, opener }: LineView): string =>
  opener
    ? t('Line {line}: {player}, “{words}”', { line: number, player: speaker.name, words: opener })
    : t('Line {line}: {player}', { line: number, player: speaker.name });

/** A draft belongs to the line that was coming when the typing began, even if a phone has since moved the story on. */
export function Scribe({ view: { lines, due } }: { view: OperatorView }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<{ line: number; text: string } | null>(null);
  useKey('T', t('Type the line'), () => field.current?.focus());
  const coming = lines.length + 1;
  const spoken = draft && lines[draft.line - 1];

  // A phone can end the story while its last line is still being typed.
  const unsent = useRef(draft);
  useEffect(() => {
    unsent.current = draft;
  });
  useEffect(
    () => () => void (unsent.current && sendMove<MoveCommand>({ type: 'write', ...unsent.current }, 'raven')),
    [],
  );

  const submit = async (): Promise<void> => {
    if (!draft || !due) return field.current?.blur();
    // Cleared at once, so that a quick typist's next words start a new line.
    setDraft(null);
    unsent.current = null;
    const { line, text } = draft;
    const isTaken = await sendMove<MoveCommand>(
      spoken ? { type: 'write', line, text } : { type: 'turn', player: due.id, text },
    );
    if (!isTaken) setDraft((later) => ({ line, text: text + (later?.text ?? '') }));
  };
  useEffect(() => {
    sendTyped = submit;
    return () => {
      sendTyped = null;
    };
  });
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <label htmlFor="raven-scribe">
        {spoken ? captionOf(spoken) : t('Type line {line} as it is said, if you wish', { line: coming })}
      </label>
      <div className="strip raven-scribe">
        <input
          id="raven-scribe"
          ref={field}
          className="input"
          dir="auto"
          autoComplete="off"
          aria-keyshortcuts="T"
          maxLength={LONGEST_CARD}
          placeholder={t('Enter keeps it and moves on. Enter again gives back the keys.')}
          value={draft?.text ?? ''}
          onChange={({ target: { value } }) => setDraft(value ? { line: draft?.line ?? coming, text: value } : null)}
        />
        <KeyCap name="T" />
      </div>
    </form>
  );
}
