import { searchable } from '../../../archive/search';
import { adaptationFor, type Demand, isKnownFreeOf } from '../../../people/leanings';
import type { Need } from '../../../people/needs';
import { sortBy, unique } from '../../../util/lists';
import { searcherOf } from '../../../util/search';
import { fewestFor, isForChildren } from '../teaching/suiting';
import type { Drill, Level } from './plan';
import { groupWord } from './wording';

export const LEVELS: Record<Level, string> = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  advanced: 'Advanced',
};

/** A phrase that asks what a drill suits, and not what it says. */
interface Facet {
  phrase: RegExp;
  has(drill: Drill): boolean;
  /** It is found too, after those that need no adapting. */
  isAdapted?(drill: Drill): boolean;
}

const facet = (phrases: string, has: Facet['has']): Facet => ({ phrase: new RegExp(`\\b(?:${phrases})\\b`, 'g'), has });

const DEMAND_WORDS: Record<Demand, string> = {
  hearing: 'hearing',
  sight: 'sight|seeing|vision',
  mobility: 'mobility|moving|walking|standing',
  touch: 'touch(?:ing)?|contact',
  language: 'language|english',
  speed: 'speed|fast|rush',
};
const STUDENT_WORDS: Partial<Record<Need, string>> = {
  hearing: 'hard of hearing|hearing loss|deaf',
  sight: 'blind|low vision|partially sighted|visually impaired|sight loss',
  mobility: 'seated|wheelchairs?|sitting down|limited mobility',
  language: 'second language|language learners?|esl|esol|eal',
};
const entriesOf = <Key extends string>(table: Partial<Record<Key, string>>): [Key, string][] =>
  Object.entries(table) as [Key, string][];

/** Each takes its words out of the search, so a longer phrase comes before any that is part of it. */
const FACETS: Facet[] = [
  ...entriesOf(STUDENT_WORDS).map(([need, words]) => ({
    ...facet(`(?:${words})(?: students?| players?| users?)?`, (drill) => isKnownFreeOf(drill, need)),
    isAdapted: (drill: Drill) => adaptationFor(drill, need) !== '',
  })),
  ...entriesOf(DEMAND_WORDS).map(([demand, words]) =>
    facet(`(?:no|non|not|without)[ -]?(?:${words})|(?:${words})[ -]?(?:free|less)`, (drill) =>
      isKnownFreeOf(drill, demand),
    ),
  ),
  facet('unhurried', (drill) => isKnownFreeOf(drill, 'speed')),
  ...entriesOf(DEMAND_WORDS).map(([demand]) =>
    facet(`(?:needs |leans on )?${demand}`, ({ needs }) => !!needs?.includes(demand)),
  ),
  facet('child(?:ren)?|kids?', isForChildren),
  facet('(?:two|2) (?:people|players|students)|duos?', (drill) => fewestFor(drill) <= 2),
  facet('beginners?|easy|novices?', ({ level }) => level === 'beginner'),
  facet('intermediates?|improvers?', ({ level }) => level === 'intermediate'),
  facet('advanced|experienced', ({ level }) => level === 'advanced'),
];

/**
 * Searches titles first, and then the focus, group size and instructions. "No touch" or "blind" finds only drills
 * that are known to suit, and any whose title has the very words.
 */
export function drillSearcher<Entry extends { drill: Drill }>(entries: readonly Entry[]): (search: string) => Entry[] {
  const byWords = searcherOf(entries, ({ drill: { focus, block } }) => ({
    title: block.title,
    heading: [focus, 'groupSize' in block ? groupWord(block.groupSize) : '', block.kind].join(' '),
    text: block.words,
  }));
  return (search) => {
    const typed = searchable(search)
      .replace(/[\s,]+/g, ' ')
      .trim();
    let rest = typed;
    const asked = FACETS.filter(({ phrase }) => {
      const before = rest;
      rest = rest.replace(phrase, '');
      return rest !== before;
    });
    if (asked.length === 0) return byWords(rest);
    const words = rest.replace(/\b(?:drills?|games?|for|and|a)\b/g, '').trim();
    const fit = byWords(words).filter(({ drill }) =>
      asked.every(({ has, isAdapted }) => has(drill) || isAdapted?.(drill)),
    );
    const ranked = words ? fit : sortBy(fit, ({ drill }) => [asked.filter(({ has }) => !has(drill)).length]);
    return unique([...entries.filter(({ drill }) => searchable(drill.block.title).includes(typed)), ...ranked]);
  };
}
