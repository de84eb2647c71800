import { type ReactNode, useState } from 'react';

import { LIMIT } from '../../../shared/activities/courtroom/content/cards';
import { SIDES } from '../../../shared/activities/courtroom/context';
import { chipsInWords, onSide, sidesInWords } from '../../../shared/activities/courtroom/in-words';
import type { PhoneView } from '../../../shared/activities/courtroom/views/phone';
import type { Offer } from '../../../shared/engine/offer';

import { msg, t } from '../../../shared/words/words';
import { leftToRight } from '../../components/direction';
import { Line, type Look, PhoneScreen, TapButton } from '../../phone/kit';
import { useOffers } from '../../phone/offers';
import { OfferButtons } from '../../phone/questions';
import type { PhoneScreens } from '../screens';
import { Hand, signed } from './pieces';
import { betsOn } from './wagers';
import './phone.css';

type Props = { view: PhoneView };

const PARTS = {
  judge: msg('Judge'),
  juror: msg('Juror'),
  defence: msg('For the defence'),
  prosecution: msg('For the prosecution'),
};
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
        <TapButton label={t('Back')} onTap={() => setIsSplitting(false)} />
      </div>
    );
  return (
    <>
      {SIDES.filter((side) => betsOn(offers, side).length > 0).map((side) => (
        <fieldset key={side} className="court-taps" data-side={side}>
          <legend>{onSide(side)}</legend>
          <OfferButtons offers={betsOn(offers, side).map((bet) => ({ ...bet, label: `${bet.command[side]}` }))} />
        </fieldset>
      ))}
      {splits.length > 0 && <TapButton label={t('Split a bet')} onTap={() => setIsSplitting(true)} />}
      <OfferButtons
        offers={others}
        look={({ command }) => LOOKS[command.type] ?? (offers.length === 1 ? 'go' : undefined)}
      />
    </>
  );
}

function Table({ view: { benches, secret, bet } }: Props): ReactNode {
  const backed = bet && sidesInWords(bet);
  return (
    <>
      <div className="court-pockets">
        {benches.map((bench) => {
          const own = secret?.side === bench.side ? secret : null;
          const total = own?.total ?? bench.total;
          return (
            <div key={bench.side} className="court-pocket" data-side={bench.side} data-own={Boolean(own) || undefined}>
              <p>
                <bdi>{own ? t('You') : bench.attorney}</bdi>{' '}
                <span>
                  {t('{side, select, defence {defence} other {prosecution}}', { side: bench.side })} ·{' '}
                  <b>
                    {total === null ? t('{total} showing', { total: bench.showing }) : t('{total} in all', { total })}
                    {(own ?? bench).isOver && `, ${t('over|the total is too high')}`}
                  </b>
                </span>
              </p>
              <Hand bench={bench} witness={own?.witness} />
            </div>
          );
        })}
      </div>
      {secret && benches.some(({ side, witness }) => side === secret.side && !witness) && (
        <Line as="hint">{t('Your first card is your Surprise Witness. Keep it hidden.')}</Line>
      )}
      <Line as="hint">{t('Highest up to {limit} wins.', { limit: LIMIT })}</Line>
      {backed && <Line as="hint">{t('You have {chipsOnSides}.|bet', { chipsOnSides: backed })}</Line>}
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
      corner={me?.part ? t(PARTS[me.part]) : t('Courtroom')}
      aside={me ? chipsInWords(me.chips) : view.step}
      actions={<Actions key={view.step} offers={offers} />}
    >
      <Line as="lead">{isUp ? t('{step}: your turn', { step: view.step }) : leftToRight(view.headline)}</Line>
      {benches.length > 0 && <Table view={view} />}
      {benches.length === 0 && !result && <Line as="big">{view.step}</Line>}
      {result && me && (
        <>
          <Line as="hint">{t('Your chips')}</Line>
          <Line as="clock">
            <span className="digits">{me.chips}</span>
          </Line>
          <Line as="text">
            {result.change === 0
              ? t('No change in the last case')
              : t('{change} in the last case', { change: signed(result.change) })}
          </Line>
          <Line as="hint">{t('Place {place} of {players}', { place: result.place, players: result.of })}</Line>
        </>
      )}
    </PhoneScreen>
  );
}

export const screens: PhoneScreens<PhoneView> = { Phone };
