import { type ReactNode, useMemo } from 'react';
import {
  countIn,
  type Encoding,
  type Item,
  type ListKind,
  notesOn,
  type Reading,
  type Wishes,
  weeksIn,
} from '../../../shared/importing/reading';
import { formatDuration, SECOND } from '../../../shared/util/time';
import { type Message, msg, t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { Choice, SelectField } from '../kit/fields/fields';
import { PrivateNote } from '../kit/private-notes';
import { ImportChoices } from './import-choices';
import { ImportDocument } from './import-document';
import { ImportQuestions } from './import-questions';
import { ImportRows } from './import-rows';
import type { OpenedList } from './open';

export interface Taker {
  /** `name` is the file's, or empty for pasted text. Return false to keep the dialog open, having said why. */
  onImport(reading: Reading, name: string): boolean;
  /** The reading as it will come in, when taking it changes a length or adds a warning. */
  asTaken?(reading: Reading): Reading;
  /** Titles that the library knows are a sign of where the list is. */
  isInLibrary?(item: Item): unknown;
}

const KINDS: Record<ListKind, Message> = {
  plan: msg('A plan'),
  drills: msg('Drills for the library'),
  people: msg('People'),
  deck: msg('A deck of suggestions'),
};

interface Props extends Taker {
  list: OpenedList;
  wishes: Wishes;
  kinds: readonly ListKind[];
  onWish(wishes: Wishes): void;
  onEncoding(encoding: Encoding): void;
  onBack(): void;
  onDone(): void;
}

export function ImportPreview({
  list,
  wishes,
  kinds,
  onWish,
  onEncoding,
  onBack,
  onDone,
  onImport,
  asTaken,
  isInLibrary,
}: Props): ReactNode {
  const [reading, guessedKind] = useMemo(() => {
    const guessed = list.read(list.sheets, wishes, isInLibrary);
    const isWanted = kinds.includes(guessed.kind) && kinds.length > 1;
    return [
      isWanted ? guessed : list.read(list.sheets, { ...wishes, kind: kinds[0] }, isInLibrary),
      guessed.kind,
    ] as const;
  }, [list, wishes, kinds, isInLibrary]);
  const taken = asTaken?.(reading) ?? reading;
  const { kind, items, totalSeconds, warnings, refusal } = taken;
  const gaps = items.filter(({ gapBefore }) => gapBefore).length;
  const weeks = kind === 'plan' ? weeksIn(taken).length : 0;
  const count = weeks > 1 ? t('a course of {weeks} weeks', { weeks }) : countIn(kind, items.length + gaps);
  const tally = [
    count,
    kind === 'plan' && t('{length} in all', { length: formatDuration(totalSeconds * SECOND) }),
    warnings.length > 0 && t('{count, plural, one {# warning} other {# warnings}}', { count: warnings.length }),
  ];
  const passed = taken.document.filter(({ use, kind: written }) => use === 'passed' && written !== 'heading').length;
  const notes = [
    ...notesOn(taken),
    passed > 0 && t('Left out, and shown dimmed: {count, plural, one {# line} other {# lines}}.', { count: passed }),
  ];
  return (
    <>
      <div className="import-head">
        {kinds.length > 1 && (
          <Choice
            label={t('This list is')}
            hidesLabel
            value={kind}
            options={kinds.map((value) => ({ value, label: t(KINDS[value]) }))}
            onChange={(chosen) => onWish({ kind: chosen })}
          />
        )}
        {list.sheets.length > 1 && (
          <SelectField
            label={t('Sheet|of a workbook')}
            value={String(reading.choices.sheet)}
            options={list.sheets.map(({ name }, sheet) => ({ value: String(sheet), label: name }))}
            onChange={(sheet) => onWish({ sheet: Number(sheet) })}
          />
        )}
      </div>
      <div className="import-preview">
        <ImportDocument reading={taken} wishes={wishes} onWish={onWish} />
        <div className="import-side">
          <ImportQuestions
            reading={reading}
            letters={list.sheets[0]?.letters}
            onWish={onWish}
            onEncoding={onEncoding}
          />
          <h3 className="import-caption">{t('What comes in')}</h3>
          <ImportRows reading={taken} />
          <ImportChoices reading={reading} sheets={list.sheets} onWish={onWish} onEncoding={onEncoding} />
        </div>
      </div>
      <div className="import-foot">
        <div role="status">
          <p className={refusal ? 'problem' : undefined}>{refusal ?? tally.filter(Boolean).join(' · ')}</p>
          {guessedKind === 'plan' && kind !== 'plan' && !(kind === 'deck' && asTaken) && (
            <p className="problem">
              {t('This has lengths, so it may be a plan. A plan is imported under Workshop, Rehearsal or Show.')}
            </p>
          )}
          <p className="hint">{notes.filter(Boolean).join(' ')}</p>
        </div>
        {reading.document.some(({ openText }) => !openText) || items.some((item) => item.notes) ? (
          <PrivateNote />
        ) : null}
        <Action label={t('Back')} onPress={onBack} />
        <Action
          label={t('Import {rows}|rows is “3 drills” or “a course of 6 weeks”', { rows: count })}
          look="primary"
          isDisabled={refusal !== null}
          onPress={() => onImport(reading, list.name) && onDone()}
        />
      </div>
    </>
  );
}
