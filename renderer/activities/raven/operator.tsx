import type { ReactNode } from 'react';
import { billing, RESPONSE_KEYS } from '../../../shared/activities/raven/content/voices';
import type { MoveCommand } from '../../../shared/activities/raven/moves';
import type { Setup } from '../../../shared/activities/raven/setup';
import type { OperatorView } from '../../../shared/activities/raven/views/operator';
import type { Offer } from '../../../shared/engine/offer';
import { askOne } from '../../../shared/stagecraft/questions';
import { msg, t } from '../../../shared/words/words';
import { leftToRight } from '../../components/direction';
import { rich } from '../../components/rich';
import { Action } from '../../operator/kit/action';
import { Console, Headline, Section, Tile } from '../../operator/kit/console';
import { Form } from '../../operator/kit/dialog';
import { sendMove } from '../../operator/kit/feedback';
import { Choice, optionsOf } from '../../operator/kit/fields/fields';
import { OfferForm } from '../../operator/kit/offer-form';
import { OfferAction, Offers, useOffers } from '../../operator/kit/offers';
import type { OperatorScreens, SetupProps } from '../screens';
import { EveningColumn } from './columns';
import { Emblem } from './emblem';
import { captionOf, Scribe, sendAfterTyping } from './scribe';
import './console.css';

type ViewProps = { view: OperatorView };

const MODES = {
  guided: msg('The screen follows the ring and says who may respond. Press GO after each line, or let phones do it.'),
  free: msg('The screen shows the starting ring and the roles. Nobody needs the keys until a death is told.'),
};

function SetupForm({ setup, onChange }: SetupProps<Setup>): ReactNode {
  return (
    <>
      <Choice
        label={t('How to run it')}
        value={setup.mode}
        options={optionsOf({ guided: t('Guided, for learning'), free: t('Free, at full speed') })}
        hint={t(MODES[setup.mode])}
        onChange={(mode) => onChange({ mode })}
      />
      <p className="hint">
        {t(
          'The Raven Lord, the Crow Maiden and the Boy are dealt when you begin, and you can change them before the first line. Everyone else is the Chorus.',
        )}
      </p>
    </>
  );
}

function TheThree({ view }: ViewProps): ReactNode {
  return (
    <Section title={t('The three')}>
      <div className="raven-three">
        {view.characters.map(({ role, title, player, lines }) => (
          <Tile
            key={role}
            title={player?.name ?? t('Nobody')}
            detail={
              <>
                <Emblem of={role} /> <b>{title}.</b> {lines}
              </>
            }
          />
        ))}
      </div>
    </Section>
  );
}

function Dealing({ view }: ViewProps): ReactNode {
  return (
    <>
      <Headline eyebrow={view.heading} title={t('Stand as the screen shows, facing inwards')} />
      <TheThree view={view} />
      <Section title={t('Before you begin')}>
        <Offers
          merged={{ giveRole: { label: t('Choose the roles'), key: 'R' } }}
          forms={{ giveRole: { beneath: ['giveRole'] } }}
        />
        <p className="hint">{t(MODES[view.mode])}</p>
      </Section>
    </>
  );
}

/** A barred response stays pressable, so that the operator is told the rule. */
function Responses({ view }: ViewProps): ReactNode {
  return (
    <Section title={view.latest ? t('Who may respond to line {line}', { line: view.latest.number }) : t('Responses')}>
      <div className="raven-three">
        {view.characters.map(({ role, player, opener, bar }) => (
          <div key={role} className="raven-response" data-part={role} data-open={Boolean(opener) || undefined}>
            <Action
              label={t(
                '{role, select, raven {Raven Lord responds} maiden {Crow Maiden responds} other {Boy responds}}',
                { role },
              )}
              keyName={RESPONSE_KEYS[role]}
              isDisabled={!player}
              onPress={() => player && sendMove<MoveCommand>({ type: 'respond', player: player.id })}
            />
            <p className="hint">
              {opener
                ? rich(msg('{heading}: {text}'), {
                    heading: <bdi>{player?.name}</bdi>,
                    text: t('“{words}”', { words: opener }),
                  })
                : bar}
            </p>
          </div>
        ))}
      </div>
    </Section>
  );
}

const abandonForm = (offer: Offer, close: () => void): ReactNode => (
  <Form submit={t('Abandon it')} onSubmit={() => sendAfterTyping(offer)} onDone={close}>
    <p>{offer.warning}</p>
  </Form>
);

/** The offer lists only the latest lines, and the console has them all. */
function withEveryLine(offer: Offer, { lines }: OperatorView): Offer {
  const options = lines.map((line) => ({ value: line.number, label: captionOf(line), brings: { text: line.text } }));
  return { ...offer, asks: [...offer.asks.slice(0, 1), askOne('line', t('Line'), options, { isAside: true })] };
}

/** Every move but the lines themselves. */
function StoryOffers({ view }: ViewProps): ReactNode {
  const goFree = useOffers().find(({ command }) => command.type === 'setMode');
  return (
    <Offers
      forms={{ death: { isWide: true } }}
      except={['turn', 'respond', 'nameVictim', 'write', 'setMode', 'abandon']}
    >
      {view.characters.map(({ role }) => (
        <OfferAction
          key={role}
          id={`raven.nameVictim.${role}`}
          look={view.death?.victim === role ? 'primary' : undefined}
        />
      ))}
      <OfferAction
        id="write"
        {...(view.mode === 'guided' && { disabledLabel: t('Write in a line') })}
        form={(offer, close) => <OfferForm offer={withEveryLine(offer, view)} onDone={close} />}
      />
      {goFree && <Action label={goFree.label} keyName={goFree.key} onPress={() => sendAfterTyping(goFree)} />}
      <OfferAction id="abandon" form={abandonForm} />
    </Offers>
  );
}

function Telling({ view }: ViewProps): ReactNode {
  const { due, death, heading, clock } = view;
  const isGuided = view.mode === 'guided';
  const whoIsDue = due ? leftToRight(billing(due.name, due.role)) : t('Nobody is in the ring');
  const inFreePlay = death ? t('One more line each') : t('Play on until a death is told');
  return (
    <>
      <Headline
        eyebrow={`${heading} · ${isGuided ? t('now due|whose turn it is') : t('free play')}`}
        title={isGuided ? whoIsDue : inFreePlay}
        timer={clock}
        isUrgent={Boolean(death)}
      />
      {isGuided ? <Responses view={view} /> : <TheThree view={view} />}
      {isGuided && <Scribe view={view} />}
      <Section title={t('In the story')}>
        <StoryOffers view={view} />
      </Section>
    </>
  );
}

/** Only a workshop's game block stays on the console once it has ended. */
function Ended({ view }: ViewProps): ReactNode {
  return (
    <>
      <Headline eyebrow={view.heading} title={view.title || t('The story is over')} />
      <StoryOffers view={view} />
    </>
  );
}

const PRESENT = { dealing: Dealing, telling: Telling, lastRound: Telling, ended: Ended };

function RavenConsole({ view }: ViewProps): ReactNode {
  const Present = PRESENT[view.phase];
  return (
    <Console evening={<EveningColumn view={view} />}>
      <Present view={view} />
    </Console>
  );
}

export const screens: OperatorScreens<Setup, OperatorView> = {
  Setup: SetupForm,
  Console: RavenConsole,
  Afterwards: StoryOffers,
};
