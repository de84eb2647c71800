import { mapOrSame } from '../util/lists';
import { remembering } from '../util/remember';
import { LANGUAGES, type Language, STRETCHED } from '../words/languages';
import { catalogueOf, language } from '../words/words';

/** A shelf's ready pieces, as they are written in the code. */
interface Ready {
  ready: readonly { id: string; data: unknown }[];
}

// biome-ignore format: a list of words
const TEXT_FIELDS = new Set([
  '', 'about', 'bring', 'cards', 'category', 'hint', 'homework', 'howMany', 'howToPlay', 'label', 'lead', 'name',
  'note', 'notes', 'question', 'text', 'title', 'to', 'variation', 'words',
]);

/** A card's `kind` is shown, and any other is an id. */
const isText = (holder: object, field: string, under: string): boolean =>
  TEXT_FIELDS.has(field) || under === 'adaptations' || (field === 'kind' && 'text' in holder);

/** Changes the text in some material, and none of its ids. What is not changed stays the very same object. */
export function mapTexts<Value>(value: Value, change: (text: string, field: string) => string): Value {
  function mapped(inner: unknown, field: string, isShown: boolean): unknown {
    if (typeof inner === 'string') return isShown && inner !== '' ? change(inner, field) : inner;
    if (typeof inner !== 'object' || inner === null) return inner;
    if (Array.isArray(inner)) return mapOrSame(inner, (item) => mapped(item, field, isShown));
    let holder = inner;
    for (const [name, one] of Object.entries(inner)) {
      const changed = mapped(one, name, isText(inner, name, field));
      if (changed !== one) holder = { ...holder, [name]: changed };
    }
    return holder;
  }
  return mapped(value, '', true) as Value;
}

/** A text of the ready material, in one language. */
export const versionIn = (wanted: Language, english: string): string =>
  catalogueOf(wanted, 'material')?.[english] ?? english;

/** A ready piece in its reader's language. */
export const inOwnWords = remembering(<Piece extends { data: unknown }>(piece: Piece): Piece => {
  const data = language() === 'en' ? piece.data : mapTexts(piece.data, (text) => versionIn(language(), text));
  return data === piece.data ? piece : { ...piece, data };
});

const textsOf = remembering((piece: { data: unknown }): ReadonlySet<string> => {
  const texts = new Set<string>();
  mapTexts(piece.data, (text) => {
    texts.add(text);
    return text;
  });
  return texts;
});

/** The reader's own language comes last, so that it wins where two have the same word. */
const englishOf = remembering((piece: { data: unknown }): ReadonlyMap<string, string> => {
  const languages: Language[] = [...LANGUAGES, STRETCHED, language()];
  return new Map(languages.flatMap((one) => [...textsOf(piece)].map((text) => [versionIn(one, text), text] as const)));
});

const retoldFrom = remembering((piece: { data: unknown }) => {
  const retell = (text: string): string => {
    const english = textsOf(piece).has(text) ? text : englishOf(piece).get(text);
    return english === undefined ? text : versionIn(language(), english);
  };
  return { retell, retellAll: remembering((value: object): object => mapTexts(value, retell)) };
});

/**
 * Something that was copied from a ready piece, in any language, in its reader's. Only text that is still word for word
 * that piece's is changed, so nothing that a user typed is. With the id of no ready piece, it is left as it is.
 */
export function retold<Value>(value: Value, shelf: Ready, id: unknown): Value {
  const piece = shelf.ready.find((one) => one.id === id);
  if (!piece || !value) return value;
  const { retell, retellAll } = retoldFrom(piece);
  return (typeof value === 'string' ? retell(value) : retellAll(value as object)) as Value;
}

/** With these changes. If none is a change it is the very same object, so that what was worked out for it is kept. */
export function withRetold<Whole extends object>(whole: Whole, changes: Partial<Whole>): Whole {
  const isSame = Object.entries(changes).every(([field, value]) => whole[field as keyof Whole] === value);
  return isSame ? whole : { ...whole, ...changes };
}
