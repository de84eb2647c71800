import { type Item, type Reading, weeksIn } from '../../../importing/reading';
import { weekIn } from '../../../importing/table/weeks';
import { sortBy } from '../../../util/lists';
import { t } from '../../../words/words';
import { BOUNDS } from '../plan/bounds';
import { planFrom, type Surroundings } from '../plan/from-reading';
import type { Plan } from '../plan/plan';
import type { Course } from './shelf';

const HOMEWORK = /^(?:homework|devoirs?|deberes|hausaufgaben?)\b[\s:–—-]*/iu;
/** Up to the end of the week's number, in `Week 2: Listening` or `Week two - Listening`. */
const BEFORE_TITLE = /^.*?(?::|\s[–—-]\s|\d\.?\s(?!woche|week|sem))\s*/iu;

export const blankWeek = (number: number): Plan => ({
  name: t('Week {number}', { number }),
  startTime: null,
  finishTime: null,
  blocks: [],
});

/** With the homework that is written as prose beside a week's list, which the reader passes over. */
export function withHomework(reading: Reading): Reading {
  const { items, document } = reading;
  const set = document.flatMap(({ row, text, use }): Item | [] => {
    const week = items.filter((item) => item.row <= row).at(-1)?.week;
    const isNew = use === 'passed' && HOMEWORK.test(text) && items.every((item) => item.row !== row);
    return isNew && week !== undefined ? { row, week, title: text, words: '', notes: '', category: '', cells: {} } : [];
  });
  return {
    ...reading,
    items: sortBy([...items, ...set], ({ row }) => [row]),
    document: document.map((line) => (set.some(({ row }) => row === line.row) ? { ...line, use: 'under' } : line)),
  };
}

function weekFrom(reading: Reading, items: Item[], number: number, surroundings: Surroundings): Plan {
  const heading = items.find(({ title, seconds }) => weekIn(title) !== undefined && !seconds);
  const set = items.filter(({ title, seconds }) => HOMEWORK.test(title) && !seconds);
  // A heading that says more than its name stays in the plan, so that its words are not lost.
  const isBlock = (item: Item): boolean => !set.includes(item) && (item !== heading || !!(item.words || item.notes));
  // The time between one week's end and the next one's start is no break.
  const blocks = items.filter(isBlock).map((item, place) => (place === 0 ? { ...item, gapBefore: 0 } : item));
  const title = heading && BEFORE_TITLE.test(heading.title) && heading.title.replace(BEFORE_TITLE, '');
  const homework = set
    .flatMap((item) => [item.title.replace(HOMEWORK, ''), item.words, item.notes])
    .filter(Boolean)
    .join(' ')
    .slice(0, BOUNDS.words);
  return {
    ...planFrom({ ...reading, items: blocks }, '', surroundings).plan,
    name: (title || blankWeek(number).name).slice(0, BOUNDS.title),
    ...(homework && { homework }),
  };
}

/** A plan for each week. Rows above the first week belong to it. */
export function courseFrom(reading: Reading, fallbackName: string, surroundings: Surroundings): Course {
  const numbers = weeksIn(reading);
  const all = withHomework(reading).items;
  return {
    name: (reading.name?.text || fallbackName || t('Pasted course')).slice(0, BOUNDS.title),
    weeks: numbers.map((number, place) => {
      const items = all.filter(({ week = numbers[0] }) => week === number);
      return weekFrom(reading, items, place + 1, surroundings);
    }),
  };
}
