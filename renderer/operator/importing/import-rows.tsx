import { Fragment, type ReactNode } from 'react';
import type { Item, Reading } from '../../../shared/importing/reading';
import { sortBy } from '../../../shared/util/lists';
import { formatDuration, SECOND } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { scrollable, takeFocus } from '../kit/focus';
import { usePrivacy } from '../kit/private-notes';

export function ImportRows({ reading }: { reading: Reading }): ReactNode {
  const { kind, items, warnings } = reading;
  const { areHidden } = usePrivacy();
  const isWide = kind === 'plan' || kind === 'drills';
  const said = new Map<number, string>();
  for (const { row, text } of warnings) said.set(row, `${said.get(row) ?? ''} ${text}`.trim());
  const withItems = new Set(items.map(({ row }) => row));
  const leftOut = [...said.keys()].flatMap((row) => (withItems.has(row) ? [] : { row }));
  // A line with several lengths gives several items.
  const rows = sortBy<Partial<Item> & { row: number }>([...items, ...leftOut], ({ row }) => [row]).map((item, key) => ({
    ...item,
    key,
  }));
  return (
    <section className="import-rows" aria-label={t('Every row, as read')} ref={takeFocus} {...scrollable}>
      <table>
        <thead>
          <tr>
            <th>{kind === 'people' ? t('Name') : kind === 'deck' ? t('Card') : t('Title')}</th>
            {isWide && <th>{t('Length')}</th>}
            <th>{isWide ? t('Words, notes and warnings') : t('Warnings')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, row, title, seconds, minimum, words, notes, gapBefore, remark, week }) => {
            const length = formatDuration((seconds ?? 0) * SECOND);
            const range =
              minimum === undefined
                ? length
                : t('{minimum} to {length}', { minimum: formatDuration(minimum * SECOND), length });
            return (
              <Fragment key={key}>
                {gapBefore && (
                  <tr>
                    <td>{t('Break')}</td>
                    <td className="digits">{formatDuration(gapBefore * SECOND)}</td>
                    <td className="hint">{t('Keeps the gap between two times')}</td>
                  </tr>
                )}
                <tr>
                  <td dir="auto">{title}</td>
                  {isWide && <td className="digits">{seconds ? range : title && '–'}</td>}
                  <td>
                    {said.has(row) && rows[key - 1]?.row !== row && <p className="problem">{said.get(row)}</p>}
                    {week !== undefined && <p className="hint">{t('Week {week}', { week })}</p>}
                    {remark && <p className="one-line">{remark}</p>}
                    {words && <p className="hint one-line">{words}</p>}
                    {notes && (
                      <p className="hint one-line">
                        {areHidden ? t('Has a private reminder') : t('Private: {notes}', { notes })}
                      </p>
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
