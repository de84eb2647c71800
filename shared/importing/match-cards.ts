import { cardInBrief, LONGEST_IMPROVISATION, type MatchCard, type MatchDeck } from '../show/match-deck';
import { LONGEST_CARD, LONGEST_NAME } from '../util/limits';
import { lengthText } from '../util/time';
import { t } from '../words/words';
import { unitIn, wordsOf } from './clues/header-words';
import { readLength } from './clues/length';
import { excerpt, type Item, type Reading, type Warning } from './reading';

// A referee's spreadsheet is read as any deck is, and its cards are then made from each row's cells.

const USUAL_SECONDS = 180;
/** A bare number from here up is in seconds, since no improvisation has so many minutes. */
const FEWEST_BARE_SECONDS = 30;

const HEADERS = {
  title: /\b(?:title|titre|titulo|titel)\b/,
  theme: /\b(?:theme|tema|thema|subject|sujet)\b/,
  howMany:
    /\b(?:players?|jou(?:eur|euse|teur)s?|jugador[ae]?s?|participant|improvisador|spieler|personen|anzahl|how many|nombre|nbr?e?\b)/,
  category: /\b(?:categor|kategorie|style|estilo|stil\b|genre|genero|contrainte)/,
  length:
    /\b(?:length|duration|time|duree|temps|duracion|tiempo|dauer|zeit|spielzeit|spieldauer|lange|min|se[ck]ond|sekunden|segundos)/,
};
const NATURE_HEADER = /\b(?:nature|naturaleza|natur|type|tipo|typ|art|kind)\b/;
const MIXED = /^(?:m$|mix|gemischt|gemeinsam|conjunt|together)/;
const COMPARED = /^(?:[cv]$|comp|vergl|nacheinander|in turn)/;
const ANY = /^(?:|any(?: number)?|free|open|unlimited|libres?|illimitee?s?|ilimitad[oa]s?|frei|beliebig|unbegrenzt)$/;

type Columns = Record<'title' | 'nature' | 'howMany' | 'category' | 'length', string | undefined>;

const plain = (text: string): string => wordsOf(text).join(' ');

function natureOf(cell: string): MatchCard['nature'] | null {
  const written = plain(cell).replace(/^impro\w* /, '');
  return MIXED.test(written) ? 'mixed' : COMPARED.test(written) ? 'compared' : null;
}

/** The nature is known by its cells, whatever its header says, and the rest by their headers. */
function columnsOf({ headers, items }: Reading): Columns {
  const holdsNatures = (header: string): boolean =>
    items.filter(({ cells }) => natureOf(cells[header] ?? '')).length > items.length / 2;
  const nature = headers.find(holdsNatures) ?? headers.find((header) => NATURE_HEADER.test(plain(header)));
  const named = (pattern: RegExp): string | undefined =>
    headers.find((header) => header !== nature && pattern.test(plain(header)));
  const title = named(HEADERS.title) ?? named(HEADERS.theme);
  return {
    nature,
    title,
    howMany: named(HEADERS.howMany),
    category: named(HEADERS.category),
    length: named(HEADERS.length),
  };
}

function secondsOf(cell: string, header: string): number | null {
  const unit = unitIn(header) ?? (Number(cell) >= FEWEST_BARE_SECONDS ? 'seconds' : 'minutes');
  // What follows the length, as in `2 min par équipe`, is passed over.
  const written = cell.replace(/(?: (?:a|per|each|par|chacune?|por|cada|pro|je)\b| ?\/ ?\p{L}).*/iu, '');
  const { seconds = 0 } = readLength(written, { unit }) ?? {};
  // A spreadsheet takes a typed 3:00 for three hours.
  const meant = seconds >= LONGEST_IMPROVISATION && cell.includes(':') ? Math.round(seconds / 60) : seconds;
  return meant > 0 && meant <= LONGEST_IMPROVISATION ? meant : null;
}

function readCard({ row, title: guessed, cells }: Item, columns: Columns): { card: MatchCard; warnings: Warning[] } {
  const cell = (role: keyof Columns): string => (cells[columns[role] ?? ''] ?? '').replace(/\s+/g, ' ').trim();
  const unlessAny = (text: string): string => (ANY.test(plain(text)) ? '' : text);
  const title = (cell('title') || guessed).slice(0, LONGEST_CARD);
  const nature = natureOf(cell('nature'));
  const seconds = secondsOf(cell('length'), columns.length ?? '');
  const values = { row, title: excerpt(title), length: lengthText(USUAL_SECONDS) };
  const problems = [
    !nature && t('Row {row} ({title}) does not say mixed or compared, so it is mixed.', values),
    !seconds && t('Row {row} ({title}) has no length that can be read, so it lasts {length}.', values),
  ];
  return {
    card: {
      nature: nature ?? 'mixed',
      title,
      howMany: unlessAny(cell('howMany')).slice(0, LONGEST_NAME),
      category: unlessAny(cell('category')).slice(0, LONGEST_CARD),
      seconds: seconds ?? USUAL_SECONDS,
    },
    warnings: problems.flatMap((text) => (text ? { row, text } : [])),
  };
}

/** For the preview: each row as the card that it will be. */
export function asMatchCards(reading: Reading): Reading {
  const columns = columnsOf(reading);
  const read = reading.items.map((item) => ({ item, ...readCard(item, columns) }));
  const rows = new Set(reading.items.map(({ row }) => row));
  return {
    ...reading,
    items: read.map(({ item, card }) => ({ ...item, title: `${card.title} · ${cardInBrief(card)}`, notes: '' })),
    warnings: [...reading.warnings.filter(({ row }) => !rows.has(row)), ...read.flatMap(({ warnings }) => warnings)],
    leftOut: reading.leftOut.filter((header) => !Object.values(columns).includes(header)),
  };
}

export function matchDeckFrom(reading: Reading, fileName: string): MatchDeck {
  const columns = columnsOf(reading);
  return {
    name: (reading.name?.text || fileName || t('Pasted cards')).slice(0, LONGEST_NAME),
    cards: reading.items.map((item) => readCard(item, columns).card),
  };
}
