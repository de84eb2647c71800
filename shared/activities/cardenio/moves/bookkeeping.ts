import * as z from 'zod';
import { breach, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, nameSchema, playerOptions } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { sheepskinName } from '../../../stagecraft/sheepskin';
import { words } from '../../../stagecraft/words';
import { LONGEST_CARD, LONGEST_NAME } from '../../../util/limits';
import { patchById } from '../../../util/lists';
import { appearanceOf, nameKey } from '../../../util/text';
import { msg } from '../../../words/words';
import { sarcasmCap, sarcastic, withCharacter } from '../characters';
import { characterName, characterOf, move } from '../context';
import { lastPlayerOf } from '../past';
import { NOBODY, someWords } from './questions';

/** What the operator notes during the play: new characters, Sarcastic tags and poisons. */
export const bookkeeping = {
  addCharacter: move({
    isRare: true,
    fields: { name: nameSchema, note: words(LONGEST_CARD), claimant: idSchema.nullable() },
    label: (_, { name }) => `Add ${name}`,
    ruling: ({ context }, { name }) =>
      context.characters.some((one) => appearanceOf(one.name) === appearanceOf(name))
        ? refuse(`There is already a character called ${name}. Choose another name.`)
        : null,
    effect(context, { name, note, claimant }) {
      const characters = withCharacter(context.characters, { name, note }, claimant);
      const made = characters.slice(-1).map(({ id }) => ({ character: id, after: context.scenes.length }));
      const news = made.map(({ character }) => ({ kind: 'newcomer' as const, character }));
      return { characters, madeInPlay: [...context.madeInPlay, ...made], tidings: [...context.tidings, ...news] };
    },
    offers(state) {
      if (!state.matches('setup') && !state.hasTag('casting')) return [];
      const asks = [
        askText('name', 'Name', LONGEST_NAME),
        askText('note', 'In a few words', LONGEST_CARD),
        askOne('claimant', 'First claim on it', [NOBODY, ...playerOptions(state.context.roster)]),
      ];
      return [
        { label: 'New character', key: 'Q', submit: 'Add to the cast', with: { note: '', claimant: null }, asks },
      ];
    },
  }),

  tagSarcastic: move({
    isRare: true,
    fields: { character: idSchema, isSarcastic: z.boolean() },
    label: ({ context }, { character, isSarcastic }) =>
      `${isSarcastic ? 'Tag' : 'Untag'} ${characterName(context, character)}`,
    ruling({ context }, { character, isSarcastic }) {
      const { name, isNameless = true, isSarcastic: isTagged } = characterOf(context, character) ?? {};
      if (context.setup.sarcasm === 'off') return refuse('The Sassy Friend rule is off for this play.');
      if (isNameless) return refuse('Only a named character can be tagged.');
      if (isTagged === isSarcastic) return refuse(`${name} is ${isSarcastic ? 'already' : 'not'} tagged.`);
      if (!isSarcastic) return null;
      const tagged = sarcastic(context);
      const player = context.setup.sarcasm === 'perPlayer' && lastPlayerOf(context, character);
      if (player && tagged.some(({ id }) => lastPlayerOf(context, id) === player)) {
        return breach(
          `Each player may have one Sarcastic character, and ${nameIn(context.roster, player)} has theirs.`,
        );
      }
      const cap = sarcasmCap(context);
      return tagged.length < cap ? null : breach(`Only ${cap} characters may be tagged Sarcastic.`);
    },
    effect: ({ characters }, { character, isSarcastic }) => ({
      characters: patchById(characters, character, { isSarcastic }),
    }),
    offers(state) {
      const { context } = state;
      if (!state.hasTag('playing') && !state.hasTag('casting')) return [];
      const seen = context.characters.filter(({ id, isSarcastic }) => isSarcastic || lastPlayerOf(context, id));
      const options = seen.map(({ id, name }) => ({ value: id, label: name }));
      const [tagged, cap] = [sarcastic(context).length, sarcasmCap(context)];
      const rule =
        tagged < cap
          ? `The troupe may tag a character whose ${sheepskinName(context.setup)} lines are a third or more sarcasm.`
          : 'A holder without a tag may not use sarcasm. Everyone else still may.';
      const whom = askOne('character', 'Who gets a Sarcastic tag?', options, {
        hint: `Tags given: ${tagged} of ${cap}. ${rule}`,
      });
      const whose = askOne('character', 'Whose tag comes off?', options);
      return [
        { id: 'tag', label: 'Tag as Sarcastic', key: 'S', with: { isSarcastic: true }, asks: [whom] },
        { id: 'untag', label: 'Take a Sarcastic tag off', with: { isSarcastic: false }, asks: [whose] },
      ];
    },
  }),

  poison: move({
    isRare: true,
    fields: { thing: someWords(LONGEST_NAME), isPoisoned: z.boolean() },
    label: msg('Change what is poisoned'),
    effect: ({ poisons }, { thing, isPoisoned }) => ({
      poisons: [...poisons.filter((other) => nameKey(other) !== nameKey(thing)), ...(isPoisoned ? [thing] : [])],
    }),
    offers(state) {
      const options = state.context.poisons.map((value) => ({ value, label: value }));
      if (!state.hasTag('playing') && !(state.hasTag('casting') && options.length > 0)) return [];
      const what = askText('thing', 'What has been poisoned', LONGEST_NAME, {
        hint: 'Poison is declared in an aside before it is taken, and is taken only by consent.',
      });
      const which = askOne('thing', 'What is safe again?', options);
      return [
        {
          label: options.length > 0 ? `Poison (${options.length})` : 'Poison',
          key: 'V',
          submit: 'Add to the list',
          with: { isPoisoned: true },
          asks: [what],
        },
        { id: 'strike', label: 'Strike a poison off', with: { isPoisoned: false }, asks: [which] },
      ];
    },
  }),
};
