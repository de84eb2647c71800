import { msg, t } from '../../words/words';
import { ListRefusal } from '../limits';

const KINDS = {
  scan: msg('This file is a PDF with no text in it, such as a scan. Type or paste the list as text instead.'),
  lockedPdf: msg('This file is a PDF with a password. Copy the list from it and paste it here instead.'),
  picture: msg('This file is a picture. Type or paste the list as text instead.'),
  recording: msg(
    'This file is a sound or video file. Choose a document, a spreadsheet or a text file, or paste the list.',
  ),
  word: msg(
    'This file is an old Word document (.doc), or one with a password. Save it as .docx with no password, or paste the list.',
  ),
  document: msg('This file is a Pages or RTF document. Copy the list from it and paste it here instead.'),
  slides: msg('This file is a slide show. Copy the list from it and paste it here instead.'),
  page: msg('This file is an XML file. Copy the list from it and paste it here instead.'),
  json: msg('This file is a JSON file. Choose a document, a spreadsheet or a text file, or paste the list.'),
  xls: msg('This file is an old Excel workbook (.xls). Save or export it as .xlsx or CSV, and choose that file.'),
  xlsb: msg('This file is a binary Excel workbook (.xlsb). Save or export it as .xlsx or CSV, and choose that file.'),
  locked: msg(
    'This file is a workbook with a password, or an old one (.xls). Save it as .xlsx with no password, and choose that file.',
  ),
  numbers: msg('This file is a Numbers spreadsheet. Save or export it as .xlsx or CSV, and choose that file.'),
  shortcut: msg(
    'This file is only a link to a Google sheet or document. Download it as .xlsx or .docx, and choose that file.',
  ),
  archive: msg('This file is a compressed archive. Unpack it, and choose the list inside.'),
  damaged: msg(
    'This file is damaged, or has a password. Open it in the program that made it, save a new copy, and choose that.',
  ),
  unknown: msg('This file is not a list. Choose a document, a spreadsheet or a text file, or paste the list.'),
};

type WrongKind = keyof typeof KINDS;
type Clues = [WrongKind, RegExp][];

const BY_ENDING: Clues = [
  ['picture', /\.(?:png|jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i],
  ['recording', /\.(?:mp[34]|m4a|wav|mov)$/i],
  ['document', /\.(?:pages|rtf)$/i],
  ['slides', /\.(?:pptx?|key|odp)$/i],
  ['numbers', /\.numbers$/i],
  ['shortcut', /\.g(?:sheet|doc)$/i],
];

const BY_OPENING: Clues = [
  ['picture', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif1|avif))/s],
  ['document', /^\{\\rtf/],
  ['page', /^(?:\xef\xbb\xbf)?\s*<\?xml/i],
  ['json', /^(?:\xef\xbb\xbf)?\s*(?:\{\s*"|\[\s*[{"])/],
];

const BY_PART: Clues = [
  ['slides', /^ppt\//],
  ['xlsb', /^xl\/workbook\.bin$/],
  ['numbers', /\.iwa$/],
];

function kindBy(clues: Clues, ...texts: string[]): WrongKind | undefined {
  return clues.find(([, clue]) => texts.some((text) => clue.test(text)))?.[0];
}

export const wrongKind = (kind: WrongKind): ListRefusal => new ListRefusal(t(KINDS[kind]));

/** Refuses a file whose name or first bytes show that it holds no list that can be read. */
export function checkKind(name: string, opening: string): void {
  const officeKind = /\.docx?$/i.test(name) ? 'word' : /\.xls[xm]$/i.test(name) ? 'locked' : 'xls';
  const isOldOffice = opening.startsWith('\xd0\xcf\x11\xe0');
  const kind = kindBy(BY_ENDING, name) ?? (isOldOffice ? officeKind : kindBy(BY_OPENING, opening));
  if (kind) throw wrongKind(kind);
}

const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
const CONTROL = /[^\P{Cc}\t\n\r]/gu;

export const withoutControls = (text: string): string => text.replace(COLOUR_CODE, '').replace(CONTROL, '');

/** A stray control character is dropped, but about one byte in ten of a binary file is one. */
export function isBinary(text: string): boolean {
  const start = text.slice(0, 4000).replace(COLOUR_CODE, '').replaceAll('\0', '');
  return (start.match(CONTROL)?.length ?? 0) > Math.max(2, start.length / 50);
}

/** What a zip file that holds no workbook or document is, by the names of its parts. */
export function wrongArchive(parts: readonly string[]): ListRefusal {
  return wrongKind(kindBy(BY_PART, ...parts.slice(0, 1000)) ?? 'archive');
}
