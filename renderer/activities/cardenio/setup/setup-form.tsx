import type { ReactNode } from 'react';
import { type StoredSetup, setupSchema, USUAL_TITLE } from '../../../../shared/activities/cardenio/setup';
import { sheepskinName } from '../../../../shared/stagecraft/sheepskin';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { type Bind, binding } from '../../../operator/kit/fields/bind';
import { optionsOf, SelectField, TextField, Toggle } from '../../../operator/kit/fields/fields';
import type { SetupProps } from '../../screens';
import { MaterialFields } from './material-fields';
import { PaceFields, RuleFields, SheepskinFields } from './option-fields';
import { PrintPack } from './print-pack';
import { useGenre } from './use-genre';
import { WhoPlaysWhom } from './who-plays-whom';

const MOST_ADVISED_PLAYERS = 12;

const SHEETS = optionsOf({
  fresh: 'A fresh one each scene',
  one: 'One for the whole play',
  author: 'The author’s own',
});
const TAGS = optionsOf({
  two: 'Two in all',
  three: 'Three in all',
  perPlayer: 'One for each player',
  off: 'Rule not used',
});

function HouseRules({ bind }: { bind: Bind<StoredSetup> }): ReactNode {
  return (
    <>
      <div className="fields">
        <SelectField label="Sheets" options={SHEETS} {...bind('sheets')} />
        <SelectField label="Sarcastic tags" options={TAGS} {...bind('sarcasm')} />
      </div>
      <Toggle label="After the first scene, start on a random line from 1 to 4" {...bind('startsOnRandomLine')} />
      <RuleFields bind={bind} />
    </>
  );
}

export function SetupForm(props: SetupProps<StoredSetup>): ReactNode {
  const { onChange, players } = props;
  const material = useGenre(props);
  const { cast, deck, phrases } = material;
  const setup = { ...props.setup, cast: cast.data, deck: deck.data, phrases: phrases.data };
  const bind = binding(setupSchema, props.setup, onChange);
  return (
    <>
      {players.length > MOST_ADVISED_PLAYERS && (
        <p className="problem">Cardenio is made for 4 to 12 players. With more, expect long waits between scenes.</p>
      )}
      <Section title="The play">
        <div className="fields">
          <TextField label="Title" placeholder={USUAL_TITLE} maxLength={LONGEST_NAME} {...bind('title')} />
          <PaceFields bind={bind} />
        </div>
      </Section>
      <MaterialFields {...props} {...material} />
      <WhoPlaysWhom {...props} setup={setup} />
      <SheepskinFields bind={bind} name={sheepskinName(setup)} />
      <div className="row">
        <DialogAction label="Print sheets and cards" keyName="P">
          {() => (
            <PrintPack setup={setup} players={players.length} onPrinted={() => onChange({ carrier: 'printed' })} />
          )}
        </DialogAction>
        <DialogAction label="House rules" keyName="L" isWide>
          {() => <HouseRules bind={bind} />}
        </DialogAction>
      </div>
    </>
  );
}
