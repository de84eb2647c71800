import { type ReactNode, useState } from 'react';
import type { RememberedLine } from '../../../shared/archive/answers';
import { linesWith } from '../../../shared/archive/search';
import type { Keepsake, KeepsakeSection } from '../../../shared/engine/keepsake';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { Section } from '../kit/console';
import { TextField } from '../kit/fields/fields';
import { KeepsakeActions, KeepsakeSheet } from '../kit/paper/keepsake';
import { dayOf } from './dates';
import { useAnswer } from './queries';
import { Nothing, TwoPanes } from './two-panes';

const PLAYS_A_PAGE = 30;

function bookOf(lines: RememberedLine[]): Keepsake {
  const plays = new Map<string, KeepsakeSection & { layout: 'quotes' }>();
  for (const { text, player, play, when } of lines) {
    const heading = `${play || t('A play')} · ${dayOf(when)}`;
    const section = plays.get(`${when} ${play}`) ?? { heading, layout: 'quotes', quotes: [] };
    section.quotes.push({ text, by: player });
    plays.set(`${when} ${play}`, section);
  }
  return {
    kind: t('Commonplace book'),
    title: t('Lines remembered'),
    subtitle: t(
      '{lines, plural, one {# line} other {# lines}} from {plays, plural, one {# lost play} other {# lost plays}}',
      { lines: lines.length, plays: plays.size },
    ),
    sections: [...plays.values()],
  };
}

export function LinesTab(): ReactNode {
  const lines = useAnswer({ type: 'readLines' });
  const [words, setWords] = useState('');
  const [most, setMost] = useState(PLAYS_A_PAGE);
  const book = bookOf(linesWith(lines ?? [], words));
  const side = (
    <>
      <TextField label={t('Search the lines')} type="search" value={words} onChange={setWords} />
      {book.sections.length > 0 && (
        <Section title={t('Keep the book')}>
          <KeepsakeActions keepsake={book} />
        </Section>
      )}
      <p className="hint">
        {t(
          'At the end of a play, each player can give one line that they remember. To mix one into a new Sheepskin, choose “Mix in a remembered line” when you set up a play.',
        )}
      </p>
    </>
  );
  return (
    <TwoPanes side={side}>
      {book.sections.length > 0 && <KeepsakeSheet keepsake={{ ...book, sections: book.sections.slice(0, most) }} />}
      {book.sections.length > most && <Action label={t('Show more')} onPress={() => setMost(most + PLAYS_A_PAGE)} />}
      {lines && book.sections.length === 0 && (
        <Nothing>
          {lines.length > 0 ? t('No line has all of those words.') : t('No line has been remembered yet.')}
        </Nothing>
      )}
    </TwoPanes>
  );
}
