import type { Shelf } from '../../library/shelf';
import { msg, t } from '../../words/words';
import { GENRES } from './content';
import type { Genre } from './content/genre';
import { type Cast, castSchema, type Deck, deckSchema, genreSchema, type NamedGenre } from './material';

type Part = keyof Genre;

function shelfFor<Name extends Part>(
  part: Name,
  words: Pick<Shelf, 'noun' | 'named'>,
  schema: Shelf<Genre[Name]>['schema'],
): Shelf<Genre[Name]> {
  const ready = Object.entries(GENRES).map(([id, genre]) => ({ id, data: genre[part] }));
  // Not translated: these are the names of fields.
  return { kind: part, ...words, schema, ready, idField: `${part}Id`, copyField: part };
}

export const castShelf: Shelf<Cast> = shelfFor(
  'cast',
  { noun: msg('cast|kind of material'), named: (name) => t('The cast “{name}”', { name }) },
  castSchema,
);
export const deckShelf: Shelf<Deck> = shelfFor(
  'deck',
  { noun: msg('scene deck|kind of material'), named: (name) => t('The scene deck “{name}”', { name }) },
  deckSchema,
);

/** A set-up names a genre's three parts, and not the genre. Those of a ready one all have its id. */
export const genreShelf: Shelf<NamedGenre> = {
  kind: 'genre',
  noun: msg('genre|kind of material'),
  named: (name) => t('The genre “{name}”', { name }),
  schema: genreSchema,
  ready: castShelf.ready.map(({ id, data: { name } }) => ({
    id,
    data: { name, castId: id, deckId: id, phrasesId: id },
  })),
  idField: 'genreId',
};

export const idsInGenre = ({ name: _, ...parts }: NamedGenre): Omit<NamedGenre, 'name'> => parts;
