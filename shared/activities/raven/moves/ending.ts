import * as z from 'zod';
import type { Option } from '../../../engine/offer';
import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn, type PlayerId } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { LONGEST_NAME } from '../../../util/limits';
import { msg, t } from '../../../words/words';
import { CHARACTERS, IN_CAST_ORDER, theVoice } from '../content/voices';
import { type Context, move } from '../context';
import { beginLastRound, fatalLine, possibleTellers } from '../lines';
import { inRing, outsideStoryOr } from './telling';

const victims = (): Option[] => IN_CAST_ORDER.map((value) => ({ value, label: theVoice(value) }));

function tellerOption(context: Context, value: PlayerId): Option {
  const label = nameIn(context.roster, value);
  if (context.setup.mode === 'free') return { value, label };
  const line = fatalLine(context, value);
  return { value, label, detail: line > context.lines.length ? t('Now due') : t('Line {line}|of a story', { line }) };
}

export const ending = {
  death: move({
    fields: { player: idSchema.nullable(), victim: z.enum(CHARACTERS).optional() },
    label: msg('A death is told'),
    key: 'D',
    phone: inRing,
    notNow: outsideStoryOr(msg('The last round has already begun.')),
    ruling({ context }, { player }) {
      const isFree = context.setup.mode === 'free';
      if (player === null ? isFree : possibleTellers(context).includes(player)) return null;
      return refuse(() =>
        isFree
          ? t('Only someone in the ring can tell a death.')
          : t('A death is told in the latest line, in an earlier one, or by whoever is due.'),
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
              label: t('I told a death'),
              asks: [askOne('victim', t('Whom did your line kill?'), victims())],
            }
          : {
              label: t('A death is told'),
              asks: [
                askOne('player', t('Who told the death?'), options, {
                  hint: t('The last round goes from their left, and they speak last. Turns taken since count.'),
                }),
              ],
            },
      ];
    },
  }),

  nameVictim: move({
    fields: { victim: z.enum(CHARACTERS) },
    label: (_, { victim }) =>
      t('{role, select, raven {The Raven Lord dies} maiden {The Crow Maiden dies} other {The Boy dies}}', {
        role: victim,
      }),
    ruling: ({ context }) => (context.death ? null : refuse(() => t('No death has been told.'))),
    effect: ({ death }, { victim }) => ({ death: death && { ...death, victim } }),
    offers: () =>
      IN_CAST_ORDER.map((value, index) => ({
        id: value,
        label: t('{role, select, raven {The Raven Lord died} maiden {The Crow Maiden died} other {The Boy died}}', {
          role: value,
        }),
        key: `${index + 1}`,
        with: { victim: value },
      })),
  }),

  entitle: move({
    fields: {
      title: z
        .string()
        .trim()
        .max(LONGEST_NAME, { error: () => t('A title can have up to {most} letters.', { most: LONGEST_NAME }) }),
    },
    label: msg('Name the story'),
    key: 'T',
    effect: (_, { title }) => ({ title }),
    offers: (state) =>
      state.hasTag('ended')
        ? [
            {
              label: t('Name the story'),
              with: { title: state.context.title },
              asks: [askText('title', t('Title'), LONGEST_NAME)],
            },
          ]
        : [],
  }),

  finish: move({
    label: msg('End the story'),
    notNow: outsideStoryOr(msg('A story ends only when its last round has been spoken.')),
  }),

  abandon: move({
    label: msg('Abandon the story'),
    key: 'X',
    isRare: true,
    notNow: outsideStoryOr(),
    offers: () => [{ warning: t('The story stops here, with no last round. What has been told is kept.') }],
  }),
};
