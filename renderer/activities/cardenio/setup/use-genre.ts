import { useState } from 'react';
import type { Genre } from '../../../../shared/activities/cardenio/content/genre';
import type { NamedGenre } from '../../../../shared/activities/cardenio/material';
import type { StoredSetup } from '../../../../shared/activities/cardenio/setup';
import { castShelf, deckShelf, genreShelf, idsInGenre } from '../../../../shared/activities/cardenio/shelves';
import { isPartOf } from '../../../../shared/library/likeness';
import { allOn, chosenOn, NO_DOCUMENTS } from '../../../../shared/library/shelf';
import { phrasesShelf } from '../../../../shared/stagecraft/phrases';
import { t } from '../../../../shared/words/words';
import { readDocument, useLibrary } from '../../../operator/kit/library';
import { type Material, useMaterial } from '../../../operator/library/use-material';
import type { SetupProps } from '../../screens';

export type GenreMaterial = { [Part in keyof Genre]: Material<Genre[Part]> } & {
  genre: Material<NamedGenre>;
  /** The three parts are no genre's, or the user has asked to pick them one by one. */
  isMix: boolean;
  mix(): void;
};

/** The chosen genre is one that has the set-up's three parts. If it is the troupe's own, it follows a change of part. */
export function useGenre({ setup, onChange }: SetupProps<StoredSetup>): GenreMaterial {
  const library = useLibrary();
  // Several genres may have the same parts. Null asks for a mix.
  const [picked, setPicked] = useState<string | null>();
  const usual = chosenOn(NO_DOCUMENTS, genreShelf, null).data;
  const fitting = allOn(library, genreShelf).filter(({ data }) => isPartOf(idsInGenre(data), { ...usual, ...setup }));
  const chosen = picked === null ? undefined : (fitting.find(({ id }) => id === picked) ?? fitting.at(-1));
  function pick(id: string): void {
    setPicked(id);
    // One that has just been saved or put back is not yet in `library`.
    onChange(idsInGenre(readDocument(genreShelf, id) ?? chosenOn(library, genreShelf, id).data));
  }
  const genre = useMaterial(genreShelf, chosen?.id, pick, { blank: chosen ? undefined : usual });
  const choose = (field: `${keyof Genre}Id`) => (id: string) => {
    if (chosen?.origin === 'own') genre.edit(t('Change the genre'), { [field]: id });
    onChange({ [field]: id });
  };
  return {
    genre,
    isMix: !chosen,
    mix: () => setPicked(null),
    cast: useMaterial(castShelf, setup.castId, choose('castId')),
    deck: useMaterial(deckShelf, setup.deckId, choose('deckId')),
    phrases: useMaterial(phrasesShelf, setup.phrasesId, choose('phrasesId')),
  };
}
