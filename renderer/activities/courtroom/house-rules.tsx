import { type ReactNode, useState } from 'react';
import type { MoveCommand } from '../../../shared/activities/courtroom/moves';
import { minutesFor, type Setup, setupSchema, USUAL_CASES } from '../../../shared/activities/courtroom/setup';
import { countOf } from '../../../shared/util/text';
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

const DECKS = optionsOf({ five: 'Ace to 5', six: 'Ace to 6', seven: 'Ace to 7', blackjack: 'All 52, as in blackjack' });
const FIRST_BETS = optionsOf({ left: 'The Judge’s left', right: 'The Judge’s right' });
const TIES = optionsOf({ mistrial: 'Is a mistrial', defence: 'Goes to the defence' });

function GameFields({ bind }: Props): ReactNode {
  const cases = bind('cases');
  // The count comes back when the game again ends after so many.
  const [count, setCount] = useState(USUAL_CASES);
  if (cases.value !== null && cases.value !== count) setCount(cases.value);
  return (
    <div className="fields">
      <NumberField label="Chips each" {...bind('chips')} />
      <SelectField label="Deck" options={DECKS} {...bind('deck')} />
      <SelectField
        label="The game ends"
        value={cases.value === null ? 'round' : 'count'}
        options={optionsOf({ round: 'When all have judged', count: 'After so many cases' })}
        onChange={(end) => cases.onChange(end === 'round' ? null : count)}
      />
      {cases.value !== null && <NumberField label="Cases" {...cases} value={cases.value} />}
    </div>
  );
}

function RuleFields({ bind }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        <NumberField label="Smallest opening bet" {...bind('leastBet')} />
        <NumberField label="Largest opening bet" {...bind('mostBet')} />
        <NumberField label="Most in deliberation" {...bind('mostRaise')} />
        <NumberField label="Attorney’s stake" {...bind('stake')} />
        <NumberField label="Winning attorney’s share" {...bind('attorneyShare')} />
        <SelectField label="Bets start from" options={FIRST_BETS} {...bind('betsFrom')} />
        <SelectField label="A tied case" options={TIES} {...bind('ties')} />
      </div>
      <div className="court-pair">
        <Toggle label="Tied leaders draw again for Judge" {...bind('redrawsTies')} />
        <Toggle label="Bets are open (sealed ones need phones)" {...bind('areBetsPublic')} />
        <Toggle label="A bet in deliberation may be split" {...bind('maySplit')} />
        <Toggle label="12 face up means resting" {...bind('restsAtLimit')} />
        <Toggle label="An attorney may decline to object" {...bind('mayDecline')} />
        <Toggle label="The Surprise Witness may be struck" {...bind('mayStrikeWitness')} />
      </div>
    </>
  );
}

export function SetupForm({ players, setup, onChange }: SetupProps<Setup>): ReactNode {
  const bind = binding(setupSchema, setup, onChange);
  const cases = setup.cases ?? players.length;
  return (
    <>
      <Section title="The game">
        <GameFields bind={bind} />
        <p className="hint">
          People sit in the order that the screen shows, each with the next on their left.
          {players.length < FEWEST_ADVISED && ' It is best with five or more, so that the jury can disagree.'}
          {cases > 0 &&
            ` Allow about ${minutesFor(cases, players.length)} minutes for ${countOf(cases, 'case')}. You can adjourn sooner.`}
        </p>
      </Section>
      <div className="row">
        <DialogAction label="House rules" keyName="L" isWide>
          {() => <RuleFields bind={bind} />}
        </DialogAction>
      </div>
    </>
  );
}

/** For the console, since a workshop's game block opens with no set-up page. */
export function HouseRulesForm({ rules, onDone }: { rules: Setup; onDone(): void }): ReactNode {
  const [setup, setSetup] = useDraft(`house rules ${JSON.stringify(rules)}`, rules);
  const bind = binding(setupSchema, setup, (changes) => setSetup({ ...setup, ...changes }));
  return (
    <Form submit="Use these" onSubmit={() => sendMove<MoveCommand>({ type: 'configure', setup })} onDone={onDone}>
      <GameFields bind={bind} />
      <RuleFields bind={bind} />
    </Form>
  );
}
