import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import PO from 'pofile';
import { type Part, SENSE } from '../../shared/words/words';
import type { Found } from './extract';

export const PARTS = ['messages', 'material'] as const;

export const pathOf = (language: string, part: Part): string => `locales/${language}/${part}.po`;

/** What has been translated, by id. An entry that is marked as needing work is left out. */
export function translationsIn(language: string, part: Part): Record<string, string> {
  const path = pathOf(language, part);
  const items = existsSync(path) ? PO.parse(readFileSync(path, 'utf8')).items : [];
  return Object.fromEntries(
    items
      .filter(({ msgstr, flags, obsolete }) => msgstr[0] && !flags.fuzzy && !obsolete)
      .map(({ msgid, msgctxt, msgstr }) => [msgctxt ? `${msgid}${SENSE}${msgctxt}` : msgid, msgstr[0] as string]),
  );
}

/** Writes a catalogue with an entry for all that was found, and for nothing else. */
export function writeCatalogue(language: string, part: Part, found: Found, translations: Record<string, string>): void {
  const file = new PO();
  file.headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  file.items = [...found].map(([id, references]) => {
    const [msgid = '', msgctxt] = part === 'messages' ? id.split(SENSE) : [id];
    return Object.assign(new PO.Item(), { msgid, msgctxt, references, msgstr: [translations[id] ?? ''] });
  });
  mkdirSync(dirname(pathOf(language, part)), { recursive: true });
  writeFileSync(pathOf(language, part), file.toString());
}
