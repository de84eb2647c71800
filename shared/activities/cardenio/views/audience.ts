import { type For, type Moment, SHARED_PHONE } from '../../../engine/activity';
import { presentIn } from '../../../people/roster';
import { type SheepskinName, sheepskinCalled } from '../../../stagecraft/sheepskin';
import { unquoted } from '../../../util/quotes';
import { listOf } from '../../../util/text';
import { type Duration, type RunTime, SECOND, type Timer } from '../../../util/time';
import { t } from '../../../words/words';
import {
  type Context,
  characterName,
  type FightStage,
  lastScene,
  nameOnStage,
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
  billingOnStage,
  type ComingScene,
  comingScene,
  type Listing,
  tidingsOf,
} from './billing';

const ANNOUNCEMENT: Duration = 12 * SECOND;

export const passesTo = ({ setup }: Context): string =>
  t(
    '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} passes to|above a character’s name',
    sheepskinCalled(setup),
  );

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
  sheepskin: SheepskinName;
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
  trickle: { entered: number; total: number; rule: string } | null;
  isOutcomeOwed: boolean;
  /** Only when the troupe has let the audience in on it. */
  phrase: string | null;
}

export type AudienceView = For<'audience', Slide>;

/** The last line of the story so far, and what has befallen the characters since the last scene. */
type Break = { story: string | null; tidings: string[] };

type Slide =
  | { slide: 'company'; title: string; characters: Listing[] }
  | ({ slide: 'card'; lead: string; card: string; sheepskin: SheepskinName; whereItIs: string | null } & ComingScene &
      Break)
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
  const names = context.fight.fighters.map((id) => nameOnStage(context, id));
  const [one = '', other = ''] = names;
  const title =
    names.length === 2 ? t('{one} against {other}|two fighters', { one, other }) : listOf(names) || t('A fight');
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
      return {
        ...plain,
        lead: t('{count, plural, one {Enter} other {Enter}}|stage direction, above the characters’ names', {
          count: entering.length,
        }),
        text,
        detail,
      };
    }
    case 'death':
      return {
        ...plain,
        lead: t('Here falls|above a character’s name'),
        text: characterName(context, news.character),
        detail: t('The dying may talk on'),
      };
    case 'wedding':
      return {
        ...plain,
        lead: t('The wedding of|above the couple’s names'),
        text: listOf(news.couple.map((id) => nameOnStage(context, id))),
      };
    case 'handOn': {
      const mustShowPlace = sheepskinLocation(context, moment).on === 'paper' || setup.hasThreeSecondRule;
      return {
        ...plain,
        lead: news.isHurried
          ? t(
              'Time is short! {sheet, select, usual {The Sheepskin} other {The {sheetName}}} passes to|above a character’s name',
              sheepskinCalled(setup),
            )
          : passesTo(context),
        text: nameOnStage(context, news.role.character),
        detail: mustShowPlace
          ? t('If the place is not shown, start on line {line}', { line: handOff?.fallbackLine ?? 1 })
          : '',
        countdown: mustShowPlace ? { start: news.at, length: TIME_TO_SHOW_PLACE } : null,
      };
    }
  }
}

function trickleOf(context: Context): SceneSlide['trickle'] {
  const waiting = yetToEnter(context);
  if (!waiting) return null;
  const rule = t(
    '{count, plural, =1 {No wedding or death until {characters} has entered} =2 {No wedding or death until {characters} have entered} other {No wedding or death until everyone has entered}}',
    waiting,
  );
  const total = presentIn(context.roster).length;
  return { entered: rolesOnStage(context).length, total, rule };
}

/** Tells the coming scene's holder where to find their phrases. */
function whereItIs(context: Context, moment: Moment, roles: Billing[]): string | null {
  const holder = roles.find(({ isHolder }) => isHolder);
  if (!holder) return null;
  const values = { player: holder.player, ...sheepskinCalled(context.setup) };
  const { on, seat } = locationFor(context, moment, holder.playerId);
  if (on === 'laptop')
    return t(
      '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is on the laptop. Turn it to {player}.',
      values,
    );
  if (on === 'paper') return t('{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is on paper.', values);
  return seat === SHARED_PHONE
    ? t('{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is on the shared phone.', values)
    : t('{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is on {player}’s phone.', values);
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
      sheepskin: sheepskinCalled(setup),
      roles: billingOnStage(context),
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
      sheepskin: sheepskinCalled(setup),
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
