import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  MOST_ADDED_PHRASES,
  MOST_OF_A_PHRASE,
  type Phrase,
  type Phrases,
  phrasesSchema,
} from '../../../../shared/stagecraft/phrases';
import { USUAL_COUNTS, USUAL_LINES } from '../../../../shared/stagecraft/sheepskin';
import { LONGEST_CARD, LONGEST_NAME } from '../../../../shared/util/limits';
import { Action } from '../../../operator/kit/action';
import { binding } from '../../../operator/kit/fields/bind';
import { NumberField, TextField } from '../../../operator/kit/fields/fields';
import { IconAction } from '../../../operator/kit/icon-action';
import type { EditorProps } from './material-list';

const PURPOSES = { yes: 'To agree', nay: 'To refuse', propose: 'To propose', blunt: 'To be frank' };

type RowProps = EditorProps<Phrase> & {
  label: string;
  /** The last line has no count. */
  usualCount?: number;
  onRemove?(): void;
};

function PhraseRow({ label, usualCount, onRemove, value, onChange }: RowProps): ReactNode {
  const named = label.toLowerCase();
  return (
    <div className="phrase-row">
      <TextField
        label={label}
        maxLength={LONGEST_NAME}
        value={value.words}
        onChange={(words) => onChange({ ...value, words })}
      />
      <TextField
        label={`The hint ${named}`}
        maxLength={LONGEST_CARD}
        value={value.hint}
        onChange={(hint) => onChange({ ...value, hint })}
      />
      {usualCount !== undefined && (
        <NumberField
          label={`How many ${named}`}
          min={0}
          max={MOST_OF_A_PHRASE}
          value={value.count ?? usualCount}
          onChange={(count) => onChange({ ...value, count })}
        />
      )}
      {onRemove && <IconAction icon={X} label={`Remove the phrase ${named}`} onPress={onRemove} />}
    </div>
  );
}

export function PhrasesEditor({ value, onChange }: EditorProps<Phrases>): ReactNode {
  const bind = binding(phrasesSchema, value, (changes) => onChange({ ...value, ...changes }));
  const { added = [], sheepskin = '', lines = USUAL_LINES } = value;
  const setAdded = bind('added').onChange;
  return (
    <>
      <div className="fields">
        <TextField
          label="What the sheet is called"
          placeholder="Sheepskin"
          maxLength={LONGEST_NAME}
          value={sheepskin}
          onChange={bind('sheepskin').onChange}
        />
        <NumberField label="Lines, with the last" {...bind('lines')} value={lines} />
      </div>
      {(Object.keys(PURPOSES) as (keyof typeof PURPOSES)[]).map((key) => (
        <PhraseRow key={key} label={PURPOSES[key]} usualCount={USUAL_COUNTS[key]} {...bind(key)} />
      ))}
      {added.map((phrase, place) => {
        const label = `For extra ${place + 1}`;
        return (
          <PhraseRow
            key={label}
            label={label}
            usualCount={1}
            value={phrase}
            onChange={(changed) => setAdded(added.map((one, index) => (index === place ? changed : one)))}
            onRemove={() => setAdded(added.filter((_, index) => index !== place))}
          />
        );
      })}
      <PhraseRow label="To leave, on the last line" {...bind('haste')} />
      <div className="row">
        <Action
          label="Add a phrase"
          isDisabled={added.length >= MOST_ADDED_PHRASES}
          onPress={() => setAdded([...added, { words: '', hint: '' }])}
        />
        <p className="hint">
          That many of each are shuffled, again and again, until the sheet is full. With 0, a phrase is dropped.
        </p>
      </div>
    </>
  );
}
