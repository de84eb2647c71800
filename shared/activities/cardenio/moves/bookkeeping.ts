import * as z from 'zod';
import { breach, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, nameSchema, playerOptions } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { sheepskinCalled } from '../../../stagecraft/sheepskin';
import { typedText } from '../../../stagecraft/text-fields';
import { LONGEST_CARD, LONGEST_NAME } from '../../../util/limits';
import { patchById } from '../../../util/lists';
import { appearanceOf, nameKey } from '../../../util/text';
import { msg, t } from '../../../words/words';
import { sarcasmCap, sarcastic, withCharacter } from '../characters';
import { characterName, characterOf, move } from '../context';
import { lastPlayerOf } from '../past';
import { nobody, requiredText } from './questions';

/** What the operator notes during the play: new characters, Sarcastic tags and poisons. */
export const bookkeeping = {
  addCharacter: move({
    isRare: true,
    fields: { name: nameSchema, note: typedText(LONGEST_CARD), claimant: idSchema.nullable() },
    label: (_, { name }) => t('Add {character}', { character: name }),
    ruling: ({ context }, { name }) =>
      context.characters.some((one) => appearanceOf(one.name) === appearanceOf(name))
        ? refuse(() => t('There is already a character called {name}. Choose another name.', { name }))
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
        askText('name', t('Name'), LONGEST_NAME),
        askText('note', t('In a few words'), LONGEST_CARD),
        askOne('claimant', t('First claim on it'), [nobody(), ...playerOptions(state.context.roster)]),
      ];
      return [
        { label: t('New character'), key: 'Q', submit: t('Add to the cast'), with: { note: '', claimant: null }, asks },
      ];
    },
  }),

  tagSarcastic: move({
    isRare: true,
    fields: { character: idSchema, isSarcastic: z.boolean() },
    label: ({ context }, { character, isSarcastic }) =>
      isSarcastic
        ? t('Tag {character}|as Sarcastic', { character: characterName(context, character) })
        : t('Untag {character}|as Sarcastic', { character: characterName(context, character) }),
    ruling({ context }, { character, isSarcastic }) {
      const { name = '', isNameless = true, isSarcastic: isTagged } = characterOf(context, character) ?? {};
      if (context.setup.sarcasm === 'off') return refuse(() => t('The Sassy Friend rule is off for this play.'));
      if (isNameless) return refuse(() => t('Only a named character can be tagged.'));
      if (isTagged === isSarcastic)
        return refuse(() =>
          isSarcastic
            ? t('{character} is already tagged.', { character: name })
            : t('{character} is not tagged.', { character: name }),
        );
      if (!isSarcastic) return null;
      const tagged = sarcastic(context);
      const player = context.setup.sarcasm === 'perPlayer' && lastPlayerOf(context, character);
      if (player && tagged.some(({ id }) => lastPlayerOf(context, id) === player)) {
        return breach(() =>
          t('Each player may have one Sarcastic character, and {player} has theirs.', {
            player: nameIn(context.roster, player),
          }),
        );
      }
      const cap = sarcasmCap(context);
      return tagged.length < cap
        ? null
        : breach(() =>
            t(
              '{count, plural, one {Only # character may be tagged Sarcastic.} other {Only # characters may be tagged Sarcastic.}}',
              { count: cap },
            ),
          );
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
          ? t(
              'The troupe may tag a character whose {sheet, select, usual {Sheepskin} other {{sheetName}}} lines are a third or more sarcasm.',
              sheepskinCalled(context.setup),
            )
          : t('A holder without a tag may not use sarcasm. Everyone else still may.');
      const whom = askOne('character', t('Who gets a Sarcastic tag?'), options, {
        hint: `${t('Tags given: {tagged} of {most}.', { tagged, most: cap })} ${rule}`,
      });
      const whose = askOne('character', t('Whose tag comes off?'), options);
      return [
        { id: 'tag', label: t('Tag as Sarcastic'), key: 'S', with: { isSarcastic: true }, asks: [whom] },
        { id: 'untag', label: t('Take a Sarcastic tag off'), with: { isSarcastic: false }, asks: [whose] },
      ];
    },
  }),

  poison: move({
    isRare: true,
    fields: { thing: requiredText(LONGEST_NAME), isPoisoned: z.boolean() },
    label: msg('Change what is poisoned'),
    effect: ({ poisons }, { thing, isPoisoned }) => ({
      poisons: [...poisons.filter((other) => nameKey(other) !== nameKey(thing)), ...(isPoisoned ? [thing] : [])],
    }),
    offers(state) {
      const options = state.context.poisons.map((value) => ({ value, label: value }));
      if (!state.hasTag('playing') && !(state.hasTag('casting') && options.length > 0)) return [];
      const what = askText('thing', t('What has been poisoned'), LONGEST_NAME, {
        hint: t('Poison is declared in an aside before it is taken, and is taken only by consent.'),
      });
      const which = askOne('thing', t('What is safe again?'), options);
      return [
        {
          label: options.length > 0 ? t('Poison ({count})', { count: options.length }) : t('Poison|noun'),
          key: 'V',
          submit: t('Add to the list'),
          with: { isPoisoned: true },
          asks: [what],
        },
        { id: 'strike', label: t('Strike a poison off'), with: { isPoisoned: false }, asks: [which] },
      ];
    },
  }),
};
