import { retold } from '../../library/retelling';
import { type Player, type PlayerId, presentIn } from '../../people/roster';
import { nameKey } from '../../util/text';
import { t } from '../../words/words';
import type { Character, Context } from './context';
import type { Cast, Part } from './material';
import type { Setup } from './setup';
import { castShelf } from './shelves';

const SPARE_CHARACTERS = 2;

function newCharacter(id: string, { name, note }: Part, claimant: PlayerId | null = null): Character {
  return {
    id,
    name: name.trim(),
    note,
    claimant,
    fate: 'alive',
    isNameless: false,
    isSarcastic: false,
    isCoward: false,
  };
}

export const named = (characters: readonly Character[]): Character[] => characters.filter((one) => !one.isNameless);

export function withCharacter(characters: Character[], part: Part, claimant: PlayerId | null = null): Character[] {
  return [...characters, newCharacter(`c${named(characters).length + 1}`, part, claimant)];
}

export const stranger = (number: number): Part => ({
  name: t('Stranger {number}', { number }),
  note: t('new in town|describes a stranger'),
});

/** Tops the cast up from its spares, and then with strangers. */
export function toppedUp(characters: Character[], cast: Cast, players: number): Character[] {
  const missing = players + SPARE_CHARACTERS - named(characters).length;
  if (missing <= 0) return characters;
  const taken = new Set(['', ...characters.map(({ name }) => nameKey(name))]);
  const spare = cast.spares.find(({ name }) => !taken.has(nameKey(name))) ?? stranger(named(characters).length + 1);
  return toppedUp(withCharacter(characters, spare), cast, players);
}

export const SERVANT = 'servant';

export const namelessPart = (id: string): Part => ({
  name: id === SERVANT ? t('A Servant') : t('A Messenger'),
  note: t('one of many|describes a servant or a messenger'),
});

/** A ready character may have been claimed in another language than the cast's. */
export const claimKey = (name: string, castId: string | undefined): string => nameKey(retold(name, castShelf, castId));

/** `claims` gives a character's name for each player who has chosen one. */
export function withClaims(
  characters: Character[],
  { claims = {}, castId }: Pick<Setup, 'claims' | 'castId'>,
  players: Player[],
): Character[] {
  return characters.map((one) => {
    const claimant = players.find(
      ({ id }) => !one.isNameless && claimKey(claims[id] ?? '', castId) === claimKey(one.name, castId),
    );
    return claimant ? { ...one, claimant: claimant.id } : one;
  });
}

export function openingCast(cast: Cast, players: number): Character[] {
  const nameless = [SERVANT, 'messenger'].map((id) => ({
    ...newCharacter(id, namelessPart(id)),
    isNameless: true,
  }));
  const listed = cast.characters.reduce((characters, part) => withCharacter(characters, part), nameless);
  return toppedUp(listed, cast, players);
}

/** How many characters may be tagged Sarcastic in all. */
export function sarcasmCap({ setup, roster }: Context): number {
  return { off: 0, two: 2, three: 3, perPlayer: presentIn(roster).length }[setup.sarcasm];
}

export const sarcastic = (context: Context): Character[] => context.characters.filter((one) => one.isSarcastic);
