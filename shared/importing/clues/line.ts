import { shareOf, sum } from '../../util/lists';
import { splitAsides } from './asides';
import { cellLength, isLength, isNumber, isTiming } from './cells';
import { DAWN, plainSpelling, readClock, readSpan } from './clock';
import { meaningOf } from './header-words';
import { known } from './known';
import { areNames, hasGivenName } from './names';
import { isBreak, isCount, isFact, isOfSession, speaksOfDrills } from './section-words';

const MARKER =
  /^(?:[-*+–—]\s+|[•◦▪‣·●○■☐]\s*|\(?\d{1,4}(?:\)\s*|\.-?\s+|\.(?=\p{L}{2}))|\d{1,2}(?:\.\d){1,2}\.?\s+(?=\p{Lu}|["“«])|[a-z]\)\s+)(?:\[[ xX]\]\s+)?/u;
const SEPARATOR = /\s[-–—|=·•]+\s|[–—]|:\s|\t|-\s(?=[A-Z][a-z])/;
const EDGE = ' \t-–—:,;|=/·•…→>⏱\ufe0f';
/** No length is written longer, so only this much of each end of a line is searched. */
const REACH = 32;
const LONGEST_LINE = 2000;
/** `Lucky 7s` and `Dance of the 80s` are titles in any list. */
const PLURAL_NUMBER = /(?:\b\d|\bthe ['’]?\d+|\b(?:19|20)\d0)['’]?s$/i;
/** `Roaring 20s` and `Gone in 60 Seconds` are titles, unless most lines beside them are timed. */
const DOUBTFUL = /^\d+['’]?s$|(?:seconds?|minute|hour)$/i;
/** `Part 1: Arriving` is one title. */
const NUMBERED_PART = /^\p{L}+ (?:n[°º] ?)?#?(?:\d{1,2}|[IVX]{1,4}|[A-H]|one|two|three|four|five)\s?$/u;
/** `Lantern Walk. Everyone carries a light` is a title and its words, and `Dr. Know` is not. */
const TITLE_THEN_SENTENCE = /^(?:(?:\S+ ){1,5}?\S{4,}|\S{5,})(?=\. [\p{Lu}\d]\S*(?: \S+){3})/u;
const PICTOGRAMS = /^(?:[\p{Extended_Pictographic}\s]|\ufe0f|\u200d|\d\ufe0f?\u20e3)+(?=\S)/u;
const WEEKDAY =
  /^(?:mo|tu|we|th|fr|sa|su|lu|ma|me|je|ve|di|mi|ju|vi|sá|do)(?:[nedutirm]?\.?|\p{L}*(?:day|di|tag|woch|es|do|go|che)),? (?=\d\d?[:.h]\d*\s?[-–—] ?\d)/iu;
const LENGTH_LABEL = /^min|\b(?:length|duration|durée|duración|dauer)\b/i;
/** With its unit, but not that of `3 Minute Harold` or `15 min before`. */
const AMONG_WORDS =
  /(?<![\w:.,/–-])\d{1,3}(?:[.,]\d)?(?: ?[-–/] ?\d{1,3})?[ -]?(?:['’]|mn|[mM]ins?|MIN|minute|[mM]inut(?:es|en|os)|hours?|heures?|horas?|Stunden?)(?![\p{L}\d])(?!\.? (?:before|after|avant|après|antes|después|vor|nach))/u;
/** What lies between the blocks of `Zip (5 min), then Mirror (9 min)`. */
const AFTER_BLOCK =
  /(?<=[)\]'’]|\d ?min\p{L}*\.?)(?: ?[,;·+→>]| (?:and|then|et|puis|y|luego|und|dann)(?= ))+ (?![^(]*\))/u;
const BRACKETED = /[([]([^()[\]]{1,80})[)\]]/g;

export function statesFact(line: string): boolean {
  const [, label = '', digit] = /^([^:]{1,20}):\s(\d)?/.exec(line) ?? [];
  return isFact(label) || (digit !== undefined && isCount(label));
}

export const hasMarker = (line: string): boolean => MARKER.test(line.trimStart());
export const withoutMarker = (line: string): string => line.replace(MARKER, '');
export const wordCount = (text: string): number => text.split(/\s+/, 50).length;

function withoutEdges(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && EDGE.includes(text.charAt(start))) start++;
  while (start < end && EDGE.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end).replace(/\s?\.{2,40}$/, '');
}

/** `18:00 Welcome`, `09.00 - 09.15 Welcome` or `10 min - Warm-up`, but not `3 Line Scenes` or `60 Second Story`. */
function leadingTime(line: string, isWary: boolean): [time: string, rest: string] | null {
  // The `Second` of `19h00 Second half` is no unit, so a length that is in doubt gives way to a shorter time of day.
  let mayBeLength = true;
  for (let end = Math.min(REACH, line.length - 1); end > 0; end--) {
    if (!/^(?:\s|[:,]\D|[-–—]\p{L})/u.test(line.slice(end, end + 2))) continue;
    const [time, rest] = [
      line
        .slice(0, end)
        .trim()
        .replace(/^[([](.*)[)\]]$/, '$1'),
      line.slice(end),
    ];
    if ((readSpan(time) ?? readClock(time)) !== null) return [time, withoutEdges(rest)];
    if (!mayBeLength || /^[-–—]/.test(rest) || !/^(?:[~≈] ?|\p{L}+\. )?\d/u.test(time) || !isLength(time)) continue;
    // The 3 of `3, 2, 1, go` is a number among others.
    const isSetApart = /^\s*[-–—:|·•→\t]/.test(rest) || (rest.startsWith(',') && /\D$/.test(time));
    const isBare = isNumber(time) || /^\d+(?:[\s,–-]+\d+| \S+ \d+)*,?$|(?:minute|second|hour)$/i.test(time);
    const isDoubtful = DOUBTFUL.test(time) && (isWary || trailingLength(line, true));
    if (isSetApart || !(isBare || isDoubtful)) return [time, withoutEdges(rest)];
    mayBeLength = false;
  }
  return null;
}

/** `Doors (6:30 pm)`, but not `Zip (6:30)`, which is a length. */
function bracketedStart(line: string): [time: string, rest: string] | null {
  const [, title, time = '', after = ''] = /^([^()]+) \(([^()]+)\)(.*)/.exec(line) ?? [];
  return title && readClock(time) !== null && !isLength(time) ? [time, title + after] : null;
}

/** `Warm-up - 10`, `Warm-up 10 min` or `Warm-up (10)`, but not `Scene 2` or `Catch-22`. */
function trailingLength(text: string, isWary: boolean): [title: string, length: string] | null {
  for (let start = Math.max(1, text.length - REACH); start < text.length; start++) {
    const [before, length] = [text.slice(0, start), text.slice(start)];
    const isWordStart = /^[([]/.test(length) || /(?:[\s–—]|\D[-:,;.])$/.test(before.slice(-2));
    if (!isWordStart || /^[\s.,:]/.test(length) || !isLength(length)) continue;
    // In `Scene 1 - 10 min` the 1 belongs to the title, and so do the verses of `Mark 10:35-45`.
    const isSetApart = /^[([]/.test(length) || /(?:[\t–—:,;|=…·•→]|\s-|\.\.)\s*$/.test(before.slice(-8));
    const isOfBreak = wordCount(before.trim()) === 1 && isBreak(before) && Number(length) >= 5;
    if (
      !isSetApart &&
      !isOfBreak &&
      (isNumber(plainSpelling(length)) || /^\d+(?: [-–—] |[,:] |:\d+-\d+$)/.test(length))
    )
      continue;
    const isOfTitle =
      PLURAL_NUMBER.test(text.slice(-REACH)) || (isWary && (DOUBTFUL.test(length) || / in $/i.test(before)));
    if (!isSetApart && isOfTitle) continue;
    // The mark that closes a quotation is no sign of seconds.
    if (/["”]$/.test(length) && /^[^"“”]*["“][^"“”]*$/.test(before)) continue;
    const title = withoutEdges(before);
    if (isNumber(length) ? /\p{L}/u.test(title) : title) return [title, length];
  }
  return null;
}

/** The first length in brackets with its unit, wherever it stands: `Doors (10 min, all) at the side`. */
function bracketedLength(line: string): string[] | null {
  for (const { 0: whole, 1: inside = '', index } of line.slice(0, 200).matchAll(BRACKETED)) {
    const parts = inside.split(/[,;] | [|·] |: | [-–/] (?=\p{L})/u);
    const length = parts.find((part) => isLength(part) && (/[\p{L}'’]/u.test(part) || readSpan(part)));
    const [title, after] = [
      withoutEdges(line.slice(0, index)),
      withoutEdges(line.slice(index + whole.length).replace(/^\./, '')),
    ];
    if (length && !title && after) return [after, length, ''];
    if (!length || !title) continue;
    const words = [...parts.filter((part) => part !== length), after].filter((part) => part && !isTiming(part));
    return [title, length, words.join(', ')];
  }
  return null;
}

/** The length among other words, as in `Take a 10 min break`, or the sum of `20 min + 10 min of questions`. */
export function lengthAmong(words: string): string {
  const lengths = words.split(' + ', 4).flatMap((part) => AMONG_WORDS.exec(part)?.[0] ?? []);
  if (lengths.length < 2) return lengths.find(isLength) ?? '';
  // Not translated: a length for the reader itself.
  return `${sum(lengths.map((length) => cellLength(length)?.seconds ?? 0))} s`;
}

/** The title, its length, and any words after them. */
function partsOf(line: string, isWary: boolean, isTitle: boolean): string[] {
  const bracketed = bracketedLength(line);
  if (bracketed) return bracketed;
  const marks = [...line.matchAll(new RegExp(`${SEPARATOR.source}|[,.]\\s|(?<=[)\\]])\\s|\\s(?=\\()`, 'g'))].slice(
    0,
    6,
  );
  const whole = trailingLength(line, isWary);
  // In `Intro - 5 min - 13:05` the last is a time of day.
  const first = whole && (readClock(whole[1]) ?? 0) >= DAWN && trailingLength(whole[0], isWary);
  if (whole && first && /\p{L}/u.test(first[1])) return [...first, whole[1]];
  const ends = whole ? [] : marks.map(({ index = 0 }) => index);
  for (const end of ends) {
    const timed = trailingLength(line.slice(0, end), isWary);
    if (timed) return [...timed, withoutEdges(line.slice(end).replace(/^\./, ''))];
  }
  const [text, length] = whole ?? [line, ''];
  if (whole || isTitle) return [text, length, ''];
  const breaks = [text.search(SEPARATOR), TITLE_THEN_SENTENCE.exec(text)?.[0].length ?? -1].filter((end) => end > 0);
  const at = Math.min(...breaks, text.length);
  const [title, after] = [text.slice(0, at), withoutEdges(text.slice(at).replace(/^\./, ''))];
  // `Warm-up: Samurai` is one title too.
  const isPhase = text[at] === ':' && isOfSession(title) && wordCount(after) < 4 && !endsSentence(after);
  if (isPhase || (NUMBERED_PART.test(title) && wordCount(after) < 8)) return [text, '', ''];
  // The header `Drill - Minutes` must line up with the lengths below it.
  const headsLengths = meaningOf(title) && ['length', 'time', 'unit', 'min'].includes(meaningOf(after) ?? '');
  return headsLengths ? [title, after, ''] : [title, '', after];
}

type LineParts = Readonly<Record<'time' | 'title' | 'length' | 'words', string>>;

function splitLine(written: string, isWary: boolean, isTitle: boolean): LineParts {
  const line = withoutMarker(withoutMarker(written).replace(PICTOGRAMS, ''));
  const [time, after] = leadingTime(line.replace(WEEKDAY, ''), isWary) ?? bracketedStart(line) ?? ['', line];
  const rest = time ? withoutMarker(after) : after;
  const [title = '', apart = '', words = ''] = partsOf(rest, isWary || time !== '', isTitle);
  // A length among other words stays there. It is surest in brackets, or straight after the title.
  const near = [isWary ? /\(.*\)/.exec(title)?.[0] : title, /^\d.{0,40}/.exec(words)?.[0]];
  const length = apart || (time ? '' : lengthAmong(near.join(' ')));
  // `Doors at 19:00` gives a start.
  if (!time && /^\p{L}+ /u.test(length) && (readClock(length) ?? 0) >= DAWN)
    return { time: length, title, length: '', words };
  // `10 min Warm-up` and `Pairs 12 min` keep their lengths in one column.
  const isLeadingLength =
    !length && !/\d ?[:.h] ?\d\d|[ap]\.?m|uhr/i.test(time) && readClock(time.split(/[-–]/)[0] ?? '') === null;
  return isLeadingLength ? { time: '', title, length: time, words } : { time, title, length, words };
}

const splitters = [false, true].map((isWary) =>
  [false, true].map((isTitle) => known((written) => splitLine(written, isWary, isTitle))),
);

/** A line's time of day, title, length and words. A wary reading leaves a doubtful length in the title. */
export function lineParts(written: string, { isWary = true, isTitle = false } = {}): LineParts {
  const split = written.length > LONGEST_LINE ? undefined : splitters[Number(isWary)]?.[Number(isTitle)];
  return split?.(written) ?? { time: '', title: withoutMarker(written), length: '', words: '' };
}

/** The blocks on a line that has several, each with its length. Steps that add up to the first are no blocks. */
export const blocksIn = known((line: string): string[] => {
  const blocks = line.length > LONGEST_LINE ? [] : line.replace(/ ?[,;]$/, '').split(AFTER_BLOCK);
  if (blocks.length < 2) return [line];
  const parts = blocks.map((block) => lineParts(block));
  const [first, ...others] = parts.map(({ length }) => cellLength(length)?.seconds ?? 0);
  const areBlocks = parts.every(
    ({ title, length, words }, place) => length && !lengthAmong(title) && (!words || place === parts.length - 1),
  );
  return areBlocks && (others.length < 2 || sum(others) !== first) ? blocks : [line];
});

/** `Zip (5 min) with Mirror (20 min)` has, unlike `Pairs (10 min): lead (5 min), follow (5 min)`. */
export function hasSeveralLengths(line: string): boolean {
  const brackets = [...line.slice(0, LONGEST_LINE).matchAll(BRACKETED)];
  const [own, ...others] = brackets.flatMap(([, inside = '']) => cellLength(lengthAmong(inside))?.seconds ?? []);
  return others.length > 0 && sum(others) !== own;
}

/** The people on a line such as `Present: Anna Roy, Paul Paz and Timo Ash`, if that is all it holds. */
export function namesIn(line: string): string[] | undefined {
  if (line.length > LONGEST_LINE || !line.includes(', ')) return undefined;
  const listed = withoutMarker(line).replace(/^[^:,]{1,40}: |^(?:with|starring|avec|con|mit) |\.$/gi, '');
  const names = listed.split(/(?:,? (?:and|&|et|y|und) |, )(?![^(]*\))/);
  return names.length > 2 && shareOf(names, hasGivenName) > 0.5 && areNames(names) ? names : undefined;
}

/** The drills on a line such as `Warm-ups: Zip, Mirror`. */
export function drillsIn(line: string): string[] | undefined {
  const [, label = '', listed = ''] =
    /^([^:,\d]{1,30}(?:s|en|ele|x)) ?: ([^\d.:]{1,500})$/.exec(withoutMarker(line)) ?? [];
  const titles = listed.split(/, (?![^(]*\))/);
  const areTitles = titles.every((title) => /^\p{Lu}/u.test(title) && wordCount(title) < 6);
  return titles.length > 1 && areTitles && wordCount(label) < 3 && speaksOfDrills(label) ? titles : undefined;
}

/** The stop of `Sergio C.` ends an initial. */
export const endsSentence = (line: string): boolean => /[.!?]$/.test(line) && !/^(?:\S+ ){1,2}\p{Lu}\.$/u.test(line);

export function isSentence(line: string): boolean {
  const { title } = lineParts(line);
  return wordCount(title) > (/[.:]$/.test(title) ? 3 : 7);
}

/** The `10 min` of `Time: 10 min`, which is the length of the part above it. */
export function statedLength(line: string): string | undefined {
  const [, label, rest = line] = /^([^:]{1,40}):(?!\d\d)\s*([\s\S]*)$/.exec(line) ?? [];
  const value = rest.replace(PICTOGRAMS, '').replace(/(?<=\S)(?: (?:\(|[|·] )|(?:,| [-–—]) (?=\p{L})).*|\.$/u, '');
  if (!isLength(value)) return undefined;
  const isAboutLength = label
    ? ['length', 'time'].includes(meaningOf(label) ?? '') || LENGTH_LABEL.test(label)
    : /\p{L}/u.test(value.replace(/^\d+ \S+ \d+$/, '')) && value === line.replace(PICTOGRAMS, '');
  return isAboutLength ? value : undefined;
}

/** `Notes: 10 min` and `20:30 - Notes: in a circle` are blocks of a rehearsal, and hold no aside. */
export function asidesOf(line: string): ReturnType<typeof splitAsides> {
  const split = splitAsides(line.replace(MARKER, ''));
  if (!split.notes) return { words: line, notes: '' };
  const { time, title, length } = lineParts(line);
  return /^notes$/i.test(title) && (time || length) ? { words: line, notes: '' } : split;
}

export const isAside = (line: string): boolean => asidesOf(line).words === '' && line !== '';
