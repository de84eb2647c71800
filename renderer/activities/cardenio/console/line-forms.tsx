import type { ReactNode } from 'react';
import type { OperatorView, Peek } from '../../../../shared/activities/cardenio/views/operator';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Form } from '../../../operator/kit/dialog';
import { useDraft, useForgetDrafts } from '../../../operator/kit/draft';
import { Choice, optionsByName, TextField } from '../../../operator/kit/fields/fields';
import { OfferForm } from '../../../operator/kit/offer-form';
import { useOffers } from '../../../operator/kit/offers';
import { PeekAction, useSecret } from '../../../operator/kit/peek';
import { HiddenUntilAsked } from '../../../operator/kit/private-notes';
import { type FormProps, sendMove, type ViewProps } from './form-kit';

/** The line is fetched only now, since the room may not have seen it. */
function Correction({
  line: { player, text },
  onDone,
}: {
  line: OperatorView['lines'][number];
  onDone(): void;
}): ReactNode {
  const present = useSecret(`line:${player}` satisfies Peek, text);
  const offer = useOffers().find(({ id }) => id === 'cardenio.remember.correct');
  if (present === null || !offer) return null;
  const asks = offer.asks.slice(1).map((line) => ({ ...line, present }));
  return <OfferForm offer={{ ...offer, command: { ...offer.command, player }, asks }} onDone={onDone} />;
}

function NewLineForm({ view: { players }, onDone }: Omit<FormProps, 'offer'>): ReactNode {
  const waiting = players.filter(({ hasWritten }) => !hasWritten);
  // Not translated: it is the name of a draft.
  const [player, setPlayer] = useDraft('remembered by', waiting[0]?.id ?? '');
  // Not translated: it is the name of a draft.
  const [text, setText] = useDraft('remembered line', '');
  const forgetDrafts = useForgetDrafts();
  const keep = (): Promise<boolean> => sendMove({ type: 'remember', player, text, isCorrection: false });
  function moveOn(): void {
    const next = waiting.find(({ id }) => id !== player);
    setText('');
    if (next) setPlayer(next.id);
    else onDone();
  }
  async function finish(): Promise<void> {
    if (text.trim() && !(await keep())) return;
    forgetDrafts();
    onDone();
  }
  if (waiting.length === 0 && !text) return null;
  return (
    <HiddenUntilAsked label={t('Show what you had typed')} isPrivate={text !== ''}>
      <Form
        submit={t('Keep this line')}
        onSubmit={keep}
        onDone={moveOn}
        extra={<Action label={t('Done')} onPress={finish} />}
      >
        <TextField
          label={t('The line')}
          hint={t('The room sees it when GO shows it.')}
          maxLength={LONGEST_CARD}
          value={text}
          onChange={setText}
        />
        <Choice label={t('Remembered by')} value={player} options={optionsByName(waiting)} onChange={setPlayer} />
      </Form>
    </HiddenUntilAsked>
  );
}

export function PeekAtLines({ view }: ViewProps): ReactNode {
  return view.lines.length > 0 && <PeekAction label={t('Hold to peek')} keyName="P" secret={'lines' satisfies Peek} />;
}

export function RememberForm({ view, onDone }: FormProps): ReactNode {
  return (
    <>
      <NewLineForm view={view} onDone={onDone} />
      <PeekAtLines view={view} />
      {view.lines.map((line) => (
        <div key={line.player} className="panel saved-line">
          <p title={line.text ?? undefined}>
            <bdi>{line.name}</bdi>:{' '}
            <bdi className={line.text ? undefined : 'hint'}>{line.text ?? t('Written|said of a line')}</bdi>
          </p>
          <DialogAction label={t('Correct|verb')} title={t('{player}’s line', { player: line.name })}>
            {(close) => <Correction line={line} onDone={close} />}
          </DialogAction>
        </div>
      ))}
    </>
  );
}
