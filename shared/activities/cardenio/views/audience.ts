import { type For, type Moment, SHARED_PHONE } from '../../../engine/activity';
import { presentIn } from '../../../people/roster';
import { sheepskinName } from '../../../stagecraft/sheepskin';
import { unquoted } from '../../../util/quotes';
import { listOf } from '../../../util/text';
import { type Duration, type RunTime, SECOND, type Timer } from '../../../util/time';
import {
  billedName,
  type Context,
  characterName,
  type FightStage,
  lastScene,
  rolesOnStage,
  type State,
  sceneTitle,
} from '../context';
import { TIME_TO_SHOW_PLACE } from '../deadlines';
import { company, type Facts } from '../record';
import { isOutcomeOwed, yetToEnter } from '../scenes';
import { playTitle } from '../setup';
import { currentPhrase, locationFor, sheepskinLocation } from '../sheepskin-location';
import { type Tally, tally } from '../tally';
import {
  type Billing,
  billedCast,
  billingOf,
  type ComingScene,
  comingScene,
  type Listing,
  onStage,
  tidingsOf,
} from './billing';

const ANNOUNCEMENT: Duration = 12 * SECOND;

export const passesTo = ({ setup }: Context): string => `The ${sheepskinName(setup)} passes to`;

export interface FightView {
  stage: FightStage;
  title: string;
  start: RunTime;
  calledAt: RunTime | null;
}

/** It has no start when the house is not shown clocks. */
export type ShownFight = Omit<FightView, 'start'> & { start: RunTime | null };

export interface SceneSlide {
  slide: 'scene';
  title: string;
  lead: string;
  card: string;
  /** What this play calls the Sheepskin. */
  sheepskin: string;
  roles: Billing[];
  clock: Timer | null;
  wrap: Timer | null;
  fight: ShownFight | null;
  announcement: {
    lead: string;
    text: string;
    detail: string;
    until: RunTime;
    countdown: Timer | null;
    /** It shows through a wrap or a fight. */
    isCue: boolean;
  } | null;
  trickle: { entered: number; total: number; until: string } | null;
  isOutcomeOwed: boolean;
  /** Only when the troupe has let the audience in on it. */
  phrase: string | null;
}

export type AudienceView = For<'audience', Slide>;

/** The last line of the story so far, and what has befallen the characters since the last scene. */
type Break = { story: string | null; tidings: string[] };

type Slide =
  | { slide: 'company'; title: string; characters: Listing[] }
  | ({ slide: 'card'; lead: string; card: string; sheepskin: string; whereItIs: string | null } & ComingScene & Break)
  | SceneSlide
  | ({ slide: 'interlude'; title: string } & Break)
  | { slide: 'vote'; tally: Tally; tidings: string[] }
  | { slide: 'writing'; written: number; players: number }
  | { slide: 'line'; text: string; number: number; of: number }
  | { slide: 'curtain'; title: string; company: Facts['company'] };

export function fightView(state: State): FightView | null {
  const { context } = state;
  const stage = (['fighting', 'mayFinish', 'finishIt'] as const).find((tag) => state.hasTag(tag));
  if (!stage || !context.fight) return null;
  const names = context.fight.fighters.map((id) => billedName(context, id));
  const title = names.length === 2 ? names.join(' against ') : listOf(names) || 'A fight';
  return { stage, title, start: context.fight.start, calledAt: context.fight.calledAt };
}

export function announcementOf(context: Context, moment: Moment): SceneSlide['announcement'] {
  const { announcement: news, handOff, setup } = context;
  if (!news) return null;
  const isSince = (began: { start: RunTime } | null): boolean => began === null || began.start <= news.at;
  const callsSomeone = lastScene(context)?.isFinal === true && ['entrance', 'handOn'].includes(news.kind);
  const isCue = isSince(context.wrap) && (callsSomeone || isSince(context.fight));
  const plain = { until: news.at + ANNOUNCEMENT, countdown: null, isCue, detail: '' };
  switch (news.kind) {
    case 'entrance': {
      const entering = billingOf(context, news.roles);
      const [text = '', detail = ''] = (['character', 'player'] as const).map((who) =>
        listOf(entering.map((one) => one[who])),
      );
      return { ...plain, lead: 'Enter', text, detail };
    }
    case 'death':
      return {
        ...plain,
        lead: 'Here falls',
        text: characterName(context, news.character),
        detail: 'The dying may talk on',
      };
    case 'wedding':
      return { ...plain, lead: 'The wedding of', text: listOf(news.couple.map((id) => billedName(context, id))) };
    case 'handOn': {
      const mustShowPlace = sheepskinLocation(context, moment).on === 'paper' || setup.hasThreeSecondRule;
      return {
        ...plain,
        lead: news.isHurried ? `Time is short! ${passesTo(context)}` : passesTo(context),
        text: billedName(context, news.role.character),
        detail: mustShowPlace ? `If the place is not shown, start on line ${handOff?.fallbackLine}` : '',
        countdown: mustShowPlace ? { start: news.at, length: TIME_TO_SHOW_PLACE } : null,
      };
    }
  }
}

function trickleOf(context: Context): SceneSlide['trickle'] {
  const until = yetToEnter(context);
  const total = presentIn(context.roster).length;
  return until ? { entered: rolesOnStage(context).length, total, until } : null;
}

/** Tells the coming scene's holder where to find their phrases. */
function whereItIs(context: Context, moment: Moment, roles: Billing[]): string | null {
  const holder = roles.find(({ isHolder }) => isHolder);
  if (!holder) return null;
  const sheepskin = sheepskinName(context.setup);
  const { on, seat } = locationFor(context, moment, holder.playerId);
  if (on === 'laptop') return `The ${sheepskin} is on the laptop. Turn it to ${holder.player}.`;
  if (on === 'paper') return `The ${sheepskin} is on paper.`;
  return seat === SHARED_PHONE
    ? `The ${sheepskin} is on the shared phone.`
    : `The ${sheepskin} is on ${holder.player}’s phone.`;
}

export function slideOf(state: State, moment: Moment, isPreview: boolean): AudienceView {
  const { context } = state;
  const { setup, scenes, remembered, linesRead } = context;
  const scene = lastScene(context);
  if (state.matches('setup')) return { slide: 'company', title: playTitle(setup), characters: billedCast(state) };
  if (state.hasTag('playing') && scene) {
    const showsPhrase = setup.showsAudience && !isPreview && sheepskinLocation(context, moment).on !== 'paper';
    return {
      slide: 'scene',
      title: sceneTitle(scenes.length, scene.isFinal),
      lead: setup.deck.lead,
      card: scene.card.text,
      sheepskin: sheepskinName(setup),
      roles: onStage(context),
      clock: { start: scene.startedAt, length: null },
      wrap: context.wrap,
      fight: fightView(state),
      announcement: announcementOf(context, moment),
      trickle: trickleOf(context),
      isOutcomeOwed: isOutcomeOwed(context),
      phrase: showsPhrase ? currentPhrase(context).words : null,
    };
  }
  if (state.hasTag('casting')) {
    const coming = comingScene(state, moment);
    const since = { story: context.story.at(-1)?.text ?? null, tidings: tidingsOf(context) };
    if (!coming) return { slide: 'interlude', title: sceneTitle(scenes.length, false), ...since };
    return {
      slide: 'card',
      lead: setup.deck.lead,
      card: context.nextCard.text,
      sheepskin: sheepskinName(setup),
      whereItIs: whereItIs(context, moment, coming.roles),
      ...since,
      ...coming,
    };
  }
  if (state.matches('vote')) return { slide: 'vote', tally: tally(context), tidings: tidingsOf(context) };
  if (state.matches('epilogue.writing')) {
    return { slide: 'writing', written: remembered.length, players: presentIn(context.roster).length };
  }
  if (state.matches('epilogue')) {
    return {
      slide: 'line',
      text: unquoted(remembered[linesRead - 1]?.text ?? ''),
      number: linesRead,
      of: remembered.length,
    };
  }
  return { slide: 'curtain', title: playTitle(setup), company: company(context) };
}
