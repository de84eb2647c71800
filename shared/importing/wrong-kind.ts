import { ListRefusal } from './sheet';

const PASTE = 'Copy the list from it and paste it here instead.';
const EXPORT = 'Save or export it as .xlsx or CSV, and choose that file.';
const GENERAL = 'Choose a CSV, TSV, .xlsx or text file, or paste the list.';

const KINDS = {
  pdf: `a PDF. ${PASTE}`,
  picture: 'a picture. Type or paste the list as text instead.',
  recording: `a sound or video file. ${GENERAL}`,
  word: `a Word document. ${PASTE}`,
  document: `a word processor’s document. ${PASTE}`,
  slides: `a slide show. ${PASTE}`,
  page: `a web page or XML file. ${PASTE}`,
  json: `a JSON file. ${GENERAL}`,
  xls: `an old Excel workbook (.xls). ${EXPORT}`,
  xlsb: `a binary Excel workbook (.xlsb). ${EXPORT}`,
  locked: 'a workbook with a password, or an old one (.xls). Save it as .xlsx with no password, and choose that file.',
  ods: `an OpenDocument spreadsheet (.ods). ${EXPORT}`,
  numbers: `a Numbers spreadsheet. ${EXPORT}`,
  shortcut: 'only a link to a Google sheet. Download the sheet as .xlsx or CSV, and choose that file.',
  archive: 'a compressed archive. Unpack it, and choose the list inside.',
  damaged: 'a damaged workbook. Open it in a spreadsheet, save a new copy, and choose that.',
  unknown: `not a list. ${GENERAL}`,
};

type WrongKind = keyof typeof KINDS;
type Clues = [WrongKind, RegExp][];

const BY_ENDING: Clues = [
  ['pdf', /\.pdf$/i],
  ['picture', /\.(?:png|jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i],
  ['recording', /\.(?:mp[34]|m4a|wav|mov)$/i],
  ['word', /\.docx?$/i],
  ['document', /\.(?:odt|pages|rtf)$/i],
  ['slides', /\.(?:pptx?|key|odp)$/i],
  ['ods', /\.ods$/i],
  ['numbers', /\.numbers$/i],
  ['shortcut', /\.gsheet$/i],
];

const BY_OPENING: Clues = [
  ['pdf', /^%PDF-/],
  ['picture', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif1|avif))/s],
  ['document', /^\{\\rtf/],
  ['page', /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table)/i],
  ['json', /^(?:\xef\xbb\xbf)?\s*(?:\{\s*"|\[\s*[{"])/],
];

const BY_PART: Clues = [
  ['word', /^word\//],
  ['slides', /^ppt\//],
  ['xlsb', /^xl\/workbook\.bin$/],
  ['ods', /^content\.xml$/],
  ['numbers', /\.iwa$/],
];

function kindBy(clues: Clues, ...texts: string[]): WrongKind | undefined {
  return clues.find(([, clue]) => texts.some((text) => clue.test(text)))?.[0];
}

export const wrongKind = (kind: WrongKind): ListRefusal => new ListRefusal(`This file is ${KINDS[kind]}`);

/** Refuses a file whose name or first bytes show that it holds no list that can be read. */
export function checkKind(name: string, bytes: Uint8Array): void {
  const opening = String.fromCharCode(...bytes.subarray(0, 64));
  const officeKind = /\.xls[xm]$/i.test(name) ? 'locked' : 'xls';
  const isOldOffice = opening.startsWith('\xd0\xcf\x11\xe0');
  const kind = kindBy(BY_ENDING, name) ?? (isOldOffice ? officeKind : kindBy(BY_OPENING, opening));
  if (kind) throw wrongKind(kind);
}

/** What a zip file that holds no workbook is, by the names of its parts. */
export function wrongArchive(parts: readonly string[]): ListRefusal {
  return wrongKind(kindBy(BY_PART, ...parts.slice(0, 1000)) ?? 'archive');
}
