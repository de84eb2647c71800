import type { Guest } from '../../../engine/activity';
import { readClock, readSpan, secondsBetween } from '../../../importing/clues/clock';
import type { Item, Reading } from '../../../importing/reading';
import { versionIn } from '../../../library/retelling';
import { sum } from '../../../util/lists';
import { appearanceOf, nameKey } from '../../../util/text';
import { LANGUAGES } from '../../../words/languages';
import { t } from '../../../words/words';
import { fitted } from '../timing/fitting';
import { isTimed, secondsOf } from '../timing/lengths';
import { timeAt } from '../timing/timetable';
import { newBlock } from './blocks';
import type { Block, Plan } from './plan';
import { englishTitleOf } from './retelling';

const BREAK =
  /^(?:(?:short|quick|tea|coffee|lunch|water|comfort) )?(?:break|interval|pause|entracte|pausa|descanso)$|^lunch$/;
const GROUPS = /(?:\bin |\()(pairs|trios|threes|fours)\b/;
const GROUP_SIZES: Record<string, number> = { pairs: 2, trios: 3, threes: 3, fours: 4 };
const OPTIONAL = /(?:^|\()(?:optional|if (?:there is )?time)[.)]?$/;

/** `The Break (optional)` is `break`. */
const bareName = (title: string): string => nameKey(title).replace(/^the | ?\([^()]*\)$/g, '');

/** `Zip, Zap, Zop!` is `Zip Zap Zop`. */
const titleKey = (title: string): string =>
  bareName(appearanceOf(title))
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');

function titlesOf(block: Block): string[] {
  const english = englishTitleOf(block);
  return LANGUAGES.map((one) => versionIn(one, english));
}

/** Finds the block of the library that a row names, in any language. A heading names none. */
export function libraryFinder(library: readonly Block[]): (item: Item) => Block | undefined {
  let byTitle: Map<string, Block> | undefined;
  return ({ title, isHeading }) => {
    // Not before it is asked, since a page fetches the other languages as it opens a list.
    byTitle ??= new Map(
      [titlesOf, (block: Block) => [block.title]].flatMap((namesOf) =>
        [...library].reverse().flatMap((block) => namesOf(block).map((name) => [titleKey(name), block] as const)),
      ),
    );
    return isHeading || titleKey(title) === '' ? undefined : byTitle.get(titleKey(title));
  };
}

const groupSizeIn = (title: string): number => GROUP_SIZES[GROUPS.exec(nameKey(title))?.[1] ?? ''] ?? 0;

function knownBlock({ title, seconds }: Item, known: Block, heads: number): Block {
  const block = 'groupSize' in known ? { ...known, groupSize: groupSizeIn(title) || known.groupSize } : known;
  return fitted(block, seconds ?? secondsOf(block, heads), heads);
}

/** Words for the room and groups both make a drill, so that they are read before its timer starts. */
function blockNamed({ title, words }: Item, seconds: number, guests: readonly Guest[]): Block {
  const name = bareName(title);
  const game = guests.find((guest) => [guest.id, bareName(guest.title), bareName(t(guest.title))].includes(name));
  if (game) return newBlock('game', seconds, [game]);
  const groupSize = groupSizeIn(title);
  const block = newBlock(BREAK.test(name) ? 'break' : words || groupSize ? 'drill' : 'talk', seconds);
  return block.kind === 'drill' ? { ...block, groupSize } : block;
}

/** What a row of someone's own list most likely means. */
export function guessedBlock(item: Item, guests: readonly Guest[], known: Block | undefined, heads: number): Block {
  const { title, seconds, minimum, words, notes } = item;
  const own = seconds ? blockNamed(item, seconds, guests) : newBlock(words ? 'note' : 'heading');
  const block = known ? knownBlock(item, known, heads) : own;
  // Only the notes of turns can shrink, so a minimum for the whole does not fit them.
  if (!isTimed(block) || block.kind === 'turns') return block;
  if (minimum !== undefined) return { ...block, give: 'shrink', minimumSeconds: minimum };
  return [title, notes].some((text) => OPTIONAL.test(nameKey(text))) ? { ...block, give: 'optional' } : block;
}

/** An earlier time with no `am` may be an evening's `7:00`, or `0:15` into the plan. */
const EARLIEST_SURE_TIME = 9 * 3600;

/** A list that gives times of day says when it starts and finishes, so that a late start shows as one. */
export function guessedTimes({ items, headers, choices }: Reading): Pick<Plan, 'startTime' | 'finishTime'> {
  const header = headers[choices.columns.start ?? -1] ?? '';
  const timed = items.flatMap(({ cells }, index) => {
    const cell = cells[header] ?? '';
    const start = readSpan(cell)?.start ?? readClock(cell);
    return start === null ? [] : { index, start, isSure: start >= EARLIEST_SURE_TIME || /a\.? ?m/i.test(cell) };
  });
  const [first, last] = [timed[0], timed.at(-1)];
  if (!first?.isSure || !last) return { startTime: null, finishTime: null };
  const secondsIn = (some: Item[]): number => sum(some.map(({ seconds = 0 }) => seconds));
  return {
    startTime: timeAt(first.start - secondsIn(items.slice(0, first.index))),
    finishTime: timeAt(first.start + secondsBetween(first.start, last.start) + secondsIn(items.slice(last.index))),
  };
}
