import type { ReactNode } from 'react';
import type { MoveCommand } from '../../../shared/activities/courtroom/moves';
import { minutesFor, type Setup, USUAL_CASES } from '../../../shared/activities/courtroom/setup';
import { countOf } from '../../../shared/util/text';
import { DialogAction } from '../../operator/kit/action';
import { Section } from '../../operator/kit/console';
import { Form } from '../../operator/kit/dialog';
import { useDraft } from '../../operator/kit/draft';
import { sendMove } from '../../operator/kit/feedback';
import { NumberField, optionsOf, SelectField, Toggle } from '../../operator/kit/fields/fields';
import type { SetupProps } from '../screens';

type Props = Omit<SetupProps<Setup>, 'players'>;
type KeysOf<Value> = { [Key in keyof Setup]-?: Setup[Key] extends Value ? Key : never }[keyof Setup];

const FEWEST_ADVISED = 5;

const NUMBERS: [KeysOf<number>, label: string, min: number, max: number][] = [
  ['leastBet', 'Smallest opening bet', 1, 9],
  ['mostBet', 'Largest opening bet', 1, 9],
  ['mostRaise', 'Most in deliberation', 0, 9],
  ['stake', 'Attorney’s stake', 0, 10],
  ['attorneyShare', 'Winning attorney’s share', 1, 10],
];

const SWITCHES: [KeysOf<boolean>, label: string][] = [
  ['redrawsTies', 'Tied leaders draw again for Judge'],
  ['areBetsPublic', 'Bets are open (sealed ones need phones)'],
  ['maySplit', 'A bet in deliberation may be split'],
  ['restsAtLimit', '12 face up means resting'],
  ['mayDecline', 'An attorney may decline to object'],
  ['mayStrikeWitness', 'The Surprise Witness may be struck'],
];

function GameFields({ setup, onChange }: Props): ReactNode {
  return (
    <>
      <NumberField
        label="Chips each"
        min={11}
        max={200}
        value={setup.chips}
        onChange={(chips) => onChange({ chips })}
      />
      <SelectField
        label="Deck"
        value={setup.deck}
        options={optionsOf({
          five: 'Ace to 5',
          six: 'Ace to 6',
          seven: 'Ace to 7',
          blackjack: 'All 52, as in blackjack',
        })}
        onChange={(deck) => onChange({ deck })}
      />
      <SelectField
        label="The game ends"
        value={setup.cases === null ? 'round' : 'count'}
        options={optionsOf({ round: 'When all have judged', count: 'After so many cases' })}
        onChange={(end) => onChange({ cases: end === 'round' ? null : USUAL_CASES })}
      />
      {setup.cases !== null && (
        <NumberField label="Cases" min={1} max={50} value={setup.cases} onChange={(cases) => onChange({ cases })} />
      )}
    </>
  );
}

function RuleFields({ setup, onChange }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        {NUMBERS.map(([key, label, min, max]) => (
          <NumberField
            key={key}
            label={label}
            min={min}
            max={max}
            value={setup[key]}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
        <SelectField
          label="Bets start from"
          value={setup.betsFrom}
          options={optionsOf({ left: 'The Judge’s left', right: 'The Judge’s right' })}
          onChange={(betsFrom) => onChange({ betsFrom })}
        />
        <SelectField
          label="A tied case"
          value={setup.ties}
          options={optionsOf({ mistrial: 'Is a mistrial', defence: 'Goes to the defence' })}
          onChange={(ties) => onChange({ ties })}
        />
      </div>
      <div className="court-pair">
        {SWITCHES.map(([key, label]) => (
          <Toggle key={key} label={label} value={setup[key]} onChange={(value) => onChange({ [key]: value })} />
        ))}
      </div>
    </>
  );
}

export function SetupForm({ players, ...fields }: SetupProps<Setup>): ReactNode {
  const cases = fields.setup.cases ?? players.length;
  return (
    <>
      <Section title="The game">
        <div className="fields">
          <GameFields {...fields} />
        </div>
        <p className="hint">
          People sit in the order that the screen shows, each with the next on their left.
          {players.length < FEWEST_ADVISED && ' It is best with five or more, so that the jury can disagree.'}
          {cases > 0 &&
            ` Allow about ${minutesFor(cases, players.length)} minutes for ${countOf(cases, 'case')}. You can adjourn sooner.`}
        </p>
      </Section>
      <div className="row">
        <DialogAction label="House rules" keyName="L" isWide>
          {() => <RuleFields {...fields} />}
        </DialogAction>
      </div>
    </>
  );
}

/** For the console, since a workshop's game block opens with no set-up page. */
export function HouseRulesForm({ rules, onDone }: { rules: Setup; onDone(): void }): ReactNode {
  const [setup, setSetup] = useDraft(`house rules ${JSON.stringify(rules)}`, rules);
  const fields = { setup, onChange: (changes: Partial<Setup>) => setSetup({ ...setup, ...changes }) };
  return (
    <Form submit="Use these" onSubmit={() => sendMove<MoveCommand>({ type: 'configure', setup })} onDone={onDone}>
      <div className="fields">
        <GameFields {...fields} />
      </div>
      <RuleFields {...fields} />
    </Form>
  );
}
