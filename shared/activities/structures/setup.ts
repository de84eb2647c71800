import * as z from 'zod';
import { idSchema, type Player } from '../../people/roster';
import { showSchema } from '../../show/show';
import { READY_DECKS } from '../../stagecraft/ready-decks';
import { LONGEST_NAME } from '../../util/limits';
import { answersOf, labelOf, playersNeeded, roleIn } from './beats';
import { HAROLD } from './content';
import { type Beat, MOST_ANSWERS, type Prompt, type Structure, structureSchema } from './structure';

export const setupSchema = z.object({
  show: showSchema.optional(),
  structure: structureSchema.default(HAROLD),
  structureId: idSchema.nullable().default(null),
});

export type Setup = z.infer<typeof setupSchema>;
export type StoredSetup = Omit<Setup, 'structure'>;

export function cardsIn({ decks }: Structure, id: string | null): string[] {
  const deck = decks.find((one) => one.id === id) ?? READY_DECKS.find((one) => one.id === id);
  return deck?.cards.filter((card) => card.trim()) ?? [];
}

function faultInPrompt(structure: Structure, beat: Beat, prompt: Prompt): string | null {
  const name = `“${labelOf(prompt)}”`;
  if (!prompt.isAsked && cardsIn(structure, prompt.deck).length === 0)
    return `draws ${name}, but has no deck with cards in it. Choose one, or ask the room.`;
  if (['role', 'shared'].includes(prompt.goesTo) && !roleIn(beat, prompt.role))
    return `gives ${name} to a role. Choose which.`;
  if (prompt.seenBy === 'allBut' && !roleIn(beat, prompt.hiddenFrom)) return `hides ${name} from a role. Choose which.`;
  if (prompt.seenBy === 'only' && !roleIn(beat, prompt.shownTo ?? null))
    return `shows ${name} to a role. Choose which.`;
  return prompt.seenBy === 'owner' && prompt.goesTo === 'scene'
    ? `shows ${name} to its player alone, but gives it to nobody. Give it to each player, or to a role.`
    : null;
}

/** What is wrong with one beat, as a sentence, or null. */
export function beatProblem(structure: Structure, place: number, heads: number): string | null {
  const beat = structure.beats[place];
  if (!beat) return null;
  const { who, prompts } = beat;
  const needed = playersNeeded(beat);
  const answers = answersOf(beat);
  const fault = [
    who.kind === 'some' && who.fewest > who.most && `asks for at least ${who.fewest} players, but at most ${who.most}.`,
    who.kind === 'some' && needed > who.most && `needs ${needed} players for its roles, but casts at most ${who.most}.`,
    who.kind === 'same' &&
      structure.beats.slice(0, place).every(({ id }) => id !== who.beat) &&
      'has the same players as a beat that does not come before it. Choose another.',
    beat.roles.filter(({ isRest }) => isRest).length > 1 && 'has two roles for everyone else. Keep one.',
    beat.vote?.among === 'answers' &&
      (answers.length < 2 || answers.length > MOST_ANSWERS) &&
      `needs from 2 to ${MOST_ANSWERS} answers for its vote, and has ${answers.length}.`,
    answers.some(({ length }) => length > LONGEST_NAME) && `has an answer of more than ${LONGEST_NAME} letters.`,
    beat.sheepskin?.deck &&
      cardsIn(structure, beat.sheepskin.deck).length === 0 &&
      'has no cards in the deck of its partner’s lines. Choose another.',
    ...prompts.map((prompt) => faultInPrompt(structure, beat, prompt)),
    needed > heads && `needs ${needed} players, and ${heads} ${heads === 1 ? 'is' : 'are'} here.`,
  ].find(Boolean);
  return fault ? `Beat ${place + 1} ${fault}` : null;
}

export function setupProblem({ structure }: Setup, players: readonly Player[]): string | null {
  if (structure.beats.length === 0) return 'This game has no beats. Add one, or choose a ready game.';
  return structure.beats.map((_, place) => beatProblem(structure, place, players.length)).find(Boolean) ?? null;
}
