import { dequal } from 'dequal';
import { retold, withRetold } from '../../library/retelling';
import { chosenOn, NO_DOCUMENTS, type Shelf } from '../../library/shelf';
import { phrasesShelf } from '../../stagecraft/phrases';
import { mapOrSame } from '../../util/lists';
import { remembering } from '../../util/remember';
import { named, namelessPart, stranger } from './characters';
import type { Character, Context, Scene, SceneCard } from './context';
import type { Part } from './material';
import type { Setup } from './setup';
import { castShelf, deckShelf } from './shelves';

/** A set-up that names no piece was given the usual one, unless it brought its own. */
function sourceOf<Data>(copy: Data, shelf: Shelf<Data>, id: string | undefined): string | undefined {
  const usual = chosenOn(NO_DOCUMENTS, shelf, null);
  return id ?? (dequal(retold(copy, shelf, usual.id), usual.data) ? usual.id : undefined);
}

const sourcesOf = remembering(({ cast, deck, phrases, castId, deckId, phrasesId }: Setup) => ({
  cast: sourceOf(cast, castShelf, castId),
  deck: sourceOf(deck, deckShelf, deckId),
  phrases: sourceOf(phrases, phrasesShelf, phrasesId),
}));

const retoldSetup = remembering(
  (setup: Setup): Setup =>
    withRetold(setup, {
      cast: retold(setup.cast, castShelf, sourcesOf(setup).cast),
      deck: retold(setup.deck, deckShelf, sourcesOf(setup).deck),
      phrases: retold(setup.phrases, phrasesShelf, sourcesOf(setup).phrases),
    }),
);

const retoldCharacters = remembering((characters: Character[], setup: Setup, made: Context['madeInPlay']) => {
  const listed = new Set([...setup.cast.characters, ...setup.cast.spares].map(({ name }) => name.trim()));
  function wordsFor(one: Character): Part {
    if (one.isNameless) return namelessPart(one.id);
    if (made.some(({ character }) => character === one.id)) return one;
    if (!listed.has(one.name)) return stranger(named(characters).indexOf(one) + 1);
    return retold(one, castShelf, sourcesOf(setup).cast);
  }
  return mapOrSame(characters, (one) => {
    const { name, note } = wordsFor(one);
    return withRetold(one, { name, note });
  });
});

const retoldCard = remembering((card: SceneCard, setup: Setup): SceneCard => {
  const told = retold(card, deckShelf, sourcesOf(setup).deck);
  return card.isTyped ? withRetold(card, { kind: told.kind }) : told;
});

const retoldScene = remembering((scene: Scene, setup: Setup) =>
  withRetold(scene, { card: retoldCard(scene.card, setup) }),
);
const retoldScenes = remembering((scenes: Scene[], setup: Setup) =>
  mapOrSame(scenes, (one) => retoldScene(one, setup)),
);

/** No view shows the draw pile, so it is left as it is. */
export function retoldContext(context: Context): Context {
  const { setup, characters, madeInPlay, scenes, nextCard } = context;
  const told = retoldSetup(setup);
  return withRetold(context, {
    setup: told,
    characters: retoldCharacters(characters, setup, madeInPlay),
    scenes: retoldScenes(scenes, setup),
    nextCard: retoldCard(nextCard, setup),
    ...(told.deck !== setup.deck && { untoldCards: setup.deck.cards }),
  });
}
