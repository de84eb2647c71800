import type { Dice } from '../engine/random';
import { t } from '../words/words';
import type { Phrase, Phrases } from './phrases';

export const USUAL_LINES = 19;
export const USUAL_COUNTS = { yes: 3, nay: 1, propose: 1, blunt: 1 };

/** A number is the place of a phrase that a variant has added. */
type PhraseCard = keyof typeof USUAL_COUNTS | number | 'memento';
/** Every line but the last, which is always "Make haste, for…". */
export type Sheet = PhraseCard[];

/** The part of a set-up that a sheet is made from. */
interface SheetSetup {
  phrases: Phrases;
  sheets: 'fresh' | 'one' | 'author';
  memento: string | null;
}

// biome-ignore format: one shuffle to a row
const AUTHORS_SHEET: Sheet = [
  'propose', 'yes', 'yes', 'blunt', 'nay', 'yes',
  'blunt', 'propose', 'nay', 'yes', 'yes', 'yes',
  'yes', 'nay', 'blunt', 'propose', 'yes', 'yes',
];

/**
 * The values for a message that names the Sheepskin. It selects on `sheet`, so that a translator can give the usual name
 * its article and case in each sentence, and can set a variant's `sheetName` where it needs neither.
 */
export type SheepskinName = { sheet: 'usual' | 'renamed'; sheetName: string };

type Named = { phrases: Pick<Phrases, 'sheepskin'> };

export function sheepskinCalled({ phrases }: Named): SheepskinName {
  const own = phrases.sheepskin?.trim().replace(/^the\s+/i, '');
  return own ? { sheet: 'renamed', sheetName: own } : { sheet: 'usual', sheetName: t('Sheepskin') };
}

/** To stand alone. A sentence takes `sheepskinCalled`. */
export const sheepskinName = (named: Named): string => sheepskinCalled(named).sheetName;

export const lastLine = ({ sheet }: { sheet: Sheet }): number => sheet.length + 1;

/** The cards of one shuffle. */
export const packOf = (phrases: Phrases): Sheet => [
  ...(Object.keys(USUAL_COUNTS) as (keyof typeof USUAL_COUNTS)[]).flatMap((card) =>
    Array(phrases[card].count ?? USUAL_COUNTS[card]).fill(card),
  ),
  ...(phrases.added ?? []).flatMap(({ count = 1 }, place) => Array(count).fill(place)),
];

/** Separate shuffles until the sheet is full, unfiltered: a long run of one phrase is part of the game. */
function shuffled({ phrases, sheets }: SheetSetup, dice: Dice): Sheet {
  const pack = packOf(phrases);
  const length = (phrases.lines ?? USUAL_LINES) - 1;
  const isUsual = length === AUTHORS_SHEET.length && pack.join() === 'yes,yes,yes,nay,propose,blunt';
  if (sheets === 'author' && isUsual) return AUTHORS_SHEET;
  const shuffles = pack.length > 0 ? Math.ceil(length / pack.length) : 0;
  return Array.from({ length: shuffles }, () => dice.shuffle(pack))
    .flat()
    .slice(0, length);
}

export function dealSheet(setup: SheetSetup, dice: Dice): Sheet {
  const sheet = shuffled(setup, dice);
  if (!setup.memento) return sheet;
  const [place] = dice.shuffle(sheet.flatMap((card, index) => (card === 'yes' || !sheet.includes('yes') ? index : [])));
  return sheet.map((card, index) => (index === place ? 'memento' : card));
}

export function phraseAt({ phrases, memento }: Omit<SheetSetup, 'sheets'>, sheet: Sheet, line: number): Phrase {
  const card = sheet[line - 1] ?? 'haste';
  if (card === 'memento')
    return { words: memento ?? '', hint: t('A line from an earlier play. Say it, and make it fit.') };
  const { words, hint } = (typeof card === 'number' ? phrases.added?.[card] : phrases[card]) ?? phrases.haste;
  return { words, hint };
}
