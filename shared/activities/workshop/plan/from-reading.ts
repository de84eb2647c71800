import type { Guest } from '../../../engine/activity';
import { type Item, type Reading, type Warning, warningAt } from '../../../importing/reading';
import { type Message, msg, t } from '../../../words/words';
import { fitted } from '../timing/fitting';
import { roundsOf, secondsOf } from '../timing/lengths';
import { timetableOf } from '../timing/timetable';
import { KINDS, newBlock, numbered } from './blocks';
import { BOUNDS } from './bounds';
import { guessedBlock, guessedTimes, libraryFinder } from './guesses';
import type { Block, Drill, Plan } from './plan';
import { statedBlock, statedPlan } from './plan-csv';

/** What a list is brought in to. */
export interface Surroundings {
  guests: readonly Guest[];
  /** Its drills and structures. Of two with one title, the first is taken. */
  library: readonly Block[];
  /** How many people are here, on whom the length of turns depends. */
  heads: number;
}

/** A row's own words and notes replace those of the library. */
function withWords(block: Block, item: Item, warnings: Warning[]): Block {
  const cut = (text: string, longest: number, warning: Message): string => {
    if (text.length > longest) warnings.push(warningAt(item.row, item.title, t(warning, { longest })));
    return text.slice(0, longest);
  };
  return {
    ...block,
    title: cut(item.title, BOUNDS.title, msg('has its title cut to {longest} letters.|follows “Row 3 (Mirror)”')),
    words:
      cut(item.words, BOUNDS.words, msg('has its words cut to {longest} letters.|follows “Row 3 (Mirror)”')) ||
      block.words,
    notes:
      cut(item.notes, BOUNDS.words, msg('has its notes cut to {longest} letters.|follows “Row 3 (Mirror)”')) ||
      block.notes,
  };
}

/** The row as the plan will show it. */
function asTaken(item: Item, block: Block, isKnown: boolean, heads: number): Item {
  const turns =
    block.kind === 'turns' &&
    heads > 0 &&
    t('{count, plural, one {# turn} other {# turns}} for the {people} here', {
      count: roundsOf(block, heads),
      people: heads,
    });
  const remark = [isKnown && t('From the library'), turns].filter(Boolean).join(' · ');
  return { ...item, seconds: secondsOf(block, heads) || undefined, words: block.words, notes: block.notes, remark };
}

/** The plan that a reading makes, and that reading with the plan's own lengths, total and warnings, for a preview. */
export function planFrom(
  reading: Reading,
  fallbackName: string,
  { guests, library, heads }: Surroundings,
): { plan: Plan; taken: Reading } {
  const inLibrary = libraryFinder(library);
  const warnings: Warning[] = [];
  const timedByLibrary = new Set<number>();
  const blocks: Block[] = [];
  const items = reading.items.map((item) => {
    const stated = statedBlock(item, guests);
    if (typeof stated === 'string')
      warnings.push(
        warningAt(
          item.row,
          item.title,
          t('keeps only its length. {problem}|follows “Row 3 (Mirror)”', { problem: stated }),
        ),
      );
    const known = stated ? undefined : inLibrary(item);
    const isStated = stated && typeof stated !== 'string';
    const block = withWords(isStated ? stated : guessedBlock(item, guests, known, heads), item, warnings);
    if (known && !item.seconds) timedByLibrary.add(item.row);
    if (item.gapBefore) blocks.push({ ...newBlock('break', item.gapBefore), title: t(KINDS.break) });
    blocks.push(block);
    return asTaken(item, block, known !== undefined, heads);
  });
  const stated = statedPlan(items[0]);
  const times = stated.startTime || stated.finishTime ? stated : guessedTimes({ ...reading, items });
  const name = (stated.name || reading.name?.text || fallbackName).slice(0, BOUNDS.title);
  const earlier = reading.warnings.map(({ row, text, ifTimed = text }) => ({
    row,
    text: timedByLibrary.has(row) ? ifTimed : text,
  }));
  const plan = { ...times, name, blocks: numbered(blocks) };
  const totalSeconds = timetableOf(plan, heads).seconds;
  const tooMany = t('With its gaps as breaks, the list has more than {blocks} blocks. Split it into shorter lists.', {
    blocks: BOUNDS.blocks,
  });
  const refusal = reading.refusal ?? (blocks.length > BOUNDS.blocks ? tooMany : null);
  return {
    plan,
    taken: { ...reading, items, totalSeconds, refusal, warnings: [...earlier, ...warnings] },
  };
}

/** A drill that has no length, and is not in the library, is given five minutes. */
export function drillsFrom(
  reading: Reading,
  name: string,
  library: readonly Block[],
): { drills: Drill[]; taken: Reading } {
  const inLibrary = libraryFinder(library.filter(({ kind }) => kind !== 'game'));
  const warnings = [...reading.warnings];
  const drills: Drill[] = [];
  const items = reading.items.map((item, index) => {
    const known = inLibrary(item);
    const base = known ? fitted(known, item.seconds ?? secondsOf(known, 0), 0) : newBlock('drill', item.seconds);
    const { drillId: _, ...block } = withWords({ ...base, id: `d${index + 1}` }, item, warnings);
    drills.push({ focus: item.category.slice(0, BOUNDS.title), list: name.slice(0, BOUNDS.title), block });
    return known ? asTaken(item, block, true, 0) : item;
  });
  return { drills, taken: { ...reading, items, warnings } };
}
