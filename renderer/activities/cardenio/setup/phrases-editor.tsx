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
import { t } from '../../../../shared/words/words';
import { Action } from '../../../operator/kit/action';
import { binding } from '../../../operator/kit/fields/bind';
import { NumberField, TextField } from '../../../operator/kit/fields/fields';
import { IconAction } from '../../../operator/kit/icon-action';
import type { EditorProps } from './material-list';

type RowProps = EditorProps<Phrase> & {
  /** An added phrase has a number. */
  row: { purpose: keyof typeof USUAL_COUNTS | 'haste' | 'added'; number?: number };
  /** The last line has no count. */
  usualCount?: number;
  onRemove?(): void;
};

function PhraseRow({ row, usualCount, onRemove, value, onChange }: RowProps): ReactNode {
  return (
    <div className="phrase-row">
      <TextField
        label={t(
          '{purpose, select, yes {To agree} nay {To refuse} propose {To propose} blunt {To be frank} haste {To leave, on the last line} other {For extra {number}}}',
          row,
        )}
        maxLength={LONGEST_NAME}
        value={value.words}
        onChange={(words) => onChange({ ...value, words })}
      />
      <TextField
        label={t(
          '{purpose, select, yes {The hint to agree} nay {The hint to refuse} propose {The hint to propose} blunt {The hint to be frank} haste {The hint to leave, on the last line} other {The hint for extra {number}}}',
          row,
        )}
        maxLength={LONGEST_CARD}
        value={value.hint}
        onChange={(hint) => onChange({ ...value, hint })}
      />
      {usualCount !== undefined && (
        <NumberField
          label={t(
            '{purpose, select, yes {How many to agree} nay {How many to refuse} propose {How many to propose} blunt {How many to be frank} other {How many for extra {number}}}',
            row,
          )}
          min={0}
          max={MOST_OF_A_PHRASE}
          value={value.count ?? usualCount}
          onChange={(count) => onChange({ ...value, count })}
        />
      )}
      {onRemove && <IconAction icon={X} label={t('Remove the phrase for extra {number}', row)} onPress={onRemove} />}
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
          label={t('What the sheet is called')}
          placeholder={t('Sheepskin')}
          maxLength={LONGEST_NAME}
          value={sheepskin}
          onChange={bind('sheepskin').onChange}
        />
        <NumberField label={t('Lines, with the last')} {...bind('lines')} value={lines} />
      </div>
      {(Object.keys(USUAL_COUNTS) as (keyof typeof USUAL_COUNTS)[]).map((key) => (
        <PhraseRow key={key} row={{ purpose: key }} usualCount={USUAL_COUNTS[key]} {...bind(key)} />
      ))}
      {added.map((phrase, place) => {
        const number = place + 1;
        return (
          <PhraseRow
            key={number}
            row={{ purpose: 'added', number }}
            usualCount={1}
            value={phrase}
            onChange={(changed) => setAdded(added.map((one, index) => (index === place ? changed : one)))}
            onRemove={() => setAdded(added.filter((_, index) => index !== place))}
          />
        );
      })}
      <PhraseRow row={{ purpose: 'haste' }} {...bind('haste')} />
      <div className="row">
        <Action
          label={t('Add a phrase')}
          isDisabled={added.length >= MOST_ADDED_PHRASES}
          onPress={() => setAdded([...added, { words: '', hint: '' }])}
        />
        <p className="hint">
          {t('That many of each are shuffled, again and again, until the sheet is full. With 0, a phrase is dropped.')}
        </p>
      </div>
    </>
  );
}
