import { searchable } from '../../../archive/search';
import { adaptationFor, type Demand, isKnownFreeOf } from '../../../people/leanings';
import type { Need } from '../../../people/needs';
import { sortBy, unique } from '../../../util/lists';
import { searcherOf } from '../../../util/search';
import { type Message, msg, t } from '../../../words/words';
import { fewestForDrill, isForChildren } from '../teaching/suiting';
import { KINDS } from './blocks';
import { shownFocus } from './focuses';
import type { Drill, Level } from './plan';
import { groupWord } from './wording';

export const LEVELS: Record<Level, Message> = {
  beginner: msg('Beginner'),
  intermediate: msg('Intermediate'),
  advanced: msg('Advanced'),
};

/** A phrase that asks what a drill suits, and not what it says. */
interface Facet {
  phrase: RegExp;
  has(drill: Drill): boolean;
  /** It is found too, after those that need no adapting. */
  isAdapted?(drill: Drill): boolean;
}

/** The reader's own phrases, as a pattern. */
const anyOf = (phrases: Message): string =>
  searchable(t(phrases))
    .split(',')
    .flatMap((phrase) => phrase.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') || [])
    .sort((one, other) => other.length - one.length)
    .join('|');

/** English is understood in every language, beside the reader's own. */
const patternFor = (english: string, own: Message): RegExp => new RegExp(`\\b(?:${english}|${anyOf(own)})\\b`, 'g');

const facet = (english: string, own: Message, has: Facet['has']): Facet => ({ phrase: patternFor(english, own), has });

const OWN_WORDS: Record<Demand, { without: Message; needing: Message }> = {
  hearing: {
    without: msg('no hearing, without hearing|phrases to search by, with commas between'),
    needing: msg('hearing|phrases to search by, with commas between'),
  },
  sight: {
    without: msg('no sight, without seeing|phrases to search by, with commas between'),
    needing: msg('sight|phrases to search by, with commas between'),
  },
  mobility: {
    without: msg('no walking, without moving|phrases to search by, with commas between'),
    needing: msg('mobility|phrases to search by, with commas between'),
  },
  touch: {
    without: msg('no touch, without contact|phrases to search by, with commas between'),
    needing: msg('touch|phrases to search by, with commas between'),
  },
  language: {
    without: msg('no language, without language|phrases to search by, with commas between'),
    needing: msg('language|phrases to search by, with commas between'),
  },
  speed: {
    without: msg('no rush, not fast|phrases to search by, with commas between'),
    needing: msg('speed|phrases to search by, with commas between'),
  },
};

const DEMAND_WORDS: Record<Demand, string> = {
  hearing: 'hearing',
  sight: 'sight|seeing|vision',
  mobility: 'mobility|moving|walking|standing',
  touch: 'touch(?:ing)?|contact',
  language: 'language|english',
  speed: 'speed|fast|rush',
};
// Not translated: the patterns are English, and each has a message beside it.
const STUDENT_WORDS: [Need, english: string, own: Message][] = [
  [
    'hearing',
    'hard of hearing|hearing loss|deaf',
    msg('deaf, hard of hearing|phrases to search by, with commas between'),
  ],
  [
    'sight',
    'blind|low vision|partially sighted|visually impaired|sight loss',
    msg('blind, partially sighted|phrases to search by, with commas between'),
  ],
  [
    'mobility',
    'seated|wheelchairs?|sitting down|limited mobility',
    msg('seated, wheelchair, limited mobility|phrases to search by, with commas between'),
  ],
  [
    'language',
    'second language|language learners?|esl|esol|eal',
    msg('second language, language learner|phrases to search by, with commas between'),
  ],
];
const entriesOf = <Key extends string>(table: Partial<Record<Key, string>>): [Key, string][] =>
  Object.entries(table) as [Key, string][];

/** Each takes its words out of the search, so a longer phrase comes before any that is part of it. */
// Not translated: the patterns are English, and each has a message beside it.
const facets = (): Facet[] => [
  ...STUDENT_WORDS.map(([need, words, own]) => ({
    ...facet(`(?:${words})(?: students?| players?| users?)?`, own, (drill) => isKnownFreeOf(drill, need)),
    isAdapted: (drill: Drill) => adaptationFor(drill, need) !== '',
  })),
  ...entriesOf(DEMAND_WORDS).map(([demand, words]) =>
    facet(
      `(?:no|non|not|without)[ -]?(?:${words})|(?:${words})[ -]?(?:free|less)`,
      OWN_WORDS[demand].without,
      (drill) => isKnownFreeOf(drill, demand),
    ),
  ),
  facet('unhurried', msg('unhurried|phrases to search by, with commas between'), (drill) =>
    isKnownFreeOf(drill, 'speed'),
  ),
  ...entriesOf(DEMAND_WORDS).map(([demand]) =>
    facet(`(?:needs |leans on )?${demand}`, OWN_WORDS[demand].needing, ({ needs }) => !!needs?.includes(demand)),
  ),
  facet('child(?:ren)?|kids?', msg('child, children, kids|phrases to search by, with commas between'), isForChildren),
  facet(
    '(?:two|2) (?:people|players|students)|duos?',
    msg('two people, 2 people, duo|phrases to search by, with commas between'),
    (drill) => fewestForDrill(drill) <= 2,
  ),
  facet(
    'beginners?|easy|novices?',
    msg('beginner, beginners, easy|phrases to search by, with commas between'),
    ({ level }) => level === 'beginner',
  ),
  facet(
    'intermediates?|improvers?',
    msg('intermediate, improvers|phrases to search by, with commas between'),
    ({ level }) => level === 'intermediate',
  ),
  facet(
    'advanced|experienced',
    msg('advanced, experienced|phrases to search by, with commas between'),
    ({ level }) => level === 'advanced',
  ),
];

/**
 * Searches titles first, and then the focus, group size and instructions. "No touch" or "blind" finds only drills
 * that are known to suit, and any whose title has the very words.
 */
export function drillSearcher<Entry extends { drill: Drill }>(entries: readonly Entry[]): (search: string) => Entry[] {
  const byWords = searcherOf(entries, ({ drill: { focus, block } }) => ({
    title: block.title,
    heading: [shownFocus(focus), 'groupSize' in block ? groupWord(block.groupSize) : '', t(KINDS[block.kind])].join(
      ' ',
    ),
    text: block.words,
  }));
  const known = facets();
  const fillers = patternFor(
    'drills?|games?|for|and|a',
    msg('drill, drills, game, games, for, and|words that a search passes over'),
  );
  return (search) => {
    const typed = searchable(search)
      .replace(/[\s,]+/g, ' ')
      .trim();
    let rest = typed;
    const asked = known.filter(({ phrase }) => {
      const before = rest;
      rest = rest.replace(phrase, '');
      return rest !== before;
    });
    if (asked.length === 0) return byWords(rest);
    const words = rest.replace(fillers, '').trim();
    const fit = byWords(words).filter(({ drill }) =>
      asked.every(({ has, isAdapted }) => has(drill) || isAdapted?.(drill)),
    );
    const ranked = words ? fit : sortBy(fit, ({ drill }) => [asked.filter(({ has }) => !has(drill)).length]);
    return unique([...entries.filter(({ drill }) => searchable(drill.block.title).includes(typed)), ...ranked]);
  };
}
