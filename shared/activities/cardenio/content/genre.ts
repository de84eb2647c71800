import type { Phrases } from '../../../stagecraft/phrases';
import { type Card, type Cast, type Deck, type Part, TIE_KINDS, type Tie } from '../material';

/** A cast, a deck and phrases that belong together. */
export interface Genre {
  cast: Cast;
  deck: Deck;
  phrases: Phrases;
}

/** Each character's note, and then their ties, the closest first. */
export function parts(byName: Record<string, [note: string, ...ties: `${Tie['kind']} ${string}`[]]>): Part[] {
  return Object.entries(byName).map(([name, [note, ...written]]) => ({
    name,
    note,
    ties: written.flatMap((tie) =>
      TIE_KINDS.flatMap((kind) => (tie.startsWith(kind) ? { kind, to: tie.slice(kind.length + 1) } : [])),
    ),
  }));
}

/** A card that two cannot play comes with the number that it needs. */
export function cards(byKind: Record<string, (string | [text: string, needs: number])[]>): Card[] {
  return Object.entries(byKind).flatMap(([kind, texts]) =>
    texts.map((card) => (typeof card === 'string' ? { text: card, kind } : { text: card[0], kind, needs: card[1] })),
  );
}
