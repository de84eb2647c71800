import { type ReactNode, useState } from 'react';
import type { MoveCommand } from '../../../shared/activities/courtroom/moves';
import { minutesFor, type Setup, setupSchema, USUAL_CASES } from '../../../shared/activities/courtroom/setup';
import { t } from '../../../shared/words/words';
import { DialogAction } from '../../operator/kit/action';
import { Section } from '../../operator/kit/console';
import { Form } from '../../operator/kit/dialog';
import { useDraft } from '../../operator/kit/draft';
import { sendMove } from '../../operator/kit/feedback';
import { type Bind, binding } from '../../operator/kit/fields/bind';
import { NumberField, optionsOf, SelectField, Toggle } from '../../operator/kit/fields/fields';
import type { SetupProps } from '../screens';

type Props = { bind: Bind<Setup> };

const FEWEST_ADVISED = 5;

function GameFields({ bind }: Props): ReactNode {
  const cases = bind('cases');
  // The count comes back when the game again ends after so many.
  const [count, setCount] = useState(USUAL_CASES);
  if (cases.value !== null && cases.value !== count) setCount(cases.value);
  return (
    <div className="fields">
      <NumberField label={t('Chips each')} {...bind('chips')} />
      <SelectField
        label={t('Deck|of playing cards')}
        options={optionsOf({
          five: t('Ace to 5'),
          six: t('Ace to 6'),
          seven: t('Ace to 7'),
          blackjack: t('All 52, as in blackjack'),
        })}
        {...bind('deck')}
      />
      <SelectField
        label={t('The game ends')}
        value={cases.value === null ? 'round' : 'count'}
        options={optionsOf({ round: t('When all have judged'), count: t('After so many cases') })}
        onChange={(end) => cases.onChange(end === 'round' ? null : count)}
      />
      {cases.value !== null && <NumberField label={t('Cases')} {...cases} value={cases.value} />}
    </div>
  );
}

function RuleFields({ bind }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        <NumberField label={t('Smallest opening bet')} {...bind('leastBet')} />
        <NumberField label={t('Largest opening bet')} {...bind('mostBet')} />
        <NumberField label={t('Most in deliberation')} {...bind('mostRaise')} />
        <NumberField label={t('Attorney’s stake')} {...bind('stake')} />
        <NumberField label={t('Winning attorney’s share')} {...bind('attorneyShare')} />
        <SelectField
          label={t('Bets start from')}
          options={optionsOf({ left: t('The Judge’s left'), right: t('The Judge’s right') })}
          {...bind('betsFrom')}
        />
        <SelectField
          label={t('A tied case')}
          options={optionsOf({ mistrial: t('Is a mistrial'), defence: t('Goes to the defence') })}
          {...bind('ties')}
        />
      </div>
      <div className="court-pair">
        <Toggle label={t('Tied leaders draw again for Judge')} {...bind('redrawsTies')} />
        <Toggle label={t('Bets are open (sealed ones need phones)')} {...bind('areBetsPublic')} />
        <Toggle label={t('A bet in deliberation may be split')} {...bind('maySplit')} />
        <Toggle label={t('12 face up means resting')} {...bind('restsAtLimit')} />
        <Toggle label={t('An attorney may decline to object')} {...bind('mayDecline')} />
        <Toggle label={t('The Surprise Witness may be struck')} {...bind('mayStrikeWitness')} />
      </div>
    </>
  );
}

export function SetupForm({ players, setup, onChange }: SetupProps<Setup>): ReactNode {
  const bind = binding(setupSchema, setup, onChange);
  const cases = setup.cases ?? players.length;
  return (
    <>
      <Section title={t('The game')}>
        <GameFields bind={bind} />
        <p className="hint">
          {[
            t('People sit in the order that the screen shows, each with the next on their left.'),
            players.length < FEWEST_ADVISED && t('It is best with five or more, so that the jury can disagree.'),
            cases > 0 &&
              t(
                'Allow about {minutes} minutes for {count, plural, one {# case} other {# cases}}. You can adjourn sooner.',
                { minutes: minutesFor(cases, players.length), count: cases },
              ),
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
      </Section>
      <div className="row">
        <DialogAction label={t('House rules')} keyName="L" isWide>
          {() => <RuleFields bind={bind} />}
        </DialogAction>
      </div>
    </>
  );
}

/** For the console, since a workshop's game block opens with no set-up page. */
export function HouseRulesForm({ rules, onDone }: { rules: Setup; onDone(): void }): ReactNode {
  const [setup, setSetup] = useDraft(`house-rules ${JSON.stringify(rules)}`, rules);
  const bind = binding(setupSchema, setup, (changes) => setSetup({ ...setup, ...changes }));
  return (
    <Form submit={t('Use these')} onSubmit={() => sendMove<MoveCommand>({ type: 'configure', setup })} onDone={onDone}>
      <GameFields bind={bind} />
      <RuleFields bind={bind} />
    </Form>
  );
}
