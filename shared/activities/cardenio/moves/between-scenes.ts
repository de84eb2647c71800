import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/moment';
import type { Option } from '../../../engine/offer';
import { breach, type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, isHere, nameIn, playerOptions } from '../../../people/roster';
import { askOne, askSome, askText } from '../../../stagecraft/questions';
import { sheepskinCalled } from '../../../stagecraft/sheepskin';
import { LONGEST_CARD, MOST_PEOPLE } from '../../../util/limits';
import { remembering } from '../../../util/remember';
import { roman } from '../../../util/text';
import { msg, t } from '../../../words/words';
import { withoutLead } from '../card-text';
import { withEveryone } from '../casting/roles';
import { reviewCasting } from '../casting/rules';
import { comingCasting } from '../casting/suggest';
import { named } from '../characters';
import {
  type Context,
  characterName,
  characterOf,
  isFinalNext,
  move,
  nameOnStage,
  type SceneCard,
  type State,
} from '../context';
import { lastPlayerOf } from '../past';
import { drawCard, startScene } from '../scenes';
import { hasSceneComing } from '../scenes-left';
import { cardsToPick, rareUnless, requiredText } from './questions';

const MOST_OFFERED = 40;

function reviewCard(state: State): Ruling | null {
  if (isFinalNext(state)) return breach(() => t('The Final is always a wedding or a death.'));
  return state.context.scenes.length === 0 ? breach(() => t('The first scene is always a grievance aired.')) : null;
}

const unplayed = remembering((context: Context): Option[] =>
  named(context.characters)
    .filter(({ id }) => !lastPlayerOf(context, id))
    .slice(0, MOST_OFFERED)
    .map(({ id, name, note }) => ({ value: id, label: name, detail: note })),
);

export const betweenScenes = {
  raiseCurtain: move({ label: msg('Show the first scene card') }),

  cast: move({
    fields: { roles: z.array(z.object({ player: idSchema, character: idSchema })).max(MOST_PEOPLE), holder: idSchema },
    label: msg('Change the casting'),
    ruling: (state, casting) => reviewCasting(state.context, casting, isFinalNext(state)),
    effect: (_, { roles, holder }) => ({ casting: { roles, holder, isChosen: true } }),
    offers(state, moment) {
      if (!hasSceneComing(state, moment)) return [];
      const { context } = state;
      const casting = comingCasting(state);
      const options = withEveryone(context, casting.roles).map((value) => ({
        value,
        label: t('{player} as {character}', {
          player: nameIn(context.roster, value.player),
          character: nameOnStage(context, value.character),
        }),
      }));
      const who = askSome('roles', t('Who plays?'), options, 1, MOST_PEOPLE, { present: casting.roles });
      const holder = askOne(
        'holder',
        t('Who holds {sheet, select, usual {the Sheepskin} other {the {sheetName}}}?', sheepskinCalled(context.setup)),
        playerOptions(context.roster),
        {
          present: casting.holder,
        },
      );
      return [
        { label: t('Change the casting'), key: 'C', asks: [who, holder] },
        {
          id: 'holder',
          label: t('Change who holds'),
          with: { roles: casting.roles, holder: casting.holder },
          asks: [holder],
        },
      ];
    },
  }),

  claim: move({
    fields: { player: idSchema, character: idSchema.nullable() },
    label: ({ context }, { player, character }) =>
      character
        ? t('{player} chooses {character}', {
            player: nameIn(context.roster, player),
            character: characterName(context, character),
          })
        : t('{player} will play anyone', { player: nameIn(context.roster, player) }),
    phone: (_, seat) => seat !== SHARED_PHONE,
    notNow: msg('Characters are chosen before the play, or between scenes.'),
    ruling({ context }, { player, character }) {
      if (!isHere(context.roster, player)) return refuse(() => t('Only those who are here can choose.'));
      if (character === null) return null;
      const part = characterOf(context, character);
      if (!part || part.isNameless || lastPlayerOf(context, character))
        return refuse(() => t('Choose a character who has not been on yet.'));
      const rival = part.claimant;
      return rival && rival !== player && isHere(context.roster, rival)
        ? refuse(() =>
            t('{player} has chosen {character}.', { player: nameIn(context.roster, rival), character: part.name }),
          )
        : null;
    },
    effect: ({ characters }, { player, character }) => ({
      characters: characters.map((one) => ({
        ...one,
        claimant: one.id === character ? player : one.claimant === player ? null : one.claimant,
      })),
    }),
    offers(state, moment, seat) {
      const { context } = state;
      if (!hasSceneComing(state, moment)) return [];
      const options = unplayed(context);
      const present = seat && context.characters.find(({ claimant }) => claimant === seat)?.id;
      const asks = [
        askOne('player', t('Who is choosing?'), playerOptions(context.roster)),
        askOne('character', t('Which character?'), [...options, { value: null, label: t('Anyone|any character') }], {
          present,
        }),
      ];
      const label = seat ? t('Choose my character') : t('Choose a character');
      return options.length > 0 ? [{ label, asks, ...rareUnless(state.matches('setup')) }] : [];
    },
  }),

  suggestAgain: move({
    label: msg('Suggest a casting'),
    effect: (_, { choose }) => ({ casting: null, castingSeed: choose.castingSeed() }),
    offers: (state, moment) => (hasSceneComing(state, moment) ? [{}] : []),
  }),

  drawCard: move({
    label: msg('Draw another card'),
    ruling: reviewCard,
    effect: (context, { choose }) => drawCard(context, choose),
    offers: (state, moment) => (hasSceneComing(state, moment) ? [{ key: 'R' }] : []),
  }),

  chooseCard: move({
    fields: { text: requiredText(LONGEST_CARD), isPicked: z.boolean().optional() },
    label: msg('Choose the card'),
    ruling: reviewCard,
    effect({ setup: { deck }, drawPile, dropsTypedLeads }, { text: typed, isPicked }) {
      const text = dropsTypedLeads ? withoutLead(deck.lead, typed) : typed;
      const known = [deck.first, deck.final, ...deck.cards].find((card) => card.text === text);
      const nextCard: SceneCard = known && isPicked ? known : { text, kind: '', ...known, isTyped: true };
      return { nextCard, drawPile: drawPile.filter((card) => card.text !== text) };
    },
    offers(state, moment) {
      if (!hasSceneComing(state, moment)) return [];
      const { lead } = state.context.setup.deck;
      const options = cardsToPick(state.context, MOST_OFFERED);
      const text = askText('text', `${lead}…`, LONGEST_CARD, { hint: t('The room sees nothing until you use it.') });
      return [
        { label: t('Write a card'), key: 'T', submit: t('Use this card'), asks: [text] },
        { id: 'deck', label: t('Pick a card'), with: { isPicked: true }, asks: [askOne('text', `${lead}…`, options)] },
      ];
    },
  }),

  startScene: move({
    label: (state) =>
      isFinalNext(state)
        ? t('Start the Final')
        : t('Start scene {number}', { number: roman(state.context.scenes.length + 1) }),
    // A chosen casting was reviewed when it was chosen.
    ruling: (state) =>
      state.context.casting?.isChosen ? null : reviewCasting(state.context, comingCasting(state), isFinalNext(state)),
    effect: (context, event) => startScene(context, event, false),
    offers: (state, moment) => (hasSceneComing(state, moment) ? [{}] : []),
  }),
};
