import { sum } from '../../util/lists';
import { cellLength } from '../clues/cells';
import { DAWN, readClock, readSpan } from '../clues/clock';
import { isAside, isSentence, lineParts, statedLength, statesFact } from '../clues/line';
import { areSurelyNames } from '../clues/names';
import { isBreak, isOfSession } from '../clues/section-words';
import type { Block } from '../sources/blocks';

// What a line means only because of the timed lines round it.

const BARE_NUMBER = /(?<=\p{L}\S? )\((\d\d?)\)(?=$| [-–—]|:)|(?:\.{3,40}|…{1,20}) ?(\d\d?)$/u;
const MENTIONS =
  /(?:^|\s)(?:for|lasts?|takes?|is|are|after|every|about|of|in|than|within|them|have|pendant|durante|für)$/;

/** Whether it has a time or a length of its own, rather than mentioning one. */
export function hasOwnTime({ kind, text }: Block): boolean {
  if (kind === 'row' || statedLength(text) || isAside(text) || statesFact(text)) return false;
  const { time, length, title } = lineParts(text);
  if ((readClock(text) ?? 0) >= DAWN) return true;
  // A bare number, as in `Pages: 1-2`, is a length only in the light of its whole list.
  if (!time && !readSpan(length) && /^[\d\s.,/()–-]*$/.test(length)) return length !== '' && isBreak(title);
  return !MENTIONS.test(title) && (kind !== 'line' || Boolean(time) || !isSentence(text));
}

/** Gives `Zip (5)` or `Zip ..... 5` its unit where several lines are so, and they are not people and their ages. */
export function withBracketedMinutes(blocks: readonly Block[]): readonly Block[] {
  const marked = blocks.filter(({ cells, text }) => !cells && BARE_NUMBER.test(text));
  const titles = marked.map(({ text }) => lineParts(text).title);
  if (marked.length < 3 || areSurelyNames(titles) || !titles.some(isOfSession)) return blocks;
  // Not translated: a unit for the reader itself.
  return blocks.map((one) => (one.cells ? one : { ...one, text: one.text.replace(BARE_NUMBER, '($1$2 min)') }));
}

/** At either end of a line, with no unit after it. */
const BARE_RANGE =
  /(?:^|(?<=[ ([]))(?:min\p{L}*\.? )?(\d{1,3}) ?(?:[-–—]|to|à|a|bis) ?(\d{1,3})(?![\d'’′]|[.,:]\d| ?(?:m|mn|min\p{L}*|s|sec\p{L}*|h)(?!\p{L}))/iu;

/** Gives `0–10`, `10–40` and so on their unit, since each begins where the last ended. */
export function withElapsedMinutes(blocks: readonly Block[]): Block[] {
  const runs: Block[][] = [];
  let end = Number.NaN;
  for (const block of blocks) {
    const [, from, to] = (block.cells ? null : BARE_RANGE.exec(block.text.slice(0, 200)))?.map(Number) ?? [];
    if (from === undefined || to === undefined || to <= from) continue;
    if (from === 0) runs.push([]);
    else if (from !== end && from !== end + 1) continue;
    runs.at(-1)?.push(block);
    end = to;
  }
  const elapsed = new Set(runs.filter((run) => run.length > 2).flat());
  // Not translated: a unit for the reader itself.
  return blocks.map((one) => (elapsed.has(one) ? { ...one, text: one.text.replace(BARE_RANGE, '$1–$2 min') } : one));
}

/** `5:00` or `5:00-15:00`, at the start of a line or a cell, or of its brackets. */
const TWO_PART_TIMES = /(?<=^|[([])\d\d?:[0-5]\d(?: ?[-–—] ?\d\d?:[0-5]\d)?(?![\d:]| ?[ap]m)/i;

/** Times that rise from `0:00` to beyond `6:00` are minutes and seconds, and are given their hours. */
export function withStopwatchTimes(blocks: readonly Block[]): readonly Block[] {
  const timed = blocks.flatMap((block) => {
    const written = (block.cells ?? [block.text]).map((text) => TWO_PART_TIMES.exec(text)?.[0]).find(Boolean);
    const times = written?.split(/[-–—]/).map((time) => cellLength(time, { colon: 'm:ss' })?.seconds ?? 0);
    return times ? { block, times } : [];
  });
  const starts = timed.map(({ times: [start = 0] }) => start);
  const rise = starts.every((start, place) => (place === 0 ? start === 0 : start >= (starts[place - 1] ?? 0)));
  if (!rise || timed.length < 2 || (timed.at(-1)?.times.at(-1) ?? 0) * 60 <= DAWN) return blocks;
  const withHours = (text: string): string =>
    text.replace(TWO_PART_TIMES, (times) =>
      times.replace(
        /\d+(?=:)/g,
        (minutes) => `0${Math.floor(+minutes / 60)}:${String(+minutes % 60).padStart(2, '0')}`,
      ),
    );
  return blocks.map((one) => withTexts(one, withHours));
}

function timesOf({ text }: Block): { start: number | null; end: number | undefined; seconds: number } {
  const { time, length } = lineParts(text);
  const span = readSpan(time || length);
  return { start: span?.start ?? readClock(time || length), end: span?.end, seconds: cellLength(length)?.seconds ?? 0 };
}

/** Whether the timed lines after a heading lie within its own time. */
function holds(heading: Block, after: readonly Block[]): boolean {
  const [own, times] = [timesOf(heading), after.map(timesOf)];
  const { start = null, end } = times[0] ?? {};
  if (after.length === 0) return false;
  if (own.start === null) return !heading.isBold || sum(times.map(({ seconds }) => seconds)) <= 1.5 * own.seconds;
  return start === null || (own.end === undefined ? start === own.start : start < own.end && (end ?? start) <= own.end);
}

/** A break that is set as a heading among timed lines is one of them, unless headings like it hold their lines. */
export function withBreaksAsRows(blocks: readonly Block[]): Block[] {
  const sections: { heading?: Block; lines: Block[] }[] = [{ lines: [] }];
  for (const block of blocks)
    if (block.kind === 'heading') sections.push({ heading: block, lines: [] });
    else if (hasOwnTime(block)) sections.at(-1)?.lines.push(block);
  const timed = sections.flatMap(({ heading, lines }) => (heading && hasOwnTime(heading) ? { heading, lines } : []));
  const holding = new Set(timed.flatMap(({ heading, lines }) => (holds(heading, lines) ? heading.level : [])));
  const breaks = timed.map(({ heading }) => heading).filter(({ level }) => !holding.has(level));
  const lines = sections.flatMap((section) => section.lines);
  const hasStart = (block: Block): boolean => timesOf(block).start !== null;
  const [started, others] = [lines.filter(hasStart), lines.filter((line) => !hasStart(line))];
  return blocks.map((block) => {
    if (!breaks.includes(block) || !(hasStart(block) || block.isBold)) return block;
    const alike = hasStart(block) ? started : others;
    const above = alike.filter(({ number }) => number < block.number).at(-1);
    const fellow = above ?? (hasStart(block) && block.isBold ? alike[0] : undefined);
    if (!fellow || alike.length <= breaks.length) return block;
    return { ...block, kind: fellow.kind, level: fellow.level, isNumbered: fellow.isNumbered };
  });
}

const withTexts = (block: Block, change: (text: string, column: number) => string): Block =>
  block.cells ? { ...block, cells: block.cells.map(change) } : { ...block, text: change(block.text, 0) };

const OFFSET = String.raw`(?:[TH] ?)?[-+−] ?\d{1,3}(?:[:h]\d\d|h)?(?: ?(?:min\p{L}*|mn|m|['’]))?|[TH] ?=? ?0`;
/** `T+10`, `T-5 min`, `H+1h30`, `T0` or `T+10–40`, at the start of a line or a cell, or of its brackets. */
const OFFSETS = new RegExp(
  String.raw`(?<=^|[([])(?=[TH]|\+)(${OFFSET})(?:(?: ?[-–—→] ?| to | à )(${OFFSET})|[-–—](\d{1,3})(?: ?min)?)?(?![\p{L}\d])`,
  'u',
);

/** Times that are counted from a moment become times from `00:00`. They rise, unlike `T-800` and `T-1000`. */
export function withOffsetsAsTimes(blocks: readonly Block[]): readonly Block[] {
  const minutesOf = (offset: string): number =>
    ((/[-−]/.test(offset) ? -1 : 1) * (cellLength(offset.replace(/^\D+/, ''), { colon: 'h:mm' })?.seconds ?? 0)) / 60;
  const written = blocks.flatMap(({ cells = [], text }) =>
    [...cells, text].flatMap((one) => OFFSETS.exec(one)?.[1] ?? []).slice(0, 1),
  );
  const starts = written.map(minutesOf);
  const [first = 0] = starts;
  const rise =
    starts.every((start, place) => start >= (starts[place - 1] ?? first)) && (starts.at(-1) ?? 0) > Math.max(first, 0);
  // With no letter, `+33` may begin a telephone number.
  if (!rise || (written[0]?.startsWith('+') && first !== 0)) return blocks;
  const asTime = (offset: string): string => new Date((minutesOf(offset) - first) * 60_000).toISOString().slice(11, 16);
  const asTimes = (_: string, start: string, end?: string, bareEnd?: string): string =>
    [start, end ?? bareEnd].flatMap((offset) => (offset ? asTime(offset) : [])).join('-');
  return blocks.map((block) => withTexts(block, (text) => text.replace(OFFSETS, asTimes)));
}

// Not translated: numbering that the reader looks for.
const COUNTS = [
  'I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX'.split(' '),
  [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
];
/** It may follow a time. */
const COUNTER = /(?<=^|^\d[\d:.h –—-]{2,16} )\(?([IVX]{1,5}|[A-Z])(?:[.)]| [-–—])\s+(?=\S)/i;
const INITIAL_AND_SURNAME = /^[A-Z]\. \p{Lu}\S+$/u;

/** `I.`, `II.` and `A.`, `B.` are numbering only where they count up, since `V. Hugo` is a name. */
export function withCountersAsNumbers(blocks: readonly Block[]): Block[] {
  const keyOf = ({ kind, level }: Block, column: number, counter: string): string =>
    `${kind} ${level} ${column} ${counter === counter.toUpperCase()}`;
  const found = new Map<string, string[]>();
  for (const block of blocks)
    for (const [column, text] of (block.cells ?? [block.text]).entries()) {
      const counter = COUNTER.exec(text)?.[1];
      const key = counter && keyOf(block, column, counter);
      if (key)
        found
          .set(key, found.get(key) ?? [])
          .get(key)
          ?.push(counter.toUpperCase());
    }
  const countOf = (counters: string[]): string[] | undefined =>
    COUNTS.find(
      (count) =>
        counters.includes(count[1] ?? '') &&
        counters.every((one, place) => one === count[0] || one === count[count.indexOf(counters[place - 1] ?? '') + 1]),
    );
  const marked = blocks
    .flatMap(({ kind, cells, text }) => (kind === 'heading' ? [] : (cells ?? text)))
    .filter((text) => COUNTER.test(text));
  const areInitials = marked.every((text) => INITIAL_AND_SURNAME.test(text));
  const counts = new Map([...found].map(([key, counters]) => [key, countOf(counters)]));
  return blocks.map((block) =>
    withTexts(block, (text, column) =>
      text.replace(COUNTER, (written, counter: string) => {
        const count = counts.get(keyOf(block, column, counter));
        if (!count || (areInitials && block.kind !== 'heading')) return written;
        return block.cells ? '' : `${count.indexOf(counter.toUpperCase()) + 1}. `;
      }),
    ),
  );
}
