import { type ReactNode, useState } from 'react';
import { otherSide, SIDES, type Side } from '../../../shared/activities/courtroom/context';
import type { MoveCommand } from '../../../shared/activities/courtroom/moves';
import type { Setup } from '../../../shared/activities/courtroom/setup';
import type { OperatorView } from '../../../shared/activities/courtroom/views/operator';
import type { Chips } from '../../../shared/activities/courtroom/wagers';
import type { Offer, Option } from '../../../shared/engine/offer';
import { countOf } from '../../../shared/util/text';
import { DialogAction } from '../../operator/kit/action';
import { Section } from '../../operator/kit/console';
import { Form } from '../../operator/kit/dialog';
import { sendMove } from '../../operator/kit/feedback';
import { NumberField, SelectField } from '../../operator/kit/fields/fields';
import { OfferAction, Offers, useOffers } from '../../operator/kit/offers';
import { HouseRulesForm } from './house-rules';
import { TableForm } from './table-form';
import { betsOn, chipsIn, WAGERS } from './wagers';

const NOTHING: Chips = { defence: 0, prosecution: 0 };

const jurorsIn = ({ asks: [who] }: Offer): Option[] => (who?.kind === 'one' ? who.options : []);

function RaiseForm({ offers, onDone }: { offers: Offer[]; onDone(): void }): ReactNode {
  // Kept as they were, so that the bet stays this juror's even if phones have moved the jury on.
  const [raises] = useState(offers);
  const jurors = raises.slice(0, 1).flatMap(jurorsIn);
  const [player, setPlayer] = useState(String(jurors[0]?.value));
  const [chips, setChips] = useState(NOTHING);
  const wagersOf = (juror: string): Chips[] =>
    raises.filter((offer) => jurorsIn(offer).some(({ value }) => value === juror)).map(chipsIn);
  const open = wagersOf(player);
  const mostOn = (side: Side): number =>
    Math.max(0, ...open.filter((one) => one[otherSide(side)] === chips[otherSide(side)]).map((one) => one[side]));
  return (
    <Form
      submit="Place the bet"
      onSubmit={() => sendMove<MoveCommand>({ type: 'raise', player, ...chips })}
      onDone={onDone}
    >
      <SelectField
        label="Juror"
        value={player}
        options={jurors.map(({ value, label }) => ({ value: String(value), label }))}
        onChange={(juror) => {
          // What one juror can afford, another may not.
          if (!wagersOf(juror).some((one) => SIDES.every((side) => one[side] === chips[side]))) setChips(NOTHING);
          setPlayer(juror);
        }}
      />
      <div className="court-pair">
        {SIDES.map((side) => (
          <NumberField
            key={side}
            label={`On the ${side}`}
            min={0}
            max={mostOn(side)}
            value={chips[side]}
            onChange={(count) => setChips({ ...chips, [side]: count })}
          />
        ))}
      </div>
    </Form>
  );
}

const configure = {
  isWide: true,
  draw: ({ command }: Offer, close: () => void) => <HouseRulesForm rules={command.setup as Setup} onDone={close} />,
};

/** What whoever is up may call out, and any other move. */
export function Moves({ view: { up, waiting, room } }: { view: OperatorView }): ReactNode {
  // Kept here, by the round, so that shutting the form or undoing its bets loses nothing.
  const [entered, setEntered] = useState<Record<string, Record<string, Chips>>>({});
  const round = `${room.heading} ${room.step}`;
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
        <DialogAction label={raises[0].group} keyName="S" title="Bet more">
          {(close) => <RaiseForm offers={raises} onDone={close} />}
        </DialogAction>
      )}
    </Offers>
  );
  if (!up) return others;
  if (wagers.length === 0) return <Section title="The attorney says">{others}</Section>;
  return (
    <Section title={`The bet · ${countOf(up.chips, 'chip')} in hand`}>
      <div className="court-pair">
        {SIDES.map((side) => (
          <fieldset key={side} className="court-amounts" data-side={side} aria-label={`On the ${side}`}>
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
