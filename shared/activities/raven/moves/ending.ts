import * as z from 'zod';
import type { Option } from '../../../engine/offer';
import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn, type PlayerId } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { LONGEST_NAME } from '../../../util/limits';
import { msg } from '../../../words/words';
import { BILLING, CHARACTERS, VOICES } from '../content/voices';
import { type Context, move } from '../context';
import { beginLastRound, fatalLine, possibleTellers } from '../lines';
import { inRing, outsideStoryOr } from './telling';

const VICTIMS = BILLING.map((value) => ({ value, label: `The ${VOICES[value].title}` }));

function tellerOption(context: Context, value: PlayerId): Option {
  const label = nameIn(context.roster, value);
  if (context.setup.mode === 'free') return { value, label };
  const line = fatalLine(context, value);
  return { value, label, detail: line > context.lines.length ? 'Now due' : `Line ${line}` };
}

export const ending = {
  death: move({
    fields: { player: idSchema.nullable(), victim: z.enum(CHARACTERS).optional() },
    label: msg('A death is told'),
    key: 'D',
    phone: inRing,
    notNow: outsideStoryOr('The last round has already begun.'),
    ruling({ context }, { player }) {
      const isFree = context.setup.mode === 'free';
      if (player === null ? isFree : possibleTellers(context).includes(player)) return null;
      return refuse(
        isFree
          ? 'Only someone in the ring can tell a death.'
          : 'A death is told in the latest line, in an earlier one, or by whoever is due.',
      );
    },
    // The ring freezes, and the Boy's protection ends.
    effect(context, { player: teller, victim = null }) {
      const death = { teller, victim };
      if (teller === null || context.setup.mode === 'free') return { death };
      return { ...beginLastRound(context, teller), death };
    },
    go: () => ({ player: null }),
    offers({ context }, _, seat) {
      const options = possibleTellers(context).map((id) => tellerOption(context, id));
      return [
        seat
          ? {
              label: 'I told a death',
              asks: [askOne('victim', 'Whom did your line kill?', VICTIMS)],
            }
          : {
              label: 'A death is told',
              asks: [
                askOne('player', 'Who told the death?', options, {
                  hint: 'The last round goes from their left, and they speak last. Turns taken since count.',
                }),
              ],
            },
      ];
    },
  }),

  nameVictim: move({
    fields: { victim: z.enum(CHARACTERS) },
    label: (_, { victim }) => `The ${VOICES[victim].title} dies`,
    ruling: ({ context }) => (context.death ? null : refuse('No death has been told.')),
    effect: ({ death }, { victim }) => ({ death: death && { ...death, victim } }),
    offers: () =>
      VICTIMS.map(({ value, label }, index) => ({
        id: value,
        label: `${label} died`,
        key: `${index + 1}`,
        with: { victim: value },
      })),
  }),

  entitle: move({
    fields: { title: z.string().trim().max(LONGEST_NAME, `A title can have up to ${LONGEST_NAME} letters.`) },
    label: msg('Name the story'),
    key: 'T',
    effect: (_, { title }) => ({ title }),
    offers: (state) =>
      state.hasTag('ended')
        ? [
            {
              label: 'Name the story',
              with: { title: state.context.title },
              asks: [askText('title', 'Title', LONGEST_NAME)],
            },
          ]
        : [],
  }),

  finish: move({
    label: msg('End the story'),
    notNow: outsideStoryOr('A story ends only when its last round has been spoken.'),
  }),

  abandon: move({
    label: msg('Abandon the story'),
    key: 'X',
    isRare: true,
    notNow: outsideStoryOr(''),
    offers: () => [{ warning: 'The story stops here, with no last round. What has been told is kept.' }],
  }),
};
