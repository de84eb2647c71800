import { MOST_CARDS } from '../../../stagecraft/decks';
import { LONGEST_CARD } from '../../../util/limits';
import { t } from '../../../words/words';

/** The cards in a list, a line to each. `problem` names what does not fit, and is left out. */
export function readCards(text: string): { cards: string[]; problem: string | null } {
  const lines = text.split('\n').map((line) => line.trim());
  const long = lines.findIndex((line) => line.length > LONGEST_CARD);
  const cards = lines.filter((line) => line && line.length <= LONGEST_CARD);
  const problems = [
    long >= 0 &&
      t('Line {line} is left out: a card can have up to {most} letters.', { line: long + 1, most: LONGEST_CARD }),
    cards.length > MOST_CARDS &&
      t(
        'A deck can have up to {most, number} cards, which leaves out the last {count, plural, one {# line} other {# lines}}.',
        { most: MOST_CARDS, count: cards.length - MOST_CARDS },
      ),
  ];
  return { cards: cards.slice(0, MOST_CARDS), problem: problems.filter(Boolean).join(' ') || null };
}
