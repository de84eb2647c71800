import * as z from 'zod';
import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { namesOf } from '../../../stagecraft/company';
import { askSome } from '../../../stagecraft/questions';
import { MOST_PEOPLE } from '../../../util/limits';
import { unique } from '../../../util/lists';
import { listOf } from '../../../util/text';
import { msg, t } from '../../../words/words';
import { atRisk, fewestLeft, roundOf, scenesOfRound, stillIn } from '../contest';
import { type Context, move, pointsOf, withCast } from '../context';

const MARKS = [1, 2, 3, 4, 5];
/** What GO gives. */
const MIDDLE_MARK = 3;

const isTie = (context: Context): boolean => atRisk(context, context.lowest).length > context.lowest.length;

export const standingMoves = {
  callScene: move({
    topic: 'go',
    label: ({ context }) =>
      t('Call scene {number} of round {round}', {
        number: scenesOfRound(context).length + 1,
        round: roundOf(context),
      }),
    effect: (context, { choose, sizeOfGame }) =>
      withCast(
        context,
        choose.sceneCast(context, () => sizeOfGame?.() ?? null),
      ),
  }),

  askMark: move({ topic: 'go', label: msg('Ask for the mark') }),

  mark: move({
    topic: 'go',
    fields: { mark: z.int().min(1).max(MARKS.length) },
    label: (_, { mark }) => t('Mark it {mark}', { mark }),
    go: () => ({ mark: MIDDLE_MARK }),
    effect(context, { mark }) {
      const players = context.cast?.players ?? [];
      return {
        cast: null,
        awards: [...context.awards, { to: players, points: mark }],
        scenes: [...context.scenes, { round: roundOf(context), players, mark }],
      };
    },
    offers: () => MARKS.map((mark) => ({ id: `${mark}`, key: `${mark}`, with: { mark } })),
  }),

  putOut: move({
    topic: 'go',
    fields: { players: z.array(idSchema).max(MOST_PEOPLE) },
    label({ context }, { players }) {
      if (players.length === 0) return t('End the round with nobody out');
      const isByLot = isTie(context) && players.join() === context.lowest.join();
      const values = { players: listOf(namesOf(context, players)) };
      return isByLot ? t('Put out {players} (a tie, drawn by lot)', values) : t('Put out {players}', values);
    },
    go: ({ context }) => ({ players: context.lowest }),
    ruling({ context }, { players }) {
      const left = stillIn(context);
      if (players.some((id) => !left.includes(id))) return refuse(() => t('Only those who are still in can go out.'));
      const staying = left.filter((id) => !players.includes(id));
      if (staying.length < fewestLeft(context))
        return refuse(() =>
          fewestLeft(context) > 1 ? t('Two must be left for the final.') : t('Someone must be left to win.'),
        );
      const lower = staying.filter((id) => players.some((other) => pointsOf(context, id) < pointsOf(context, other)));
      return lower.length > 0
        ? refuse(() => t('The lowest go out first: {players}.', { players: listOf(namesOf(context, lower)) }))
        : null;
    },
    effect: ({ cuts, call }, { players }) => ({
      cuts: [...cuts, unique(players)],
      lowest: [],
      playedIn: call?.key ?? null,
    }),
    offers({ context }) {
      const options = (isTie(context) ? atRisk(context, context.lowest) : stillIn(context)).map((id) => ({
        value: id,
        label: `${nameIn(context.roster, id)} · ${pointsOf(context, id)}`,
      }));
      const most = stillIn(context).length - fewestLeft(context);
      return [
        {
          label: isTie(context) ? t('Settle the tie') : t('Choose who goes out'),
          key: 'F1',
          with: { players: context.lowest },
          asks: [askSome('players', t('Who goes out?'), options, 0, most)],
        },
      ];
    },
  }),
};
