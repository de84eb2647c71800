import type { Filed } from '../../../library/shelf';
import { sortBy, sum } from '../../../util/lists';
import { type Message, msg, t } from '../../../words/words';
import { planNamed } from '../content/shorthand';
import { closing, kept, OWN_PART_TITLES, pause, welcome } from '../content/talks';
import { blockOf } from '../plan/blocks';
import { FOCUS_NAMES } from '../plan/focuses';
import type { Block, Drill, Plan } from '../plan/plan';
import { retoldBlock } from '../plan/retelling';
import { secondsOf } from '../timing/lengths';
import { type Brief, buildingOrder, candidates, type Drafting, isAbout, type Part } from './choosing';
import { lasting, type Span, spanOf } from './sizing';
import { whatToBring, withThings } from './suiting';

export const DRAFT_MINUTES = { least: 30, most: 180 } as const;

/** A block of a draft. One with a part and no drill is time for which nothing was found. */
export interface Row {
  block: Block;
  part?: Part;
  drill?: Filed<Drill>;
}

const GAP_REMARKS: Record<Part, Message> = {
  warmUp: msg('No warm-up was found that suits the class and was not done lately.'),
  drills: msg('Too few drills were found that suit the class and were not done lately.'),
  scenes: msg('No scenes were found that suit the class and were not done lately.'),
};
/** The closing circle takes up this many minutes that are left over. */
const MOST_SPARE = 3;
/** So that some are left for the next two weeks. */
const MOST_SCENE_DRILLS = 4;

const gap = (part: Part, minutes: number): Row => ({
  part,
  block: kept('talk', t(OWN_PART_TITLES[part]), minutes, ''),
});
const minutesIn = (rows: readonly Row[], heads: number): number =>
  sum(rows.map(({ block }) => secondsOf(block, heads))) / 60;

const within = ({ least, most }: Span, minutes: number): number => Math.min(most, Math.max(least, minutes));

function rowFor(part: Part, drill: Filed<Drill>, minutes: number, heads: number): Row {
  return { part, drill, block: lasting(blockOf(drill), minutes * 60, heads) };
}

/** Each minute goes to whichever is shortest for its kind, until the time or the spans run out. */
function sharedOut(spans: readonly Span[], minutes: number): number[] {
  const shares = spans.map((span) => ({ ...span, given: span.least }));
  for (let left = minutes - sum(spans.map(({ least }) => least)); left > 0; left--) {
    const open = shares.filter(({ given, most }) => given < most);
    const [next] = sortBy(open, ({ given, usual }) => [(given + 1) / usual]);
    if (next) next.given++;
  }
  return shares.map(({ given }) => given);
}

/** Drills for up to this many minutes, none of them among those `taken`. */
function filled(part: Part, minutes: number, taken: readonly Row[], drafting: Drafting): Row[] {
  const { brief, learners } = drafting;
  const spanFor = ({ data }: Filed<Drill>): Span => spanOf(data.block, learners.heads);
  // A drill needs time to be tried again and talked over, and a long lesson has more of it.
  const room = part === 'warmUp' ? 1 : part === 'scenes' || brief.minutes < 60 || brief.isForChildren ? 1.1 : 1.35;
  // Nobody's scene is cut short to make room for another.
  const floor = part === 'scenes' ? 'usual' : 'least';
  const chosen: Filed<Drill>[] = [];
  const total = (length: keyof Span): number => sum(chosen.map((one) => spanFor(one)[length]));
  // What the other parts leave over goes to the drills, which must take it all.
  while (total('usual') * room + 2 < minutes || (part === 'drills' && total('most') < minutes)) {
    const beside = chosen.map(({ data }) => data);
    const next = candidates(part, beside, drafting).find(
      (one) =>
        !chosen.includes(one) &&
        taken.every(({ drill }) => drill?.id !== one.id) &&
        total(floor) + spanFor(one).least <= minutes,
    );
    if (!next) break;
    chosen.push(next);
    if (part === 'scenes' && chosen.length === MOST_SCENE_DRILLS) break;
  }
  const ordered = sortBy(chosen, (one) => buildingOrder(part, one, brief));
  const lengths = sharedOut(ordered.map(spanFor), minutes);
  return ordered.map((one, place) => rowFor(part, one, lengths[place] ?? 0, learners.heads));
}

function breaksIn({ minutes, isForChildren }: Brief): number[] {
  if (minutes >= (isForChildren ? 120 : 160)) return [10, 5];
  if (minutes >= 105) return [10];
  return minutes >= (isForChildren ? 60 : 75) ? [5] : [];
}

/** The breaks part the teaching as evenly as whole blocks allow. */
function withBreaks(rows: readonly Row[], breaks: readonly number[], heads: number): Row[] {
  const places = breaks.map((_, index) => {
    const wanted = (minutesIn(rows, heads) * (index + 1)) / (breaks.length + 1);
    const between = rows.map((__, place) => place).slice(1);
    return sortBy(between, (place) => [Math.abs(minutesIn(rows.slice(0, place), heads) - wanted)])[0];
  });
  return rows.flatMap((row, place) => [
    ...breaks.filter((_, index) => places[index] === place).map((minutes) => ({ block: retoldBlock(pause(minutes)) })),
    row,
  ]);
}

/** A welcome, a warm-up, drills that build, scenes and a close, of just the length that was asked for. */
export function draftLesson(drafting: Drafting): Row[] {
  const { brief, learners } = drafting;
  const { minutes } = brief;
  const [opening, close] = minutes < 60 ? [2, 3] : minutes < 120 ? [3, 5] : [5, 7];
  const breaks = breaksIn(brief);
  const teaching = minutes - opening - close - sum(breaks);
  function orGap(part: Part, length: number, taken: readonly Row[]): Row[] {
    const rows = filled(part, Math.round(length), taken, drafting);
    return rows.length > 0 ? rows : [gap(part, Math.round(length))];
  }
  const warmUp = orGap('warmUp', Math.min(14, teaching * 0.17), []);
  const scenes = orGap('scenes', Math.min(48, teaching * (brief.focus === 'scenes' ? 0.45 : 0.35)), warmUp);
  const left = teaching - minutesIn([...warmUp, ...scenes], learners.heads);
  const drills = filled('drills', left, [...warmUp, ...scenes], drafting);
  const spare = left - minutesIn(drills, learners.heads);
  const hasGap = spare > MOST_SPARE;
  const taught = [...warmUp, ...drills, ...(hasGap ? [gap('drills', spare)] : []), ...scenes];
  return [
    { block: retoldBlock(welcome(opening)) },
    ...withBreaks(taught, breaks, learners.heads),
    { block: retoldBlock(closing(close + (hasGap ? 0 : spare))) },
  ];
}

/** The other rows take or give up minutes, as far as their spans allow. Null if that is not enough. */
function withTimeShared(rows: readonly Row[], fixed: number, minutes: number, heads: number): Row[] | null {
  let left = minutes;
  const shared = rows.map((row, place) => {
    if (!row.part || !row.drill || place === fixed) return row;
    const length = minutesIn([row], heads);
    const changed = within(spanOf(row.drill.data.block, heads), length + left);
    left -= changed - length;
    return changed === length ? row : rowFor(row.part, row.drill, changed, heads);
  });
  return left === 0 ? shared : null;
}

/**
 * With another drill in one place, or null if there is none. One that fits the same minutes comes first,
 * and those `seen` come round last. The whole keeps its length.
 */
export function redrawn(
  rows: readonly Row[],
  place: number,
  seen: readonly string[],
  drafting: Drafting,
): Row[] | null {
  const old = rows[place];
  if (!old?.part) return null;
  const { part } = old;
  const { heads } = drafting.learners;
  const minutes = minutesIn([old], heads);
  const lengthFor = ({ data }: Filed<Drill>): number => within(spanOf(data.block, heads), minutes);
  const beside = rows.flatMap((row) => (row.part === part && row !== old && row.drill?.data) || []);
  const others = candidates(part, beside, drafting).filter(({ id }) => rows.every(({ drill }) => drill?.id !== id));
  for (const next of sortBy(others, (one) => [seen.lastIndexOf(one.id), Math.abs(lengthFor(one) - minutes)])) {
    const changed = rows.map((row) => (row === old ? rowFor(part, next, lengthFor(next), heads) : row));
    const whole = withTimeShared(changed, place, minutes - lengthFor(next), heads);
    if (whole) return whole;
  }
  return null;
}

/** What the draft could not find. */
export function shortfalls(rows: readonly Row[], { focus }: Brief): string[] {
  const gaps = rows.flatMap(({ part, drill }) => (part && !drill ? t(GAP_REMARKS[part]) : []));
  const hasFocus = rows.some(({ drill }) => drill && isAbout(drill.data, focus));
  return hasFocus
    ? gaps
    : [...gaps, t('The draft has no drill with the focus “{focus}”.', { focus: t(FOCUS_NAMES[focus]) })];
}

export const toBring = (rows: readonly Row[]): string => whatToBring(rows.map(({ drill }) => drill?.data));

/** It holds no word of anyone's needs, since a plan is printed, shared and shown. */
export function planFromDraft(rows: readonly Row[], { focus, minutes }: Brief): Plan {
  const drills = rows.map(({ drill }) => drill?.data);
  const blocks = rows.map(({ block }, place) => (place === 0 ? withThings(block, drills) : block));
  return planNamed(t('{focus}, {minutes} min', { focus: t(FOCUS_NAMES[focus]), minutes }), blocks);
}
