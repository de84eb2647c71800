import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import { askText } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { SUGGESTION_KINDS, unusedSuggestions } from '../content/suggestions';
import { type Context, move, type Suggested } from '../context';

const GROUP = msg('Suggestion');
const LABELS = {
  place: msg('Place|a suggestion'),
  relationship: msg('Relationship'),
  object: msg('Object|a suggestion'),
  emotion: msg('Emotion'),
  line: msg('Line|an opening line'),
};
const MOST_AT_ONCE = 6;
const LONGEST = 120;

/** A drawn one takes the place of the last of its kind. On a full screen the oldest makes way. */
function joined({ suggestion }: Context, latest: Suggested): Context['suggestion'] {
  if (!suggestion) return latest;
  const { others = [], ...last } = suggestion;
  const isReplaced = ({ kind, text }: Suggested): boolean =>
    text === latest.text || (kind === latest.kind && kind !== 'typed');
  return { ...latest, others: [...others, last].filter((one) => !isReplaced(one)).slice(1 - MOST_AT_ONCE) };
}

export const suggesting = {
  suggest: move({
    // Without `joins`, it takes the place of all that are up.
    fields: { kind: z.enum(SUGGESTION_KINDS), joins: z.boolean().optional() },
    label: msg('Show a suggestion'),
    ruling: ({ context }, { kind }) =>
      unusedSuggestions(kind, context.suggested).length > 0
        ? null
        : refuse(() => t('Every suggestion of that kind has been used today. Ask the room for one.')),
    effect(context, { kind, joins, choose }) {
      const drawn = { kind, text: choose.suggestion(kind, context.suggested) };
      return { suggestion: joins ? joined(context, drawn) : drawn, suggested: [...context.suggested, drawn.text] };
    },
    offers: () =>
      SUGGESTION_KINDS.map((id, index) => ({
        id,
        label: t(LABELS[id]),
        key: `${index + 1}`,
        group: t(GROUP),
        with: { kind: id, joins: true },
      })),
  }),

  typeSuggestion: move({
    fields: {
      text: z
        .string()
        .trim()
        .min(1, { error: () => t('Type the suggestion first.') })
        .max(LONGEST, { error: () => t('A suggestion can have up to {most} letters.', { most: LONGEST }) }),
    },
    label: msg('Show a suggestion'),
    effect: (context, { text }) => ({
      suggestion: joined(context, { kind: 'typed', text }),
      suggested: [...context.suggested, text],
    }),
    offers: () => [
      {
        label: t('Type one'),
        key: '6',
        group: t(GROUP),
        asks: [askText('text', t('The suggestion'), LONGEST)],
      },
    ],
  }),

  clearSuggestion: move({
    label: msg('Clear the suggestions'),
    effect: () => ({ suggestion: null }),
    offers: ({ context }) => (context.suggestion ? [{ label: t('Clear'), key: '0', group: t(GROUP) }] : []),
  }),
};
