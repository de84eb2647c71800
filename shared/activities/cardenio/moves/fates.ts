import * as z from 'zod';
import { advise, breach, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, presentIn } from '../../../people/roster';
import { askOne, askSome } from '../../../stagecraft/questions';
import { patchById } from '../../../util/lists';
import { msg } from '../../../words/words';
import { gravest } from '../casting/rules';
import {
  type Character,
  type Context,
  changeLastScene,
  characterName,
  characterOf,
  lastScene,
  move,
  type Scene,
  sceneTitle,
} from '../context';
import { yetToEnter } from '../scenes';
import { charactersIn, NOBODY, playersIn, rareUnless } from './questions';

function reviewOutcome(context: Context): Ruling | null {
  const condition = yetToEnter(context);
  return condition ? breach(`There is no wedding or death until ${condition}.`) : null;
}

function reviewSpouse({ weddings, deaths }: Scene, { id, name, fate, isNameless }: Character): Ruling | null {
  if (fate === 'ghost') return advise(`${name} is a ghost, and is wed as one.`);
  // An outcome that is filled in afterwards may come in any order.
  if (fate === 'dead' && deaths.some(({ character }) => character === id))
    return advise(`${name} also dies in this scene.`);
  if (fate === 'dead') return breach(`${name} is dead, and can return only as a ghost.`);
  return !isNameless && weddings.flat().includes(id) ? advise(`${name} is already wed to another.`) : null;
}

const countedDeaths = (context: Context, { deaths }: Scene): Scene['deaths'] =>
  deaths.filter(({ character }) => !characterOf(context, character)?.isNameless);

/** What becomes of the characters. */
export const fates = {
  death: move({
    fields: { character: idSchema, killer: idSchema.nullable() },
    label: ({ context }, { character }) => `${characterName(context, character)} dies`,
    ruling({ context }, { character, killer }) {
      const scene = lastScene(context);
      const victim = characterOf(context, character);
      const name = nameIn(context.roster, killer ?? '');
      if (!scene || !victim) return refuse('Nobody can die before the first scene.');
      if (victim.fate === 'ghost') return refuse(`${victim.name} is a ghost, and cannot die again.`);
      if (victim.fate === 'dead') return refuse(`${victim.name} is already dead.`);
      if (!victim.isNameless && scene.appearances.every((role) => role.character !== character)) {
        return refuse(`${victim.name} has not been in this scene.`);
      }
      if (killer && scene.appearances.every(({ player }) => player !== killer)) {
        return refuse(`${name} has not been in this scene.`);
      }
      if (scene.isFinal) return reviewOutcome(context);
      if (victim.isNameless) return null;
      if (killer && countedDeaths(context, scene).some((death) => death.killer === killer)) {
        return breach(`Before the Final, a player causes at most one death a scene, and ${name} has had theirs.`);
      }
      const total = context.scenes.flatMap((played) => countedDeaths(context, played)).length;
      const isTooMany = total >= presentIn(context.roster).length;
      return isTooMany ? advise('That is more deaths than players. Save some for the Final.') : null;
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
        ? 'The dying talk on until they choose to die, or the scene ends.'
        : `It goes on the record of ${sceneTitle(context.scenes.length, lastScene(context)?.isFinal ?? false)}.`;
      const asks = [
        askOne('character', 'Who dies', charactersIn(context, [...roles, ...nameless]), { hint }),
        askOne('killer', 'At whose hand', [...playersIn(context, roles), { ...NOBODY, label: 'Nobody’s' }]),
      ];
      return [
        {
          label: 'Record a death',
          key: 'D',
          submit: 'Record the death',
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
      if (!scene?.isFinal) return refuse('The wedding belongs to the Final.');
      const [one, other] = couple.map((id) => characterOf(context, id));
      if (!one || !other || (one === other && !one.isNameless)) return refuse('Choose two different characters.');
      const isOnRecord = scene.weddings.some((pair) => String([...pair].sort()) === String([...couple].sort()));
      if (isOnRecord) return refuse(`The wedding of ${one.name} and ${other.name} is already on record.`);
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
      const couple = askSome('couple', 'The couple', options, 2, 2);
      return [{ label: 'Record a wedding', key: 'U', submit: 'Record the wedding', asks: [couple] }];
    },
  }),

  raiseGhost: move({
    fields: { character: idSchema },
    label: ({ context }, { character }) => `${characterName(context, character)} walks again`,
    topic: 'ghost',
    ruling({ context }, { character }) {
      if (characterOf(context, character)?.fate !== 'dead') return refuse('Only the dead can return as ghosts.');
      const diedInFinal = context.scenes.some(
        ({ isFinal, deaths }) => isFinal && deaths.some((death) => death.character === character),
      );
      return diedInFinal ? breach('Only those who die before the Final return as ghosts.') : null;
    },
    effect: ({ characters, scenes, tidings }, { character }) => ({
      characters: patchById(characters, character, { fate: 'ghost', raisedAfter: scenes.length }),
      tidings: [...tidings, { kind: 'ghost', character }],
    }),
    offers(state) {
      const dead = state.context.characters.filter(({ fate }) => fate === 'dead');
      const options = dead.map(({ id, name }) => ({ value: id, label: name }));
      const asks = [askOne('character', 'Who returns as a ghost?', options)];
      return state.hasTag('casting') ? [{ label: 'Return as a ghost', key: 'G', asks }] : [];
    },
  }),
};
