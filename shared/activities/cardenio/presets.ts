import type { Preset, PresetSources } from '../../engine/activity';
import { allOn, NO_DOCUMENTS, type Shelf, shownName } from '../../library/shelf';
import { phrasesShelf } from '../../stagecraft/phrases';
import { t } from '../../words/words';
import type { Setup } from './setup';
import { castShelf, deckShelf, genreShelf, idsInGenre } from './shelves';

/** The genres, then the troupe's own material, of which each piece replaces only its own part. */
export function presets({ library }: PresetSources<Setup>): Preset<Setup>[] {
  const own = (shelf: Shelf, detail: string): Preset<Setup>[] =>
    library.all(shelf).map(({ id, data }) => ({
      id: `${shelf.kind} ${id}`,
      title: shownName(shelf, data),
      detail,
      changes: { [shelf.idField]: id },
    }));
  return [
    ...library.all(genreShelf).map(({ id, data }) => ({
      // Not translated: it is an id.
      id: `genre ${id}`,
      title: shownName(genreShelf, data),
      detail: t('Our genre'),
      changes: idsInGenre(data),
    })),
    ...allOn(NO_DOCUMENTS, genreShelf).map(({ id, data }) => ({
      id,
      title: data.name,
      detail: t('Ready cast, deck and phrases'),
      changes: idsInGenre(data),
    })),
    ...own(castShelf, t('Our cast')),
    ...own(deckShelf, t('Our deck')),
    ...own(phrasesShelf, t('Our phrases')),
  ];
}
