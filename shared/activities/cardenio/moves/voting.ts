import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/activity';
import { advise, breach, refuse } from '../../../engine/ruling';
import { idSchema, isHere, nameIn, playerOptions } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { msg, t } from '../../../words/words';
import { move } from '../context';
import { hasSceneComing } from '../scenes-left';
import { tally } from '../tally';

const FEWEST_ADVISED_SCENES = 4;

/** The vote on the Final. */
export const voting = {
  callVote: move({
    label: msg('Call the vote on the Final'),
    ruling({ context: { scenes, setup } }) {
      if (scenes.length === 0)
        return breach(() => t('The first scene is always a grievance aired. Play it before the Final.'));
      const isEarly = scenes.length < Math.min(FEWEST_ADVISED_SCENES, setup.plannedScenes);
      return isEarly ? advise(() => t('The Final usually comes after four to ten scenes.')) : null;
    },
    effect: () => ({ ballots: {} }),
    offers: (state, moment) => {
      if (state.context.scenes.length === 0) return [];
      return [hasSceneComing(state, moment) ? { label: t('Vote on the Final'), key: 'Y', isRare: true } : {}];
    },
  }),

  vote: move({
    fields: { player: idSchema, isAye: z.boolean() },
    label: ({ context }, { player }) => t('{player} votes', { player: nameIn(context.roster, player) }),
    phone: (_, seat) => seat !== SHARED_PHONE,
    ruling: ({ context }, { player }) =>
      isHere(context.roster, player) ? null : refuse(() => t('Only those who are here can vote.')),
    effect: ({ ballots }, { player, isAye }) => ({ ballots: { ...ballots, [player]: isAye } }),
    offers({ context }, _, seat) {
      const asks = [askOne('player', t('Whose vote?'), playerOptions(context.roster))];
      return [
        { id: 'no', label: seat ? t('Not yet') : t('A vote against'), with: { isAye: false }, asks },
        { id: 'aye', label: seat ? t('Yes, the Final') : t('A vote for'), with: { isAye: true }, asks },
      ];
    },
  }),

  carryVote: move({
    label: msg('Most agree: on to the Final'),
    ruling({ context }) {
      const { ayes, needed, isLost, isShort } = tally(context);
      if (isLost) return breach(() => t('The Final begins only when more than half of those present agree.'));
      // The rest may have raised their hands uncounted.
      return isShort
        ? advise(() => t('Only {ayes} of the {needed} hands that it takes were counted.', { ayes, needed }))
        : null;
    },
    effect: ({ setup }) => ({ nextCard: setup.deck.final, casting: null }),
    offers: ({ context }) => [tally(context).isShort ? { label: t('On to the Final anyway'), key: 'Y' } : {}],
  }),

  playOn: move({
    label(state) {
      const { ayes, needed, isShort, isLost } = tally(state.context);
      const isUndecided = state.matches('vote') && isShort && !isLost;
      return isUndecided
        ? t('Only {ayes} of {needed} hands: play another scene', { ayes, needed })
        : t('Play another scene');
    },
    key: 'C',
    effect: ({ scenes }) => ({ playedOnAfter: scenes.length }),
    offers(state, moment) {
      if (state.matches('vote')) return [{ label: t('Not yet: play another scene') }];
      return hasSceneComing(state, moment) ? [] : [{}];
    },
  }),
};
