import { Fragment, type ReactNode, useMemo } from 'react';
import { splitAsides } from '../../../shared/importing/asides';
import { type Encoding, type ListKind, notesOn, type Reading, type Wishes } from '../../../shared/importing/reading';
import { countOf } from '../../../shared/util/text';
import { formatDuration, SECOND } from '../../../shared/util/time';
import { Action } from '../kit/action';
import { Choice } from '../kit/fields/fields';
import { scrollable, takeFocus } from '../kit/focus';
import { PrivateNote, usePrivacy } from '../kit/private-notes';
import { ImportChoices } from './import-choices';
import type { OpenedList } from './open';

export interface Taker {
  /** `name` is the file's, or empty for pasted text. Return false to keep the dialog open, having said why. */
  onImport(reading: Reading, name: string): boolean;
  /** The reading as it will come in, when taking it changes a length or adds a warning. */
  asTaken?(reading: Reading): Reading;
}

const KINDS: Record<ListKind, { label: string; one: string; many?: string }> = {
  plan: { label: 'A plan', one: 'block' },
  drills: { label: 'Drills for the library', one: 'drill' },
  people: { label: 'People', one: 'person', many: 'people' },
};

function Rows({ reading }: { reading: Reading }): ReactNode {
  const { kind, items, name, passedOver, warnings } = reading;
  const { areHidden } = usePrivacy();
  const isWide = kind !== 'people';
  const said = new Map<number, string>(
    passedOver.map(({ row, text }) => [
      row,
      `${kind === 'plan' && row === name?.row ? 'The plan’s name' : 'Passed over'}: ${areHidden ? splitAsides(text).words || 'a private reminder' : text}`,
    ]),
  );
  for (const { row, text } of warnings) said.set(row, `${said.get(row) ?? ''} ${text}`.trim());
  const itemAt = new Map(items.map((item) => [item.row, item]));
  const warned = new Set(warnings.map(({ row }) => row));
  const rows = [...new Set([...said.keys(), ...itemAt.keys()])].sort((a, b) => a - b);
  return (
    <section className="import-rows" aria-label="Every row, as read" ref={takeFocus} {...scrollable}>
      <table>
        <thead>
          <tr>
            <th>Row</th>
            <th>{isWide ? 'Title' : 'Name'}</th>
            {isWide && <th>Length</th>}
            <th>{isWide ? 'Words, notes and warnings' : 'Warnings'}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { title, seconds, minimum, words, notes, gapBefore, remark } = itemAt.get(row) ?? {};
            const range = minimum === undefined ? '' : `${formatDuration(minimum * SECOND)} to `;
            return (
              <Fragment key={row}>
                {gapBefore && (
                  <tr>
                    <td />
                    <td>Break</td>
                    <td className="digits">{formatDuration(gapBefore * SECOND)}</td>
                    <td className="hint">Keeps the gap between two times</td>
                  </tr>
                )}
                <tr>
                  <td className="digits hint">{row}</td>
                  <td dir="auto">{title}</td>
                  {isWide && (
                    <td className="digits">{seconds ? range + formatDuration(seconds * SECOND) : title && '–'}</td>
                  )}
                  <td>
                    {said.has(row) && (
                      <p className={warned.has(row) ? 'problem' : 'hint import-words'}>{said.get(row)}</p>
                    )}
                    {remark && <p className="import-words">{remark}</p>}
                    {words && <p className="hint import-words">{words}</p>}
                    {notes && (
                      <p className="hint import-words">{areHidden ? 'Has a private reminder' : `Private: ${notes}`}</p>
                    )}
                  </td>
                </tr>
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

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
}: Props): ReactNode {
  const [reading, guessedKind] = useMemo(() => {
    const guessed = list.read(list.sheets, wishes);
    const isWanted = kinds.includes(guessed.kind);
    return [isWanted ? guessed : list.read(list.sheets, { ...wishes, kind: kinds[0] }), guessed.kind] as const;
  }, [list, wishes, kinds]);
  const taken = asTaken?.(reading) ?? reading;
  const { kind, items, totalSeconds, warnings, refusal } = taken;
  const gaps = items.filter(({ gapBefore }) => gapBefore).length;
  const count = countOf(items.length + gaps, KINDS[kind].one, KINDS[kind].many);
  const tally = [
    count,
    kind === 'plan' && `${formatDuration(totalSeconds * SECOND)} in all`,
    warnings.length > 0 && countOf(warnings.length, 'warning'),
  ];
  return (
    <>
      {kinds.length > 1 && (
        <Choice
          label="This list is"
          hidesLabel
          value={kind}
          options={kinds.map((value) => ({ value, label: KINDS[value].label }))}
          onChange={(chosen) => onWish({ kind: chosen })}
        />
      )}
      <div className="import-preview">
        <Rows reading={taken} />
        <ImportChoices reading={reading} sheets={list.sheets} onWish={onWish} onEncoding={onEncoding} />
      </div>
      <div className="import-foot">
        <div role="status">
          <p className={refusal ? 'problem' : undefined}>{refusal ?? tally.filter(Boolean).join(' · ')}</p>
          {guessedKind === 'plan' && kind !== 'plan' && (
            <p className="problem">
              This has lengths, so it may be a plan. A plan is imported under Workshop, Rehearsal or Show.
            </p>
          )}
          <p className="hint">{notesOn(reading).join(' ')}</p>
        </div>
        {items.some(({ notes }) => notes) && <PrivateNote />}
        <Action label="Back" onPress={onBack} />
        <Action
          label={`Import ${count}`}
          look="primary"
          isDisabled={refusal !== null}
          onPress={() => onImport(reading, list.name) && onDone()}
        />
      </div>
    </>
  );
}
