import type { ReactNode } from 'react';
import { type StoredSetup, USUAL_TITLE } from '../../../../shared/activities/cardenio/setup';
import { castShelf, deckShelf, phrasesShelf } from '../../../../shared/activities/cardenio/shelves';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { DialogAction } from '../../../operator/kit/action';
import { Section } from '../../../operator/kit/console';
import { optionsOf, SelectField, TextField, Toggle } from '../../../operator/kit/fields/fields';
import { useMaterial } from '../../../operator/library/use-material';
import type { SetupProps } from '../../screens';
import { MaterialFields } from './material-fields';
import { PaceFields, RuleFields, SheepskinFields } from './option-fields';
import { PrintPack } from './print-pack';
import { WhoPlaysWhom } from './who-plays-whom';

const MOST_ADVISED_PLAYERS = 12;

function HouseRules({ setup, onChange }: SetupProps<StoredSetup>): ReactNode {
  return (
    <>
      <div className="fields">
        <SelectField
          label="Sheets"
          value={setup.sheets}
          options={optionsOf({
            fresh: 'A fresh one each scene',
            one: 'One for the whole play',
            author: 'The author’s own',
          })}
          onChange={(sheets) => onChange({ sheets })}
        />
        <SelectField
          label="Sarcastic tags"
          value={setup.sarcasm}
          options={optionsOf({
            two: 'Two in all',
            three: 'Three in all',
            perPlayer: 'One for each player',
            off: 'Rule not used',
          })}
          onChange={(sarcasm) => onChange({ sarcasm })}
        />
      </div>
      <Toggle
        label="After the first scene, start on a random line from 1 to 4"
        value={setup.startsOnRandomLine}
        onChange={(startsOnRandomLine) => onChange({ startsOnRandomLine })}
      />
      <RuleFields options={setup} onChange={onChange} />
    </>
  );
}

export function SetupForm(props: SetupProps<StoredSetup>): ReactNode {
  const { onChange, players } = props;
  const cast = useMaterial(castShelf, props.setup.castId, (castId) => onChange({ castId }));
  const deck = useMaterial(deckShelf, props.setup.deckId, (deckId) => onChange({ deckId }));
  const phrases = useMaterial(phrasesShelf, props.setup.phrasesId, (phrasesId) => onChange({ phrasesId }));
  const setup = { ...props.setup, cast: cast.data, deck: deck.data, phrases: phrases.data };
  return (
    <>
      {players.length > MOST_ADVISED_PLAYERS && (
        <p className="problem">Cardenio is made for 4 to 12 players. With more, expect long waits between scenes.</p>
      )}
      <Section title="The play">
        <div className="fields">
          <TextField
            label="Title"
            placeholder={USUAL_TITLE}
            maxLength={LONGEST_NAME}
            value={setup.title}
            onChange={(title) => onChange({ title })}
          />
          <PaceFields options={setup} onChange={onChange} />
        </div>
      </Section>
      <MaterialFields {...props} cast={cast} deck={deck} phrases={phrases} />
      <WhoPlaysWhom {...props} setup={setup} />
      <SheepskinFields options={setup} onChange={onChange} />
      <div className="row">
        <DialogAction label="Print sheets and cards" keyName="P">
          {() => <PrintPack setup={setup} players={players.length} />}
        </DialogAction>
        <DialogAction label="House rules" keyName="L" isWide>
          {() => <HouseRules {...props} />}
        </DialogAction>
      </div>
    </>
  );
}
