import { useMachine } from '@xstate/react';
import { type ReactNode, useState } from 'react';
import type { ListKind } from '../../../shared/importing/reading';
import { type Message, msg, t } from '../../../shared/words/words';
import { DialogHelp } from '../help/dialog-help';
import { Action } from '../kit/action';
import { Dialog } from '../kit/dialog';
import { takeFocus } from '../kit/focus';
import { useFileDrop } from './file-drop';
import { importMachine } from './import-machine';
import { ImportPreview, type Taker } from './import-preview';
import { useListPaste } from './list-paste';
import { pastedIn, type Source } from './open';
import './importing.css';

interface ChooserProps {
  text: string;
  example: string;
  onType(text: string): void;
  onOffer(source: Source): void;
}

function Chooser({ text, example, onType, onOffer }: ChooserProps): ReactNode {
  return (
    <>
      <label className="import-drop">
        <strong>{t('Choose a file, or drop one here')}</strong>
        <span className="hint">{t('Word, OpenDocument, PDF, a spreadsheet, CSV, Markdown or plain text')}</span>
        <input
          type="file"
          className="unseen"
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Cleared, so that the same file can be chosen again once it has been mended.
            target.value = '';
            if (file) onOffer(file);
          }}
        />
      </label>
      <label className="field">
        <span className="hint">{t('Or paste or type a list')}</span>
        <textarea
          ref={takeFocus}
          className="input"
          rows={7}
          dir="auto"
          value={text}
          placeholder={example}
          onChange={({ target }) => onType(target.value)}
          onPaste={(event) => {
            const pasted = pastedIn(event.clipboardData);
            if (text !== '' || !pasted.html || !pasted.text.trim().includes('\n')) return;
            // The box would lose a document's headings, lists and tables.
            event.preventDefault();
            onOffer(pasted);
          }}
        />
      </label>
      <div className="row form-buttons">
        <Action
          label={t('Preview|verb')}
          look="primary"
          isDisabled={text.trim() === ''}
          onPress={() => onOffer({ text })}
        />
      </div>
    </>
  );
}

const EXAMPLES: Record<ListKind, Message> = {
  plan: msg('Warm-up - 10 min\nMirrors - 8-12 min\nBreak - 5 min'),
  drills: msg('Mirrors\nFreeze Tag\nWord at a Time'),
  people: msg('Ines\nTomasz\nPriya'),
  deck: msg('A lighthouse\nThe last train home\nA job interview'),
};

interface ImportDialogProps extends Taker {
  title: string;
  /** What the list may be taken as. The first is assumed when the reader's guess is not among them. */
  kinds: readonly [ListKind, ...ListKind[]];
  /** What has been dropped or pasted already. */
  source?: Source | undefined;
  onClose(): void;
}

/** From a file, a drop or a paste to a preview. Nothing changes until `onImport`. */
export default function ImportDialog({ title, kinds, source, onClose, ...taker }: ImportDialogProps): ReactNode {
  const [state, send] = useMachine(importMachine, { input: { source: source ?? null } });
  const [text, setText] = useState('');
  const { list, wishes, problem, encoding } = state.context;
  const offer = (offered: Source): void => send({ type: 'offer', source: offered });
  useFileDrop(offer, { isInDialog: true });
  useListPaste(offer);
  return (
    <Dialog title={title} isWide onClose={onClose}>
      {list && (state.matches('previewing') || (state.matches('opening') && encoding)) ? (
        <ImportPreview
          {...{ list, wishes, kinds, ...taker }}
          onWish={(wish) => send({ type: 'wish', wishes: wish })}
          onEncoding={(chosen) => send({ type: 'offer', source: list.source, encoding: chosen })}
          onBack={() => send({ type: 'back' })}
          onDone={onClose}
        />
      ) : (
        <>
          <p className={problem ? 'problem' : 'hint'} role="status">
            {state.matches('opening')
              ? t('Reading…')
              : (problem ?? t('You will see every row before anything changes.'))}
          </p>
          <Chooser text={text} example={t(EXAMPLES[kinds[0]])} onType={setText} onOffer={offer} />
        </>
      )}
      <DialogHelp topic="importing" />
    </Dialog>
  );
}
