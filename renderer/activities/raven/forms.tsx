import { type ReactNode, useState } from 'react';
import type { MoveCommand } from '../../../shared/activities/raven/moves';
import type { OperatorView } from '../../../shared/activities/raven/views/operator';
import type { Offer } from '../../../shared/engine/offer';
import { LONGEST_CARD } from '../../../shared/util/limits';
import { Form } from '../../operator/kit/dialog';
import { useDraft } from '../../operator/kit/draft';
import { sendMove, sendOffer } from '../../operator/kit/feedback';
import { SelectField, TextField } from '../../operator/kit/fields/fields';
import { useOffers } from '../../operator/kit/offers';
import { captionOf, sendAfterTyping } from './scribe';

export type ViewProps = { view: OperatorView };
type FormProps = ViewProps & { onDone(): void };

export function RolesForm({ view }: ViewProps): ReactNode {
  const offers = useOffers();
  return (
    <div className="fields">
      {view.characters.map(({ role, title, player }) => {
        const offer = offers.find(({ id }) => id === `raven.giveRole.${role}`);
        const who = offer?.asks[0];
        if (!offer || who?.kind !== 'one') return null;
        const options = who.options.map(({ label, value }) => ({ label, value: String(value) }));
        return (
          <SelectField
            key={role}
            label={title}
            value={player?.id ?? ''}
            options={player ? options : [{ value: '', label: 'Nobody' }, ...options]}
            onChange={(to) => sendOffer(offer, { to })}
          />
        );
      })}
    </div>
  );
}

export const abandonForm = (offer: Offer, close: () => void): ReactNode => (
  <Form submit="Abandon it" onSubmit={() => sendAfterTyping(offer)} onDone={close}>
    <p>{offer.warning}</p>
  </Form>
);

/** Opens on the latest line. What is typed for each line is kept until all of it is saved. */
export function WritingForm({ view: { lines }, onDone }: FormProps): ReactNode {
  const [number, setNumber] = useState(lines.length);
  const [drafts, setDrafts] = useDraft<Record<number, string>>(`lines after ${lines[0] && captionOf(lines[0])}`, {});
  const save = async (): Promise<boolean> => {
    for (const [line, text] of Object.entries(drafts)) {
      if (!(await sendMove<MoveCommand>({ type: 'write', line: Number(line), text }))) return false;
    }
    return true;
  };
  const line = lines[number - 1];
  return (
    <Form submit="Keep" onSubmit={save} onDone={onDone}>
      <TextField
        label={line ? captionOf(line) : `Line ${number}`}
        maxLength={LONGEST_CARD}
        value={drafts[number] ?? line?.text ?? ''}
        onChange={(text) => setDrafts({ ...drafts, [number]: text })}
      />
      <SelectField
        label="Another line"
        value={`${number}`}
        options={lines.map((one) => ({ value: `${one.number}`, label: captionOf(one) }))}
        onChange={(value) => setNumber(Number(value))}
      />
    </Form>
  );
}
