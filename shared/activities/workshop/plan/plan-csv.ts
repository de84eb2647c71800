import type { Guest } from '../../../engine/activity';
import { readLength } from '../../../importing/clues/length';
import { writeCsv } from '../../../importing/csv';
import type { Item } from '../../../importing/reading';
import { parseInput } from '../../../protocol/parse-input';
import { nameKey } from '../../../util/text';
import { inLanguage, t } from '../../../words/words';
import { hasRounds, isTimed, resized, roundsOf, secondsOf } from '../timing/lengths';
import { KINDS, newBlock, titleOf } from './blocks';
import { type Block, blockSchema, type Kind, type Plan } from './plan';

// Not translated, in this file: an export’s own words are English, so that it is read back whole in any language.

/** In words, because a spreadsheet would take `1:30` for half past one. */
function written(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [(minutes > 0 || rest === 0) && `${minutes} min`, rest > 0 && `${rest} s`].filter(Boolean).join(' ');
}

const timeIn = (cell: string): string | null => /(?:[01]\d|2[0-3]):[0-5]\d/.exec(cell)?.[0] ?? null;

interface Codec {
  write(value: unknown): string;
  read(cell: string): unknown;
}

const word: Codec = { write: String, read: nameKey };
const prose: Codec = { write: String, read: String };
const number: Codec = { write: String, read: Number };
const length: Codec = { write: written, read: (cell) => readLength(cell)?.seconds };
const yesOrNo: Codec = { write: (isSo) => (isSo ? 'yes' : 'no'), read: (cell) => nameKey(cell) === 'yes' };
/** With a word before it, so that a spreadsheet leaves it as text. */
const time: Codec = { write: (value) => `at ${value}`, read: (cell) => timeIn(cell) ?? cell };
/** A step to a line: `A leads | 1 min 30 s | lead`. */
const steps: Codec = {
  write: (list: Extract<Block, { kind: 'drill' }>['steps']) =>
    list.map(({ title, seconds, role }) => `${title} | ${written(seconds)} | ${role}`).join('\n'),
  read: (cell) =>
    cell.split('\n').map((line) => {
      const [, title = '', seconds = '', role = ''] = /^(.*)\|([^|]*)\|([^|]*)$/.exec(line) ?? [];
      return { title: title.trim(), seconds: length.read(seconds), role: nameKey(role) };
    }),
};

const json: Codec = {
  write: (value) => JSON.stringify(value),
  read(cell) {
    try {
      return JSON.parse(cell);
    } catch {
      // Plain text is no set-up, so the row is named in a warning.
      return cell;
    }
  },
};

/** The columns beyond those that any list has: a header, the block's field, and how it is written. */
const DETAILS: [string, string, Codec][] = [
  ['Give', 'give', word],
  ['May shrink to', 'minimumSeconds', length],
  ['Runs on', 'runsOn', yesOrNo],
  ['Opens', 'game', word],
  ['Explaining', 'explainSeconds', length],
  ['Group size', 'groupSize', number],
  ['Steps', 'steps', steps],
  ['Rounds', 'rounds', number],
  ['Each round %', 'roundPercent', number],
  ['Turns', 'turns', number],
  ['Play each', 'playSeconds', length],
  ['Feedback each', 'notesSeconds', length],
  ['Changeover each', 'changeSeconds', length],
  ['Opens with', 'setup', json],
  ['Variation', 'variation', prose],
  ['Ask afterwards', 'question', prose],
  ['Not before', 'startsAt', time],
  ['Over by', 'endsAt', time],
];
/** Filled in on the first row alone. */
const ABOUT = ['Plan', 'Plan starts', 'Plan finishes'];

/** How many turns the row's length allows for, when names were entered. */
const COUNTED = 'Turns counted';

/** Lengths are those that the plan shows with `heads` people. */
export function planToCsv({ name, startTime, finishTime, blocks }: Plan, guests: readonly Guest[], heads = 0): string {
  const header = ['Title', 'Kind', 'Length', 'Words for the room', 'Private notes', ...DETAILS.map(([title]) => title)];
  const rows = blocks.map((block, index) => [
    titleOf(block, guests),
    inLanguage('en', () => t(KINDS[block.kind])),
    isTimed(block) ? written(secondsOf(block, heads)) : '',
    block.words,
    block.notes,
    ...DETAILS.map(([, field, codec]) => (field in block ? codec.write(block[field as keyof Block]) : '')),
    block.kind === 'turns' && heads > 0 ? String(roundsOf(block, heads)) : '',
    ...(index === 0 ? [name, startTime ? `at ${startTime}` : '', finishTime ? `by ${finishTime}` : ''] : ['', '', '']),
  ]);
  return writeCsv([[...header, COUNTED, ...ABOUT], ...rows]);
}

/** What this plan has that an export has no column for. */
export function leftOutOfCsv({ show = {}, blocks }: Plan): string[] {
  const { score, ...staging } = show;
  const hasStaging = Object.values(staging).some(Boolean) || blocks.some((block) => isTimed(block) && block.showsClock);
  return [
    ((score && score.kind !== 'none') || blocks.some((block) => block.score)) && t('the score|left out of an export'),
    blocks.some(({ effects }) => effects?.picture) && t('the blocks’ pictures'),
    blocks.some(({ effects }) => effects?.sound || effects?.sting) && t('the blocks’ sounds'),
    hasStaging && t('the show’s settings, pictures and music'),
  ].flatMap((what) => what || []);
}

export function statedPlan(first: Item | undefined): Omit<Plan, 'blocks'> {
  const [name = '', start = '', finish = ''] = ABOUT.map((header) => first?.cells[header]);
  return { name, startTime: timeIn(start), finishTime: timeIn(finish) };
}

/** The block that a row of an export describes, or what is wrong with it. Null when the row names no kind. */
export function statedBlock({ cells, seconds }: Item, guests: readonly Guest[]): Block | string | null {
  const kind = (Object.keys(KINDS) as Kind[]).find((one) => one === nameKey(cells.Kind ?? ''));
  if (!kind) return null;
  const base = newBlock(kind, seconds, guests);
  const details = DETAILS.flatMap(([header, field, { read }]) => (cells[header] ? [[field, read(cells[header])]] : []));
  if (isTimed(base) && !seconds && !(hasRounds(base) && details.length > 0)) return null;
  const { data: block, problem } = parseInput(blockSchema, { ...base, ...Object.fromEntries(details) });
  if (!block) return problem;
  if (!seconds) return block;
  // A length that was changed in the spreadsheet wins over the details.
  if (block.kind !== 'turns') return resized(block, seconds);
  const turns = /^[1-9]\d{0,2}$/.test(cells[COUNTED] ?? '') ? Number(cells[COUNTED]) : block.turns;
  const notes = Math.round((seconds - secondsOf({ ...block, turns, notesSeconds: 0 }, 0)) / turns);
  return notes >= 0 ? resized(block, notes) : t('Its length is too short for its turns.');
}
