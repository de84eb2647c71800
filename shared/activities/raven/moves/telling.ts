import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { LONGEST_CARD } from '../../../util/limits';
import { type Message, msg, t } from '../../../words/words';
import { IN_CAST_ORDER, RESPONSE_KEYS } from '../content/voices';
import { comingLine, move, type State, voiceOf } from '../context';
import { barOn, openerFor, respond, takeTurn } from '../lines';

const LINES_OFFERED = 8;

const text = z
  .string()
  .trim()
  .max(LONGEST_CARD, { error: () => t('A line can have up to {most} letters.', { most: LONGEST_CARD }) });
const NOT_IN_RING = refuse(() => t('Only those in the ring can speak.'));

export const inRing = ({ context }: State, seat: string): boolean => context.ring.includes(seat);

/** Why a move cannot be made: that there is no story just now, or else this. */
export const outsideStoryOr =
  (reason?: Message) =>
  (state: State): string => {
    if (state.matches('dealing')) return t('The story has not begun.');
    return reason && !state.hasTag('ended') ? t(reason) : t('The story is over.');
  };

const aLine = { notNow: outsideStoryOr(msg('In free play, lines are not entered one by one.')), topic: 'line' };

export const telling = {
  turn: move({
    ...aLine,
    fields: { player: idSchema, text: text.optional() },
    label: ({ context }, { player }) => t('{player} has spoken', { player: nameIn(context.roster, player) }),
    phone: (state, seat, _, command) => inRing(state, seat) && !command.text,
    ruling(state, { player }) {
      const { roster, due } = state.context;
      if (!inRing(state, player)) return NOT_IN_RING;
      return player === due
        ? null
        : refuse(() => t('Turns pass to the left, and it is {player}’s turn.', { player: nameIn(roster, due ?? '') }));
    },
    effect: (context, event) => takeTurn(context, event.player, event.text),
    go: ({ context: { due } }) => (due === null ? null : { player: due }),
    offers: ({ context: { due } }) => (due === null ? [] : [{ with: { player: due } }]),
  }),

  respond: move({
    ...aLine,
    fields: { player: idSchema },
    label: ({ context }, { player }) =>
      t(
        '{role, select, raven {The Raven Lord responds} maiden {The Crow Maiden responds} boy {The Boy responds} other {The Chorus responds}}',
        { role: voiceOf(context, player) },
      ),
    phone: inRing,
    ruling(state, { player }) {
      if (!inRing(state, player)) return NOT_IN_RING;
      const bar = barOn(state.context, player);
      return bar ? refuse(() => t(bar)) : null;
    },
    effect: (context, { player }) => respond(context, player),
    offers: ({ context }, _, seat) =>
      IN_CAST_ORDER.flatMap((id) => {
        const player = context.playedBy[id];
        if (player === null) return [];
        return { id, key: RESPONSE_KEYS[id], with: { player }, ...(seat && { label: t(openerFor(context, player)) }) };
      }),
  }),

  appear: move({
    fields: { hasAppeared: z.boolean() },
    label: (_, { hasAppeared }) => (hasAppeared ? t('The Raven Lord appears') : t('The Raven Lord is unseen')),
    key: 'V',
    phone: ({ context }, seat) => context.playedBy.raven === seat,
    effect: (_, { hasAppeared }) => ({ hasAppeared }),
    offers({ context: { startedAt, endedAt, hasAppeared } }, _, seat) {
      if (startedAt === null || endedAt !== null) return [];
      if (hasAppeared) return seat ? [] : [{ label: t('He is unseen after all'), with: { hasAppeared: false } }];
      return [{ label: seat ? t('I appear in person') : t('The Raven appears'), with: { hasAppeared: true } }];
    },
  }),

  write: move({
    fields: { line: z.int().min(1), text },
    label: (_, { line }) => t('Write line {line}', { line }),
    key: 'E',
    ruling: ({ context }, { line }) =>
      line < comingLine(context) ? null : refuse(() => t('Line {line} has not been spoken.', { line })),
    effect: ({ lines }, { line, text }) => ({
      lines: lines.map((one, index) => (index + 1 === line ? { ...one, text } : one)),
    }),
    offers({ context: { lines } }) {
      const options = lines
        .map(({ text }, index) => ({ value: index + 1, label: `${index + 1}`, brings: { text } }))
        .slice(-LINES_OFFERED);
      return lines.slice(-1).map((latest) => ({
        label: t('Write in a line'),
        with: { line: lines.length, text: latest.text },
        asks: [
          askText('text', t('What was said'), LONGEST_CARD),
          askOne('line', t('Line'), options, { isAside: true }),
        ],
      }));
    },
  }),
};
