import { type ReactNode, useState } from 'react';
import { SIDES } from '../../../shared/activities/courtroom/context';
import { onSide } from '../../../shared/activities/courtroom/in-words';
import type { Setup } from '../../../shared/activities/courtroom/setup';
import type { OperatorView } from '../../../shared/activities/courtroom/views/operator';
import type { Chips } from '../../../shared/activities/courtroom/wagers';
import type { Offer } from '../../../shared/engine/offer';
import { askOne } from '../../../shared/stagecraft/questions';
import { unique } from '../../../shared/util/lists';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../../operator/kit/action';
import { Section } from '../../operator/kit/console';
import { OfferForm } from '../../operator/kit/offer-form';
import { OfferAction, Offers, useOffers } from '../../operator/kit/offers';
import { HouseRulesForm } from './house-rules';
import { TableForm } from './table-form';
import { betsOn } from './wagers';

const WAGERS = ['bet', 'raise'];

/** Each way to bet more is an offer of its own, and one form asks for any of them. */
function RaiseForm({ offers, onDone }: { offers: Offer[]; onDone(): void }): ReactNode {
  // Kept as they were, so that the bet stays this juror's even if phones have moved the jury on.
  const [raises] = useState(offers);
  const [nothing] = raises;
  if (!nothing) return null;
  const amounts = SIDES.map((side) => {
    const options = unique(raises.map(({ command }) => command[side])).map((value) => ({ value, label: `${value}` }));
    return askOne(side, onSide(side), options);
  });
  return (
    <OfferForm
      offer={{ ...nothing, submit: t('Place the bet'), asks: [...nothing.asks, ...amounts] }}
      onDone={onDone}
    />
  );
}

const configure = {
  isWide: true,
  draw: ({ command }: Offer, close: () => void) => <HouseRulesForm rules={command.setup as Setup} onDone={close} />,
};

/** What whoever is up may call out, and any other move. */
export function Moves({ view: { up, waiting, roundKey: round } }: { view: OperatorView }): ReactNode {
  // Kept here, by the round, so that shutting the form or undoing its bets loses nothing.
  const [entered, setEntered] = useState<Record<string, Record<string, Chips>>>({});

  const table = {
    isWide: true,
    draw: (offer: Offer, close: () => void) => (
      <TableForm
        offer={offer}
        jurors={waiting}
        entered={entered[round] ?? {}}
        onEnter={(player, chips) => setEntered({ ...entered, [round]: { ...entered[round], [player]: chips } })}
        onDone={close}
      />
    ),
  };
  const wagers = useOffers().filter(({ command }) => WAGERS.includes(command.type));
  const raises = wagers.filter(({ asks }) => asks.length > 0);
  const others = (
    <Offers
      forms={{ configure, tableBets: table, tableRaises: table }}
      except={[...WAGERS, 'adjourn']}
      className={up ? 'court-pair' : ''}
    >
      {raises[0]?.group && (
        <DialogAction label={raises[0].group} keyName="S" title={t('Bet more')}>
          {(close) => <RaiseForm offers={raises} onDone={close} />}
        </DialogAction>
      )}
    </Offers>
  );
  if (!up) return others;
  if (wagers.length === 0) return <Section title={t('The attorney says')}>{others}</Section>;
  return (
    <Section title={t('The bet · {count, plural, one {# chip} other {# chips}} in hand', { count: up.chips })}>
      <div className="court-pair">
        {SIDES.map((side) => (
          <fieldset key={side} className="court-amounts" data-side={side} aria-label={onSide(side)}>
            {betsOn(wagers, side).map(({ id }) => (
              <OfferAction key={id} id={id} />
            ))}
          </fieldset>
        ))}
      </div>
      {others}
    </Section>
  );
}
