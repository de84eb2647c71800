import { meaningOf } from './header-words';

// An aside is what a teacher writes for themselves among the words for the room.

/** These leave no doubt, so any mark may follow them, or none. */
const TO_SELF =
  /^(?:(?:notes?|reminders?|memo) (?:to|for) (?:(?:my)?self|me)|(?:private|personal|my) (?:note|reminder)s?|n\.?b(?=\.? \p{L})|note pour moi|nota para m[ií]|notiz (?:für|an) mich)(?!\p{L})/iu;
/** These, and whatever would head a column of reminders, need a colon. */
const LABEL =
  /^(?:memo|to[- ]?do|n\.?b\.?|aside|(?:just )?for me|(?:for (?:the )?)?(?:teacher|coach|facilitator|instructor|tutor)(?:['’]?s)?(?: tips?| notes?)?|notes? (?:to|for) (?:the )?(?:teacher|coach|leader|facilitator|instructor|tutor)s?)$/i;
/** The start of a line, a bracket, a sentence or a part that a dash sets off, less any bullet or emoji. */
const OPENING = /(?:^|[([]|[.!?;,:]\s|\s-\s|(?<=\))\s|[–—\t])[^\p{L}\d([\n]{0,8}(?=\p{L})/gmu;
/** Most text has neither, and need not be searched. */
const MAY_HOLD_ASIDE = /:|not[aei]|reminder|memo|\bn\.?b\b/i;
const LONGEST_LABEL = 40;

export const isPrivateLabel = (label: string): boolean => LABEL.test(label) || meaningOf(label) === 'notes';

export function beginsAside(text: string): boolean {
  const start = text.slice(0, LONGEST_LABEL + 1).replace(/^[^\p{L}\d]+/u, '');
  const label = /^([^:\n]+):/.exec(start)?.[1];
  return TO_SELF.test(start) || (label !== undefined && isPrivateLabel(label.trim()));
}

/** Its brackets may hold one more pair. */
const BRACKETED = /^(?:[^()[\]]|\([^()]*\))*(?=[)\]])/;

/** An aside runs to its closing bracket, or else to the end of the text. */
export function splitAsides(text: string): { words: string; notes: string } {
  if (!MAY_HOLD_ASIDE.test(text)) return { words: text.trim(), notes: '' };
  const [words, notes]: [string[], string[]] = [[], []];
  let from = 0;
  for (const { 0: opening, index } of text.matchAll(OPENING)) {
    const start = index + opening.length;
    if (index < from || !beginsAside(text.slice(start, start + LONGEST_LABEL + 1))) continue;
    const inBrackets = /^[([]/.test(opening) ? BRACKETED.exec(text.slice(start))?.[0] : undefined;
    words.push(text.slice(from, /^[.!?]/.test(opening) ? index + 1 : index).trimEnd());
    notes.push(inBrackets ?? text.slice(start));
    from = inBrackets === undefined ? text.length : start + inBrackets.length + 1;
  }
  return { words: (words.join('') + text.slice(from)).trim(), notes: notes.join('\n') };
}

export const joinedLines = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n');
