import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/moment';
import { advise, refuse } from '../../../engine/ruling';
import { idSchema, nameIn, playerOptions } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { LONGEST_CARD } from '../../../util/limits';
import { unquoted } from '../../../util/quotes';
import { msg } from '../../../words/words';
import { type Context, move } from '../context';
import { someWords } from './questions';

const hasWritten = ({ remembered }: Context, player: unknown): boolean =>
  remembered.some((line) => line.player === player);

const isRead = ({ remembered, linesRead }: Context, player: unknown): boolean =>
  remembered.slice(0, linesRead).some((line) => line.player === player);

export const epilogue = {
  remember: move({
    // A command that does not say whether it is a correction replaces a line that has yet to be shown.
    fields: { player: idSchema, text: someWords(LONGEST_CARD), isCorrection: z.boolean().optional() },
    label: ({ context }, { player, isCorrection }) =>
      `${isCorrection ? 'Correct ' : ''}${nameIn(context.roster, player)}’s line`,
    phone: ({ context }, seat, _, { isCorrection }) =>
      seat !== SHARED_PHONE && !(isCorrection && isRead(context, seat)),
    ruling({ context }, { player, isCorrection }) {
      const name = nameIn(context.roster, player);
      if (context.roster.every(({ id }) => id !== player)) return refuse('Only the players write a line.');
      if (!hasWritten(context, player)) return isCorrection ? refuse(`${name} has no line to correct.`) : null;
      if (isCorrection) return null;
      if (isCorrection === false) return refuse(`${name} has a line already. Choose someone else, or correct it.`);
      return isRead(context, player)
        ? refuse('That line has already been read out.')
        : advise(`That takes the place of ${name}’s earlier line.`);
    },
    effect: ({ remembered, linesRead }, { player, text, isCorrection }) => ({
      remembered: isCorrection
        ? remembered.map((line) => (line.player === player ? { player, text } : line))
        : [...remembered.filter((line, index) => index < linesRead || line.player !== player), { player, text }],
    }),
    offers({ context }, _, seat) {
      const line = askText('text', seat ? 'Your line' : 'The line', LONGEST_CARD, {
        hint: 'The room sees it when GO shows it.',
        present: seat && unquoted(context.remembered.find(({ player }) => player === seat)?.text ?? ''),
      });
      if (seat) return [{ label: 'Type a line', with: { isCorrection: hasWritten(context, seat) }, asks: [line] }];
      const waiting = playerOptions(context.roster).filter(({ value }) => !hasWritten(context, value));
      const writers = context.remembered.map(({ player }) => ({
        value: player,
        label: nameIn(context.roster, player),
      }));
      return [
        {
          label: 'Type a line',
          key: 'T',
          with: { isCorrection: false },
          asks: [askOne('player', 'Remembered by', waiting), line],
        },
        {
          id: 'correct',
          label: 'Correct a line',
          submit: 'Keep the correction',
          with: { isCorrection: true },
          asks: [askOne('player', 'Whose line?', writers), { ...line, prompt: 'The corrected line' }],
        },
      ];
    },
  }),

  readLine: move({
    label: ({ context }) => `Show line ${context.linesRead + 1} of ${context.remembered.length}`,
    effect: ({ linesRead }) => ({ linesRead: linesRead + 1 }),
  }),

  callCurtain: move({ label: msg('Curtain call'), isRare: true }),
};
