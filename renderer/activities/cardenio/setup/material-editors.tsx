import { deepEqual } from 'fast-equals';
import { type ReactNode, useState } from 'react';
import { type LinkedCast, type LinkedPart, linked, unlinked } from '../../../../shared/activities/cardenio/linked-cast';
import {
  type Card,
  type Cast,
  type Deck,
  MOST_CARDS,
  MOST_NEEDED,
  MOST_PARTS,
} from '../../../../shared/activities/cardenio/material';
import { LONGEST_CARD, LONGEST_NAME } from '../../../../shared/util/limits';
import { newId } from '../../../link/link';
import { Section } from '../../../operator/kit/console';
import { SelectField, TextField, Toggle } from '../../../operator/kit/fields/fields';
import { EffectsAction } from '../../../operator/show/effects-action';
import { type EditorProps, Fields, List, type Shape } from './material-list';
import { TiesField } from './ties-field';

const PART: Shape<LinkedPart> = {
  fields: [
    { key: 'name', label: (name) => name, longest: LONGEST_NAME, placeholder: 'Name' },
    {
      key: 'note',
      label: (name) => `About ${name.toLowerCase()}`,
      longest: LONGEST_CARD,
      placeholder: 'A few words about them',
    },
  ],
  pasteHint: 'One to a line. A description can follow a colon.',
  most: MOST_PARTS,
  read(line) {
    const [, name = line, note = ''] = /^(.*?)\s*[:\t：]\s*(.*)$/.exec(line) ?? [];
    return { id: newId(), name, note };
  },
};

const CARD: Shape<Card> = {
  fields: [
    {
      key: 'kind',
      label: (name) => `Kind of ${name.toLowerCase()}`,
      longest: LONGEST_NAME,
      placeholder: 'Kind (optional)',
    },
    { key: 'text', label: (name) => name, longest: LONGEST_CARD, placeholder: 'what happens' },
  ],
  pasteHint: 'One to a line, without the opening words.',
  most: MOST_CARDS,
  read: (text) => ({ text, kind: '' }),
};

export function CastEditor({ value, onChange }: EditorProps<Cast>): ReactNode {
  const [edited, setEdited] = useState<LinkedCast | null>(null);
  // The stored cast may have been changed from elsewhere since the last edit here.
  const cast = edited && deepEqual({ ...value, ...unlinked(edited) }, value) ? edited : linked(value);
  const everyone = [...cast.characters, ...cast.spares];
  function keep(changes: Partial<LinkedCast>): void {
    setEdited({ ...cast, ...changes });
    onChange({ ...value, ...unlinked({ ...cast, ...changes }) });
  }
  const list = { shape: PART, more: (part: EditorProps<LinkedPart>) => <TiesField {...part} everyone={everyone} /> };
  return (
    <>
      <Section title="Characters · the first is the holder in scene I">
        <List noun="Character" {...list} value={cast.characters} onChange={(characters) => keep({ characters })} />
      </Section>
      <Section title="Spares · called on when there are many players">
        <List noun="Spare" {...list} value={cast.spares} onChange={(spares) => keep({ spares })} />
      </Section>
    </>
  );
}

const FEWEST_IN_A_SCENE = 2;
const NEEDS = Array.from({ length: MOST_NEEDED - FEWEST_IN_A_SCENE + 1 }, (_, more) => ({
  value: String(FEWEST_IN_A_SCENE + more),
  label: more === 0 ? 'Any number' : `Needs ${FEWEST_IN_A_SCENE + more}`,
}));

function NeedsField({ value, name, onChange }: EditorProps<Card> & { name: string }): ReactNode {
  const { needs = FEWEST_IN_A_SCENE, ...card } = value;
  return (
    <SelectField
      label={`How many ${name.toLowerCase()} needs`}
      hidesLabel
      value={String(needs)}
      options={NEEDS}
      onChange={(count) => onChange(Number(count) > FEWEST_IN_A_SCENE ? { ...card, needs: Number(count) } : card)}
    />
  );
}

export function DeckEditor({ value, onChange }: EditorProps<Deck>): ReactNode {
  const [showsEffects, setShowsEffects] = useState(
    [value.first, value.final, ...value.cards].some(({ effects }) => effects),
  );
  const effectsOf = ({ value: card, onChange: change }: EditorProps<Card>, name: string): ReactNode =>
    showsEffects && (
      <EffectsAction isBrief of={name} value={card.effects} onChange={(effects) => change({ ...card, effects })} />
    );
  return (
    <>
      <TextField
        label="The words that open every card"
        maxLength={LONGEST_NAME}
        value={value.lead}
        onChange={(lead) => onChange({ ...value, lead })}
      />
      <Toggle label="Give cards pictures and sounds" value={showsEffects} onChange={setShowsEffects} />
      <Section title="The first scene, and the Final">
        {(['first', 'final'] as const).map((key) => {
          const card = { value: value[key], onChange: (changed: Card) => onChange({ ...value, [key]: changed }) };
          const name = key === 'first' ? 'The first card' : 'The Final’s card';
          return (
            <div key={key} className="material-row">
              <Fields name={name} shape={CARD} {...card} />
              {effectsOf(card, name)}
            </div>
          );
        })}
      </Section>
      <Section title={`Shuffled for the scenes between · ${value.cards.length}`}>
        <List
          noun="Card"
          more={(card, name) => (
            <>
              <NeedsField {...card} name={name} />
              {effectsOf(card, name)}
            </>
          )}
          shape={CARD}
          value={value.cards}
          onChange={(cards) => onChange({ ...value, cards })}
        />
      </Section>
    </>
  );
}
