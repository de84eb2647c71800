import { type ReactNode, useState } from 'react';
import { LIMIT } from '../../../shared/activities/courtroom/content/cards';
import { SIDES } from '../../../shared/activities/courtroom/context';
import type { PhoneView } from '../../../shared/activities/courtroom/views/phone';
import type { Offer } from '../../../shared/engine/offer';
import { countOf, listOf } from '../../../shared/util/text';
import { inEnglish } from '../../components/in-english';
import { Line, type Look, PhoneScreen, TapButton } from '../../phone/kit';
import { useOffers } from '../../phone/offers';
import { OfferButtons } from '../../phone/questions';
import type { PhoneScreens } from '../screens';
import { Hand, signed } from './pieces';
import { betsOn } from './wagers';
import './phone.css';

type Props = { view: PhoneView };

const PARTS = { judge: 'Judge', juror: 'Juror', defence: 'For the defence', prosecution: 'For the prosecution' };
const LOOKS: Record<string, Look> = { call: 'go', object: 'danger', decline: 'go' };

/** One tap bets. A split takes two, since each way to split has its button. */
function Actions({ offers }: { offers: Offer[] }): ReactNode {
  const [isSplitting, setIsSplitting] = useState(false);
  const splits = offers.filter(({ command }) => SIDES.every((side) => command[side]));
  const others = offers.filter(({ group }) => !group);
  if (isSplitting && splits.length > 0)
    return (
      <div className="court-splits">
        <OfferButtons offers={splits} />
        <TapButton label="Back" onTap={() => setIsSplitting(false)} />
      </div>
    );
  return (
    <>
      {SIDES.filter((side) => betsOn(offers, side).length > 0).map((side) => (
        <fieldset key={side} className="court-taps" data-side={side}>
          <legend>On the {side}</legend>
          <OfferButtons offers={betsOn(offers, side).map((bet) => ({ ...bet, label: `${bet.command[side]}` }))} />
        </fieldset>
      ))}
      {splits.length > 0 && <TapButton label="Split a bet" onTap={() => setIsSplitting(true)} />}
      <OfferButtons
        offers={others}
        look={({ command }) => LOOKS[command.type] ?? (offers.length === 1 ? 'go' : undefined)}
      />
    </>
  );
}

function Table({ view: { benches, secret, bet } }: Props): ReactNode {
  const backed = SIDES.flatMap((side) => (bet?.[side] ? `${bet[side]} on the ${side}` : []));
  return (
    <>
      <div className="court-pockets">
        {benches.map((bench) => {
          const own = secret?.side === bench.side ? secret : null;
          const total = own?.total ?? bench.total;
          return (
            <div key={bench.side} className="court-pocket" data-side={bench.side} data-own={Boolean(own) || undefined}>
              <p>
                <bdi>{own ? 'You' : bench.attorney}</bdi>{' '}
                <span>
                  {bench.side} ·{' '}
                  <b>
                    {total === null ? `${bench.showing} showing` : `${total} in all`}
                    {(own ?? bench).isOver && ', over'}
                  </b>
                </span>
              </p>
              <Hand bench={bench} witness={own?.witness} />
            </div>
          );
        })}
      </div>
      {secret && benches.some(({ side, witness }) => side === secret.side && !witness) && (
        <Line as="hint">Your first card is your Surprise Witness. Keep it hidden.</Line>
      )}
      <Line as="hint">Highest up to {LIMIT} wins.</Line>
      {backed.length > 0 && <Line as="hint">You have {listOf(backed)}.</Line>}
    </>
  );
}

function Phone({ view }: Props): ReactNode {
  const { me, result, benches } = view;
  const offers = useOffers();
  const isUp = offers.some(({ command }) => 'player' in command);
  return (
    <PhoneScreen
      isWordy
      tone={isUp ? 'parchment' : 'house'}
      corner={me?.part ? PARTS[me.part] : 'Courtroom'}
      aside={me ? countOf(me.chips, 'chip') : view.step}
      actions={<Actions key={view.step} offers={offers} />}
    >
      <Line as="lead">{isUp ? `${view.step}: your turn` : inEnglish(view.headline)}</Line>
      {benches.length > 0 && <Table view={view} />}
      {benches.length === 0 && !result && <Line as="big">{view.step}</Line>}
      {result && me && (
        <>
          <Line as="hint">Your chips</Line>
          <Line as="clock">
            <span className="digits">{me.chips}</span>
          </Line>
          <Line as="text">{result.change === 0 ? 'No change' : signed(result.change)} in the last case</Line>
          <Line as="hint">
            Place {result.place} of {result.of}
          </Line>
        </>
      )}
    </PhoneScreen>
  );
}

export const screens: PhoneScreens<PhoneView> = { Phone };
