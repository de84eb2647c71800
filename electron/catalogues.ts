import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCataloguesFrom } from '../shared/words/words';

/** `built` is the folder of the built app. */
export function readCataloguesIn(built: string): void {
  readCataloguesFrom((language, part) =>
    JSON.parse(readFileSync(join(built, 'words', `${language}-${part}.json`), 'utf8')),
  );
}
