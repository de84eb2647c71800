import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/moment';
import { advise, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, playerOptions } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { LONGEST_CARD } from '../../../util/limits';
import { unquoted } from '../../../util/quotes';
import { msg, t } from '../../../words/words';
import { type Context, move } from '../context';
import { requiredText } from './questions';

const hasWritten = ({ remembered }: Context, player: unknown): boolean =>
  remembered.some((line) => line.player === player);

const isRead = ({ remembered, linesRead }: Context, player: unknown): boolean =>
  remembered.slice(0, linesRead).some((line) => line.player === player);

export const epilogue = {
  remember: move({
    // A command that does not say whether it is a correction replaces a line that has yet to be shown.
    fields: { player: idSchema, text: requiredText(LONGEST_CARD), isCorrection: z.boolean().optional() },
    label: ({ context }, { player, isCorrection }) =>
      isCorrection
        ? t('Correct {player}’s line', { player: nameIn(context.roster, player) })
        : t('{player}’s line', { player: nameIn(context.roster, player) }),
    phone: ({ context }, seat, _, { isCorrection }) =>
      seat !== SHARED_PHONE && !(isCorrection && isRead(context, seat)),
    ruling({ context }, { player, isCorrection }) {
      const name = nameIn(context.roster, player);
      if (context.roster.every(({ id }) => id !== player)) return refuse(() => t('Only the players write a line.'));
      if (!hasWritten(context, player))
        return isCorrection ? refuse(() => t('{player} has no line to correct.', { player: name })) : null;
      if (isCorrection) return null;
      if (isCorrection === false)
        return refuse(() => t('{player} has a line already. Choose someone else, or correct it.', { player: name }));
      return isRead(context, player)
        ? refuse(() => t('That line has already been read out.'))
        : advise(() => t('That takes the place of {player}’s earlier line.', { player: name }));
    },
    effect: ({ remembered, linesRead }, { player, text, isCorrection }) => ({
      remembered: isCorrection
        ? remembered.map((line) => (line.player === player ? { player, text } : line))
        : [...remembered.filter((line, index) => index < linesRead || line.player !== player), { player, text }],
    }),
    offers({ context }, _, seat) {
      const line = askText('text', seat ? t('Your line') : t('The line'), LONGEST_CARD, {
        hint: t('The room sees it when GO shows it.'),
        present: seat && unquoted(context.remembered.find(({ player }) => player === seat)?.text ?? ''),
      });
      if (seat) return [{ label: t('Type a line'), with: { isCorrection: hasWritten(context, seat) }, asks: [line] }];
      const waiting = playerOptions(context.roster).filter(({ value }) => !hasWritten(context, value));
      const writers = context.remembered.map(({ player }) => ({
        value: player,
        label: nameIn(context.roster, player),
      }));
      return [
        {
          label: t('Type a line'),
          key: 'T',
          with: { isCorrection: false },
          asks: [askOne('player', t('Remembered by'), waiting), line],
        },
        {
          id: 'correct',
          label: t('Correct a line'),
          submit: t('Keep the correction'),
          with: { isCorrection: true },
          asks: [askOne('player', t('Whose line?'), writers), { ...line, prompt: t('The corrected line') }],
        },
      ];
    },
  }),

  readLine: move({
    label: ({ context }) =>
      t('Show line {number} of {total}', { number: context.linesRead + 1, total: context.remembered.length }),
    effect: ({ linesRead }) => ({ linesRead: linesRead + 1 }),
  }),

  callCurtain: move({ label: msg('Curtain call'), isRare: true }),
};
