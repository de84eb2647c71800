import { dequal } from 'dequal';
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
import { msg, t } from '../../../../shared/words/words';
import { newId } from '../../../link/link';
import { Section } from '../../../operator/kit/console';
import { SelectField, TextField, Toggle } from '../../../operator/kit/fields/fields';
import { EffectsAction } from '../../../operator/show/effects-action';
import { type EditorProps, Fields, List, type Row, type Shape } from './material-list';
import { TiesField } from './ties-field';

const PART: Shape<LinkedPart> = {
  fields: [
    {
      key: 'name',
      label: (row) => t('{list, select, spare {Spare {number}} other {Character {number}}}', row),
      longest: LONGEST_NAME,
      placeholder: msg('Name'),
    },
    {
      key: 'note',
      label: (row) => t('{list, select, spare {About spare {number}} other {About character {number}}}', row),
      longest: LONGEST_CARD,
      placeholder: msg('A few words about them'),
    },
  ],
  pasteHint: msg('One to a line. A description can follow a colon.'),
  most: MOST_PARTS,
  read(line) {
    const [, name = line, note = ''] = /^(.*?)\s*[:\t：]\s*(.*)$/.exec(line) ?? [];
    return { id: newId(), name, note };
  },
};

const cardName = (row: Row): string =>
  t('{list, select, first {The first card} final {The Final’s card} other {Card {number}}}', row);

const CARD: Shape<Card> = {
  fields: [
    {
      key: 'kind',
      label: (row) =>
        t(
          '{list, select, first {Kind of the first card} final {Kind of the final’s card} other {Kind of card {number}}}',
          row,
        ),
      longest: LONGEST_NAME,
      placeholder: msg('Kind (optional)'),
    },
    { key: 'text', label: cardName, longest: LONGEST_CARD, placeholder: msg('what happens') },
  ],
  pasteHint: msg('One to a line, without the opening words.'),
  most: MOST_CARDS,
  read: (text) => ({ text, kind: '' }),
};

export function CastEditor({ value, onChange }: EditorProps<Cast>): ReactNode {
  const [edited, setEdited] = useState<LinkedCast | null>(null);
  // The stored cast may have been changed from elsewhere since the last edit here.
  const cast = edited && dequal({ ...value, ...unlinked(edited) }, value) ? edited : linked(value);
  const everyone = [...cast.characters, ...cast.spares];
  function keep(changes: Partial<LinkedCast>): void {
    setEdited({ ...cast, ...changes });
    onChange({ ...value, ...unlinked({ ...cast, ...changes }) });
  }
  const parts = { shape: PART, more: (part: EditorProps<LinkedPart>) => <TiesField {...part} everyone={everyone} /> };
  return (
    <>
      <Section title={t('Characters · the first is the holder in scene I')}>
        <List list="character" {...parts} value={cast.characters} onChange={(characters) => keep({ characters })} />
      </Section>
      <Section title={t('Spares · called on when there are many players')}>
        <List list="spare" {...parts} value={cast.spares} onChange={(spares) => keep({ spares })} />
      </Section>
    </>
  );
}

const FEWEST_IN_A_SCENE = 2;
const needsOptions = (): { value: string; label: string }[] =>
  Array.from({ length: MOST_NEEDED - FEWEST_IN_A_SCENE + 1 }, (_, more) => ({
    value: String(FEWEST_IN_A_SCENE + more),
    label: more === 0 ? t('Any number|of players') : t('Needs {count}|players', { count: FEWEST_IN_A_SCENE + more }),
  }));

function NeedsField({ value, row, onChange }: EditorProps<Card> & { row: Row }): ReactNode {
  const { needs = FEWEST_IN_A_SCENE, ...card } = value;
  return (
    <SelectField
      label={t('How many card {number} needs', row)}
      hidesLabel
      value={String(needs)}
      options={needsOptions()}
      onChange={(count) => onChange(Number(count) > FEWEST_IN_A_SCENE ? { ...card, needs: Number(count) } : card)}
    />
  );
}

export function DeckEditor({ value, onChange }: EditorProps<Deck>): ReactNode {
  const [showsEffects, setShowsEffects] = useState(
    [value.first, value.final, ...value.cards].some(({ effects }) => effects),
  );
  const effectsOf = ({ value: card, onChange: change }: EditorProps<Card>, row: Row): ReactNode =>
    showsEffects && (
      <EffectsAction
        isBrief
        of={cardName(row)}
        value={card.effects}
        onChange={(effects) => change({ ...card, effects })}
      />
    );
  return (
    <>
      <TextField
        label={t('The words that open every card')}
        maxLength={LONGEST_NAME}
        value={value.lead}
        onChange={(lead) => onChange({ ...value, lead })}
      />
      <Toggle label={t('Give cards pictures and sounds')} value={showsEffects} onChange={setShowsEffects} />
      <Section title={t('The first scene, and the Final')}>
        {(['first', 'final'] as const).map((key) => {
          const card = { value: value[key], onChange: (changed: Card) => onChange({ ...value, [key]: changed }) };
          const row = { list: key };
          return (
            <div key={key} className="material-row">
              <Fields row={row} shape={CARD} {...card} />
              {effectsOf(card, row)}
            </div>
          );
        })}
      </Section>
      <Section title={t('Shuffled for the scenes between · {count}', { count: value.cards.length })}>
        <List
          list="card"
          more={(card, row) => (
            <>
              <NeedsField {...card} row={row} />
              {effectsOf(card, row)}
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
