import { retold, withRetold } from '../../library/retelling';
import { promptDeckShelf } from '../../stagecraft/decks';
import { phrasesShelf } from '../../stagecraft/phrases';
import { mapOrSame } from '../../util/lists';
import { remembering } from '../../util/remember';
import type { Context, Scene, Slot } from './context';
import { promptOf } from './dealing';
import { usualStructure } from './setup';
import { structureShelf } from './shelves';
import type { Beat, Structure } from './structure';

type Decks = Structure['decks'];

/** A card, or a list of them, that was drawn from this deck. The troupe's own are left as they are. */
const retoldCards = <Cards extends string | string[]>(cards: Cards, decks: Decks, deck: string | null): Cards =>
  decks.some(({ id }) => id === deck) ? cards : retold(cards, promptDeckShelf, deck);

const retoldBeat = remembering((given: Beat, id: string | null): Beat => {
  // One that was added on the night has a title that was typed.
  const isReady = structureShelf.ready.some(
    (one) => one.id === id && one.data.beats.some((beat) => beat.id === given.id),
  );
  const beat = isReady ? retold(given, structureShelf, id) : given;
  const { sheepskin } = beat;
  if (!sheepskin?.phrases) return beat;
  const phrases = retold(sheepskin.phrases, phrasesShelf, sheepskin.phrasesId);
  return withRetold(beat, { sheepskin: withRetold(sheepskin, { phrases }) });
});

const retoldStructure = remembering(
  (structure: Structure, id: string | null): Structure =>
    withRetold(structure, {
      ...retold(structure, structureShelf, id),
      beats: mapOrSame(structure.beats, (beat) => retoldBeat(beat, id)),
      decks: structure.decks,
    }),
);

const retoldScene = remembering((scene: Scene, id: string | null, decks: Decks): Scene => {
  const { beat, slots, holding } = scene;
  const retoldSlot = (slot: Slot): Slot =>
    slot.isTyped ? slot : withRetold(slot, { text: retoldCards(slot.text, decks, promptOf(scene, slot).deck) });
  return withRetold(scene, {
    beat: retoldBeat(beat, id),
    slots: mapOrSame(slots, retoldSlot),
    holding: holding && withRetold(holding, { cues: retoldCards(holding.cues, decks, beat.sheepskin?.deck ?? null) }),
  });
});

/** A set-up in which no game was chosen plays the usual one, and does not name it. */
function idOf({ structure, structureId, rulesVersion }: Context): string | null {
  if (structureId !== null || rulesVersion === 1) return structureId;
  const { id, data } = usualStructure();
  const hasItsBeats = data.beats.every((beat) => structure.beats.some((one) => one.id === beat.id));
  return hasItsBeats && retold(structure.about, structureShelf, id) === data.about ? id : null;
}

export function retoldContext(context: Context): Context {
  const { structure, past, current } = context;
  const id = idOf(context);
  return withRetold(context, {
    structure: retoldStructure(structure, id),
    past: mapOrSame(past, (scene) => retoldScene(scene, id, structure.decks)),
    current: current && retoldScene(current, id, structure.decks),
  });
}
