import type { Player } from '../../people/roster';
import { LONGEST_NAME } from '../../util/limits';
import { t } from '../../words/words';
import { answersOf, labelOf, playersNeeded, roleIn } from './beats';
import { cardsIn, type Setup } from './setup';
import { type Beat, MOST_ANSWERS, type Prompt, type Structure } from './structure';

function faultInPrompt(structure: Structure, beat: Beat, number: number, prompt: Prompt): string | null {
  const values = { beat: number, prompt: labelOf(prompt) };
  if (!prompt.isAsked && cardsIn(structure, prompt.deck).length === 0)
    return t('Beat {beat} draws “{prompt}”, but has no deck with cards in it. Choose one, or ask the room.', values);
  if (['role', 'shared'].includes(prompt.goesTo) && !roleIn(beat, prompt.role))
    return t('Beat {beat} gives “{prompt}” to a role. Choose which.', values);
  if (prompt.seenBy === 'allBut' && !roleIn(beat, prompt.hiddenFrom))
    return t('Beat {beat} hides “{prompt}” from a role. Choose which.', values);
  if (prompt.seenBy === 'only' && !roleIn(beat, prompt.shownTo ?? null))
    return t('Beat {beat} shows “{prompt}” to a role. Choose which.', values);
  return prompt.seenBy === 'owner' && prompt.goesTo === 'scene'
    ? t(
        'Beat {beat} shows “{prompt}” to its player alone, but gives it to nobody. Give it to each player, or to a role.',
        values,
      )
    : null;
}

/** What is wrong with one beat, as a sentence, or null. */
export function beatProblem(structure: Structure, place: number, heads: number): string | null {
  const beat = structure.beats[place];
  if (!beat) return null;
  const { who, prompts } = beat;
  const needed = playersNeeded(beat);
  const answers = answersOf(beat);
  const number = place + 1;
  const fault = [
    who.kind === 'some' &&
      who.fewest > who.most &&
      t('Beat {beat} asks for at least {fewest} players, but at most {most}.', {
        beat: number,
        fewest: who.fewest,
        most: who.most,
      }),
    who.kind === 'some' &&
      needed > who.most &&
      t('Beat {beat} needs {needed} players for its roles, but casts at most {most}.', {
        beat: number,
        needed,
        most: who.most,
      }),
    who.kind === 'same' &&
      structure.beats.slice(0, place).every(({ id }) => id !== who.beat) &&
      t('Beat {beat} has the same players as a beat that does not come before it. Choose another.', { beat: number }),
    beat.roles.filter(({ isRest }) => isRest).length > 1 &&
      t('Beat {beat} has two roles for everyone else. Keep one.', { beat: number }),
    beat.vote?.among === 'answers' &&
      (answers.length < 2 || answers.length > MOST_ANSWERS) &&
      t('Beat {beat} needs from 2 to {most} answers for its vote, and has {count}.', {
        beat: number,
        most: MOST_ANSWERS,
        count: answers.length,
      }),
    answers.some(({ length }) => length > LONGEST_NAME) &&
      t('Beat {beat} has an answer of more than {most} letters.', { beat: number, most: LONGEST_NAME }),
    beat.sheepskin?.deck &&
      cardsIn(structure, beat.sheepskin.deck).length === 0 &&
      t('Beat {beat} has no cards in the deck of its partner’s lines. Choose another.', { beat: number }),
    ...prompts.map((prompt) => faultInPrompt(structure, beat, number, prompt)),
    needed > heads &&
      t('Beat {beat} needs {needed} players, and {here, plural, one {# is} other {# are}} here.', {
        beat: number,
        needed,
        here: heads,
      }),
  ].find(Boolean);
  return fault || null;
}

export function setupProblem({ structure }: Setup, players: readonly Player[]): string | null {
  if (structure.beats.length === 0) return t('This game has no beats. Add one, or choose a ready game.');
  return structure.beats.map((_, place) => beatProblem(structure, place, players.length)).find(Boolean) ?? null;
}
