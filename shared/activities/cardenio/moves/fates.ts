import * as z from 'zod';
import { advise, breach, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, presentIn } from '../../../people/roster';
import { askOne, askSome } from '../../../stagecraft/questions';
import { patchById } from '../../../util/lists';
import { roman } from '../../../util/text';
import { msg, t } from '../../../words/words';
import { deadBreach, gravest } from '../casting/rules';
import {
  type Character,
  type Context,
  changeLastScene,
  characterName,
  characterOf,
  lastScene,
  move,
  type Scene,
} from '../context';
import { yetToEnter } from '../scenes';
import { charactersIn, playersIn, rareUnless } from './questions';

function reviewOutcome(context: Context): Ruling | null {
  const waiting = yetToEnter(context);
  return waiting
    ? breach(() =>
        t(
          '{count, plural, =1 {There is no wedding or death until {characters} has entered.} =2 {There is no wedding or death until {characters} have entered.} other {There is no wedding or death until everyone has entered.}}',
          waiting,
        ),
      )
    : null;
}

function reviewSpouse({ weddings, deaths }: Scene, { id, name, fate, isNameless }: Character): Ruling | null {
  if (fate === 'ghost') return advise(() => t('{character} is a ghost, and is wed as one.', { character: name }));
  // An outcome that is filled in afterwards may come in any order.
  if (fate === 'dead' && deaths.some(({ character }) => character === id))
    return advise(() => t('{character} also dies in this scene.', { character: name }));
  if (fate === 'dead') return deadBreach(name);
  return !isNameless && weddings.flat().includes(id)
    ? advise(() => t('{character} is already wed to another.', { character: name }))
    : null;
}

const countedDeaths = (context: Context, { deaths }: Scene): Scene['deaths'] =>
  deaths.filter(({ character }) => !characterOf(context, character)?.isNameless);

/** What becomes of the characters. */
export const fates = {
  death: move({
    fields: { character: idSchema, killer: idSchema.nullable() },
    label: ({ context }, { character }) => t('{character} dies', { character: characterName(context, character) }),
    ruling({ context }, { character, killer }) {
      const scene = lastScene(context);
      const victim = characterOf(context, character);
      const name = nameIn(context.roster, killer ?? '');
      if (!scene || !victim) return refuse(() => t('Nobody can die before the first scene.'));
      if (victim.fate === 'ghost')
        return refuse(() => t('{character} is a ghost, and cannot die again.', { character: victim.name }));
      if (victim.fate === 'dead') return refuse(() => t('{character} is already dead.', { character: victim.name }));
      if (!victim.isNameless && scene.appearances.every((role) => role.character !== character)) {
        return refuse(() => t('{character} has not been in this scene.', { character: victim.name }));
      }
      if (killer && scene.appearances.every(({ player }) => player !== killer)) {
        return refuse(() => t('{player} has not been in this scene.', { player: name }));
      }
      if (scene.isFinal) return reviewOutcome(context);
      if (victim.isNameless) return null;
      if (killer && countedDeaths(context, scene).some((death) => death.killer === killer)) {
        return breach(() =>
          t('Before the Final, a player causes at most one death a scene, and {player} has had theirs.', {
            player: name,
          }),
        );
      }
      const total = context.scenes.flatMap((played) => countedDeaths(context, played)).length;
      const isTooMany = total >= presentIn(context.roster).length;
      return isTooMany ? advise(() => t('That is more deaths than players. Save some for the Final.')) : null;
    },
    effect(context, { character, killer, at }) {
      const { characters, tidings } = context;
      const isOver = lastScene(context)?.endedAt !== null;
      const isNameless = characterOf(context, character)?.isNameless;
      return {
        characters: isNameless ? characters : patchById(characters, character, { fate: 'dead' }),
        scenes: changeLastScene(context, ({ deaths }) => ({ deaths: [...deaths, { character, killer }] })),
        announcement: { kind: 'death', character, at },
        tidings: isOver ? [...tidings, { kind: 'death', character }] : tidings,
      };
    },
    offers(state) {
      const { context } = state;
      const roles = lastScene(context)?.appearances ?? [];
      const nameless = context.characters.filter(({ isNameless }) => isNameless).map(({ id }) => ({ character: id }));
      const isPlaying = state.hasTag('playing');
      const hint = isPlaying
        ? t('The dying talk on until they choose to die, or the scene ends.')
        : lastScene(context)?.isFinal
          ? t('It goes on the record of The Final Scene.')
          : t('It goes on the record of Scene {number}.', { number: roman(context.scenes.length) });
      const asks = [
        askOne('character', t('Who dies'), charactersIn(context, [...roles, ...nameless]), { hint }),
        askOne('killer', t('At whose hand'), [
          ...playersIn(context, roles),
          { value: null, label: t('Nobody’s|answers “At whose hand”') },
        ]),
      ];
      return [
        {
          label: t('Record a death'),
          key: 'D',
          submit: t('Record the death'),
          with: { killer: null },
          asks,
          ...rareUnless(isPlaying),
        },
      ];
    },
  }),

  wedding: move({
    fields: { couple: z.tuple([idSchema, idSchema]) },
    label: msg('Record the wedding'),
    ruling({ context }, { couple }) {
      const scene = lastScene(context);
      if (!scene?.isFinal) return refuse(() => t('The wedding belongs to the Final.'));
      const [one, other] = couple.map((id) => characterOf(context, id));
      if (!one || !other || (one === other && !one.isNameless))
        return refuse(() => t('Choose two different characters.'));
      const isOnRecord = scene.weddings.some((pair) => String([...pair].sort()) === String([...couple].sort()));
      if (isOnRecord)
        return refuse(() =>
          t('The wedding of {one} and {other} is already on record.', { one: one.name, other: other.name }),
        );
      return gravest([reviewOutcome(context), reviewSpouse(scene, one), reviewSpouse(scene, other)]);
    },
    effect: (context, { couple, at }) => ({
      scenes: changeLastScene(context, ({ weddings }) => ({ weddings: [...weddings, couple] })),
      announcement: { kind: 'wedding', couple, at },
    }),
    offers({ context }) {
      const scene = lastScene(context);
      if (!scene?.isFinal) return [];
      const options = charactersIn(context, scene.appearances);
      const couple = askSome('couple', t('The couple'), options, 2, 2);
      return [{ label: t('Record a wedding'), key: 'U', submit: t('Record the wedding'), asks: [couple] }];
    },
  }),

  raiseGhost: move({
    fields: { character: idSchema },
    label: ({ context }, { character }) =>
      t('{character} walks again', { character: characterName(context, character) }),
    topic: 'ghost',
    ruling({ context }, { character }) {
      if (characterOf(context, character)?.fate !== 'dead')
        return refuse(() => t('Only the dead can return as ghosts.'));
      const diedInFinal = context.scenes.some(
        ({ isFinal, deaths }) => isFinal && deaths.some((death) => death.character === character),
      );
      return diedInFinal ? breach(() => t('Only those who die before the Final return as ghosts.')) : null;
    },
    effect: ({ characters, scenes, tidings }, { character }) => ({
      characters: patchById(characters, character, { fate: 'ghost', raisedAfter: scenes.length }),
      tidings: [...tidings, { kind: 'ghost', character }],
    }),
    offers(state) {
      const dead = state.context.characters.filter(({ fate }) => fate === 'dead');
      const options = dead.map(({ id, name }) => ({ value: id, label: name }));
      const asks = [askOne('character', t('Who returns as a ghost?'), options)];
      return state.hasTag('casting') ? [{ label: t('Return as a ghost'), key: 'G', asks }] : [];
    },
  }),
};
