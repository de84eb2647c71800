import { type ReactNode, useState } from 'react';
import { linesWith } from '../../../../shared/archive/search';
import { unique } from '../../../../shared/util/lists';
import { t } from '../../../../shared/words/words';
import { useAnswer } from '../../../operator/archive/queries';
import { Action } from '../../../operator/kit/action';
import { TextField } from '../../../operator/kit/fields/fields';

const MOST_SHOWN = 30;
/** A longer one would push a printed sheet on to a second page. */
const LONGEST_LINE = 100;

/** The book of remembered lines, to pick from or to draw from unseen. */
export default function MementoPicker({
  current,
  onPick,
}: {
  current: string | null;
  onPick(line: string): void;
}): ReactNode {
  const lines = useAnswer({ type: 'readLines' })?.filter(({ text }) => text.length <= LONGEST_LINE);
  const [words, setWords] = useState('');
  if (!lines) return <p className="hint">{t('Opening the book…')}</p>;
  if (lines.length === 0)
    return (
      <p>
        {t(
          'No line is on offer yet. Lines that players remember at the end of a play, if they are short, appear here.',
        )}
      </p>
    );
  const others = lines.map(({ text }) => text).filter((text) => text !== current);
  const draw = (): void => onPick(others[Math.floor(Math.random() * others.length)] ?? current ?? '');
  return (
    <>
      <div className="panel">
        <p>{t('It takes the place of one agreeing line on each sheet, and the holder must make it fit.')}</p>
        <Action label={t('Surprise us')} look="primary" onPress={draw} />
      </div>
      <TextField label={t('Or find one')} type="search" value={words} onChange={setWords} />
      <div className="section material-lines">
        {unique(linesWith(lines, words).map(({ text }) => text))
          .slice(0, MOST_SHOWN)
          .map((text) => (
            <Action key={text} label={text} onPress={() => onPick(text)} />
          ))}
      </div>
    </>
  );
}
