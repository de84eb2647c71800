import type { CSSProperties, ReactNode } from 'react';
import type { DocumentLine, ListKind, Reading, Wishes } from '../../../shared/importing/reading';
import { type Message, msg, t } from '../../../shared/words/words';
import { usePrivacy } from '../kit/private-notes';

const CAPTIONS: Record<ListKind, Message> = {
  plan: msg('Your document · click any line that is a block'),
  drills: msg('Your document · click any line that is a drill'),
  people: msg('Your document · click any line that is a name'),
  deck: msg('Your document · click any line that is a card'),
};

/** A table that is not read is one line, since nobody has said which of its columns are private. */
function withTablesFolded(document: readonly DocumentLine[]): DocumentLine[] {
  const tables = new Map<number, DocumentLine[]>();
  for (const line of document)
    if (line.table)
      tables
        .set(line.table, tables.get(line.table) ?? [])
        .get(line.table)
        ?.push(line);
  return document.flatMap((line) => {
    const rows = tables.get(line.table ?? 0);
    if (!rows || rows.some(({ use }) => use !== 'passed' && use !== 'under')) return line;
    const text = t('A table of {count, plural, one {# row} other {# rows}}', { count: rows.length });
    return line === rows[0] ? { ...line, text, openText: text } : [];
  });
}

/** A lesson's aims and materials may fill the first screen. */
function showFirstRow(list: HTMLElement | null): void {
  const below =
    (list?.querySelector('[data-use=row]')?.getBoundingClientRect().top ?? 0) -
    (list?.getBoundingClientRect().top ?? 0);
  if (list && below > list.clientHeight / 2) list.scrollTop = below - list.clientHeight / 4;
}

interface Props {
  reading: Reading;
  wishes: Wishes;
  onWish(wishes: Wishes): void;
}

/** A click on a line makes it and its like the rows. A click on a row leaves it out, or puts it back. */
export function ImportDocument({ reading: { kind, document, choices }, wishes, onWish }: Props): ReactNode {
  const { without = [] } = wishes;
  const { areHidden } = usePrivacy();
  function wishAt({ row, use }: DocumentLine): Wishes {
    if (without.includes(row)) return { without: without.filter((other) => other !== row) };
    if (use === 'row') return { without: [...without, row] };
    return { line: row, before: { way: choices.way, with: wishes.with, without } };
  }
  return (
    <section className="import-side" aria-label={t('Your document')}>
      <h3 className="import-caption">{t(CAPTIONS[kind])}</h3>
      <div className="import-document" ref={showFirstRow}>
        {withTablesFolded(document).map((line) => (
          <button
            key={line.row}
            type="button"
            dir="auto"
            data-kind={line.kind}
            data-use={line.use}
            aria-pressed={line.use === 'row'}
            disabled={line.openText === '' || line.use === 'header'}
            style={{ '--depth': Math.min(line.depth, 4) } as CSSProperties}
            // The second click of a double one would undo the first.
            onClick={({ detail }) => detail < 2 && onWish(wishAt(line))}
          >
            <span className="digits">{line.row}</span>
            <span>{areHidden ? line.openText || t('A private reminder') : line.text}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
