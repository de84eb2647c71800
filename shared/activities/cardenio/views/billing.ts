import type { Moment } from '../../../engine/activity';
import { nameIn, type PlayerId, presentIn } from '../../../people/roster';
import { remembering } from '../../../util/remember';
import { t } from '../../../words/words';
import { withEveryone } from '../casting/roles';
import { comingCasting, wingsFor } from '../casting/suggest';
import { named } from '../characters';
import {
  type Character,
  type CharacterId,
  type Context,
  characterOf,
  holderOf,
  isFinalNext,
  nameOnStage,
  type Role,
  rolesOnStage,
  type State,
  sceneTitle,
} from '../context';
import { hasSceneComing } from '../scenes-left';

const MOST_TIDINGS = 4;

/** A role as every screen names it. */
export interface Billing {
  playerId: PlayerId;
  characterId: CharacterId;
  player: string;
  character: string;
  isHolder: boolean;
  /** "dying", "sarcastic", "coward". */
  marks: string[];
}

export function billingOf(context: Context, roles: readonly Role[], holder?: PlayerId): Billing[] {
  return roles.map(({ player, character }) => {
    const { fate, isSarcastic, isCoward } = characterOf(context, character) ?? {};
    return {
      playerId: player,
      characterId: character,
      player: nameIn(context.roster, player),
      character: nameOnStage(context, character),
      isHolder: player === holder,
      marks: [
        fate === 'dead' && t('dying|beside a character’s name'),
        isSarcastic && t('sarcastic|beside a character’s name'),
        isCoward && t('coward|beside a character’s name'),
      ].flatMap((mark) => mark || []),
    };
  });
}

export const billingOnStage = remembering((context: Context): Billing[] =>
  billingOf(context, rolesOnStage(context), holderOf(context)?.player),
);

/** A character, and the player who has chosen it. */
export interface Listing {
  name: string;
  note: string;
  player: string | null;
}

export const listingOf = ({ roster }: Context, { name, note, claimant }: Character): Listing => ({
  name,
  note,
  player: presentIn(roster).find(({ id }) => id === claimant)?.name ?? null,
});

export const listedCast = (context: Context): Listing[] =>
  named(context.characters).map((character) => listingOf(context, character));

/** Everyone who is here, as whoever they will play: first those who open the play. */
export const openingRoles = (state: State): readonly Role[] => withEveryone(state.context, comingCasting(state).roles);

export const billedCast = (state: State): Listing[] =>
  openingRoles(state).flatMap(({ player, character }) => {
    const part = characterOf(state.context, character);
    return part ? { name: part.name, note: part.note, player: nameIn(state.context.roster, player) } : [];
  });

/** The news since the last scene, in sentences. */
export const tidingsOf = (context: Context): string[] =>
  context.tidings.slice(-MOST_TIDINGS).map(({ kind, character }) => {
    const { name = '', claimant } = characterOf(context, character) ?? {};
    if (kind === 'death') return t('{character} is dead.', { character: name });
    if (kind === 'ghost') return t('{character} walks again, as a ghost.', { character: name });
    return claimant
      ? t('{character} joins the play, played by {player}.', {
          character: name,
          player: nameIn(context.roster, claimant),
        })
      : t('{character} joins the play.', { character: name });
  });

export interface ComingScene {
  title: string;
  roles: Billing[];
  startingLine: number;
}

export function comingScene(state: State, moment: Moment): ComingScene | null {
  if (!hasSceneComing(state, moment)) return null;
  const { context } = state;
  const { roles, holder } = comingCasting(state);
  const title = sceneTitle(context.scenes.length + 1, isFinalNext(state));
  return { title, roles: billingOf(context, roles, holder), startingLine: context.startingLine };
}

/** Those who have yet to enter the Final, from the moment that it is cast. */
export const inWings = remembering((state: State): Billing[] => {
  const { context } = state;
  return billingOf(context, isFinalNext(state) ? wingsFor(context, comingCasting(state).roles) : context.wings);
});
