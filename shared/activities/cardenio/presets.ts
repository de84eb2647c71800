import type { Preset, PresetSources } from '../../engine/activity';
import { type Shelf, shownName } from '../../library/shelf';
import { phrasesShelf } from '../../stagecraft/phrases';
import type { Setup } from './setup';
import { castShelf, deckShelf, genreShelf, partsOf } from './shelves';

/** The genres, then the troupe's own material, of which each piece replaces only its own part. */
export function presets({ library }: PresetSources<Setup>): Preset<Setup>[] {
  const own = (shelf: Shelf): Preset<Setup>[] =>
    library.all(shelf).map(({ id, data }) => ({
      id: `${shelf.kind} ${id}`,
      title: shownName(shelf, data),
      detail: `Our ${shelf.kind}`,
      changes: { [shelf.idField]: id },
    }));
  return [
    ...library.all(genreShelf).map(({ id, data }) => ({
      id: `genre ${id}`,
      title: shownName(genreShelf, data),
      detail: 'Our genre',
      changes: partsOf(data),
    })),
    ...genreShelf.ready.map(({ id, data }) => ({
      id,
      title: data.name,
      detail: 'Ready cast, deck and phrases',
      changes: partsOf(data),
    })),
    ...[castShelf, deckShelf, phrasesShelf].flatMap(own),
  ];
}
