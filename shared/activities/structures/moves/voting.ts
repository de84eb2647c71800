import * as z from 'zod';
import { type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, isHere, nameIn } from '../../../people/roster';
import { presentIds } from '../../../stagecraft/company';
import { askOne } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { answersOf } from '../beats';
import { type Context, move, type State, type Vote, withCurrent } from '../context';
import { questionOf } from '../views/vote';

const choice = z.int().min(0);
const optionIn = ({ context }: State, place: number): Vote['options'][number] | undefined =>
  context.current?.vote?.options[place];

const isAnOption = (state: State, command: { choice: number }): Ruling | null =>
  optionIn(state, command.choice) ? null : refuse(() => t('That is not one of the choices.'));

function withVote(context: Context, change: (vote: Vote) => Partial<Vote>): Partial<Context> {
  const vote = context.current?.vote;
  return vote ? withCurrent(context, { vote: { ...vote, ...change(vote) } }) : {};
}

export const voting = {
  callVote: move({
    label: msg('Call the vote'),
    key: 'V',
    effect(context, { at }) {
      const { current, roster } = context;
      if (!current) return {};
      const named = current.players.length > 1 ? current.players : presentIds(context);
      const options =
        current.beat.vote?.among === 'answers'
          ? answersOf(current.beat).map((label) => ({ label }))
          : named.map((player) => ({ label: nameIn(roster, player), player }));
      const vote = { options, ballots: {}, hands: options.map(() => 0), isCounted: false };
      return withCurrent(context, { vote, endedAt: at });
    },
    topic: 'go',
  }),

  vote: move({
    fields: { player: idSchema, choice },
    // The console and the remote show this on Undo, so it does not say for whom.
    label: ({ context }, { player }) => t('{player} votes', { player: nameIn(context.roster, player) }),
    phone: ({ context }, seat) => isHere(context.roster, seat),
    ruling(state, command) {
      if (!isHere(state.context.roster, command.player)) return refuse(() => t('Only those who are here can vote.'));
      const isSelf = optionIn(state, command.choice)?.player === command.player;
      return isSelf ? refuse(() => t('Vote for someone else.')) : isAnOption(state, command);
    },
    effect: (context, { player, choice }) =>
      withVote(context, ({ ballots }) => ({ ballots: { ...ballots, [player]: choice } })),
    offers({ context: { current } }, _, seat) {
      if (!current?.vote || seat === undefined) return [];
      const options = current.vote.options.map(({ label }, value) => ({ label, value }));
      const label = seat in current.vote.ballots ? t('Change your vote') : t('Vote|verb');
      return [{ label, asks: [askOne('choice', questionOf(current.beat), options)] }];
    },
  }),

  countHand: move({
    fields: { choice },
    label: (state, { choice }) => t('A hand for {answer}', { answer: optionIn(state, choice)?.label ?? '' }),
    ruling: isAnOption,
    effect: (context, { choice }) =>
      withVote(context, ({ hands }) => ({ hands: hands.map((count, place) => count + (place === choice ? 1 : 0)) })),
    offers: ({ context: { current } }) =>
      (current?.vote?.options ?? []).map(({ label }, choice) => {
        const hands = current?.vote?.hands[choice] ?? 0;
        return {
          id: `${choice}`,
          group: t('Count hands'),
          label: `${hands} · ${label}`,
          isOn: hands > 0,
          with: { choice },
        };
      }),
    topic: null,
  }),

  clearHands: move({
    label: msg('Count the hands again'),
    ruling: ({ context }) =>
      context.current?.vote?.hands.some(Boolean) ? null : refuse(() => t('No hands have been counted.')),
    effect: (context) => withVote(context, ({ hands }) => ({ hands: hands.map(() => 0) })),
  }),

  showCount: move({
    label: msg('Show the count'),
    effect: (context) => withVote(context, () => ({ isCounted: true })),
    topic: 'go',
  }),
};
