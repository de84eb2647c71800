import type { ReactNode } from 'react';
import { type Bet, otherSide, SIDES, type Side } from '../../../shared/activities/courtroom/context';
import type { Chips, WaitingJuror } from '../../../shared/activities/courtroom/wagers';
import type { Offer } from '../../../shared/engine/offer';
import { unique } from '../../../shared/util/lists';
import { t } from '../../../shared/words/words';
import { Form } from '../../operator/kit/dialog';
import { sendMove } from '../../operator/kit/feedback';
import { Choice } from '../../operator/kit/fields/fields';

interface RowProps {
  juror: WaitingJuror;
  chips: Chips;
  onChange(chips: Chips): void;
}

function Row({ juror: { name, choices }, chips, onChange }: RowProps): ReactNode {
  /** The other side keeps its chips if the juror may bet both. */
  function choose(side: Side, amount: number): void {
    const fitting = choices.filter((one) => one[side] === amount);
    onChange(fitting.find((one) => one[otherSide(side)] === chips[otherSide(side)]) ?? fitting[0] ?? chips);
  }
  return (
    <div className="court-wager">
      <bdi className="one-line">{name}</bdi>
      {SIDES.map((side) => (
        <div key={side} data-side={side}>
          <Choice
            label={t('{side, select, defence {{player} on the defence} other {{player} on the prosecution}}', {
              player: name,
              side,
            })}
            hidesLabel
            value={`${chips[side]}`}
            options={unique(choices.map((one) => `${one[side]}`))
              .sort()
              .map((value) => ({ value, label: value }))}
            onChange={(amount) => choose(side, Number(amount))}
          />
        </div>
      ))}
    </div>
  );
}

interface Props {
  offer: Offer;
  /** As they are now, since a phone may bet while the form is open. */
  jurors: WaitingJuror[];
  entered: Record<string, Chips>;
  onEnter(player: string, chips: Chips): void;
  onDone(): void;
}

export function TableForm({ offer, jurors, entered, onEnter, onDone }: Props): ReactNode {
  const rows = jurors.flatMap((juror) => {
    const mildest = (offer.command.bets as Bet[]).find(({ player }) => player === juror.player);
    return mildest ? { juror, bet: { ...mildest, ...entered[juror.player] } } : [];
  });
  const command = { ...offer.command, bets: rows.map(({ bet }) => bet) };
  return (
    <Form submit={t('Place the bets')} onSubmit={() => sendMove(command)} onDone={onDone}>
      <div className="court-wager">
        <b>{t('Juror')}</b>
        <b data-side="defence">{t('On the defence')}</b>
        <b data-side="prosecution">{t('On the prosecution')}</b>
      </div>
      {rows.map(({ juror, bet }) => (
        <Row key={juror.player} juror={juror} chips={bet} onChange={(chips) => onEnter(juror.player, chips)} />
      ))}
    </Form>
  );
}
