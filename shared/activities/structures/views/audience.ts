import type { For, Moment } from '../../../engine/activity';
import { nameIn } from '../../../people/roster';
import { namesOf, presentIds } from '../../../stagecraft/company';
import { type Duration, type RunTime, SECOND, type Timer } from '../../../util/time';
import { t } from '../../../words/words';
import { isGuessed, labelOf, roleIn, roleName } from '../beats';
import type { Context, Scene, State } from '../context';
import { wantsAnotherRound } from '../go';
import { dealsIn, guessedIn, guessersIn, isPublic, type PromptView, promptView } from '../secrets';
import { type MapColumn, mapOf } from './map';
import { phaseOf, type SceneView, sceneTitle, sceneView, standingPrompts } from './scene';
import { type Count, countIn, questionOf, votesIn } from './vote';

const ANNOUNCEMENT: Duration = 8 * SECOND;

export interface Revelation {
  title: string;
  roles: { role: string; player: string }[];
  prompts: PromptView[];
}

export interface PlayingView {
  /** Null when it is hidden from the room. */
  clock: Timer | null;
  wrap: Timer | null;
  isFinishIt: boolean;
  entrance: { names: string[]; until: RunTime; isExit: boolean } | null;
  map: MapColumn[] | null;
}

export type Slide = { name: string; standing: PromptView[] } & (
  | { slide: 'title'; about: string; company: string[] }
  | { slide: 'places'; scene: SceneView }
  /** `asking` is what the room may call out once the guessers have gone. */
  | { slide: 'guesserOut'; guessers: string[]; asking: string[] }
  | { slide: 'showingRoom'; guessers: string[]; prompts: PromptView[] }
  | { slide: 'guesserBack'; guessers: string[] }
  | { slide: 'handingOut'; called: string }
  | ({ slide: 'scene'; scene: SceneView } & PlayingView)
  | { slide: 'voting'; question: string; options: string[]; votes: number }
  | { slide: 'count'; count: Count | null }
  | { slide: 'reveal'; revelations: Revelation[] }
  | { slide: 'end'; company: string[] }
);

export type AudienceView = For<'audience', Slide>;

export const nameOf = ({ structure }: Pick<Context, 'structure'>): string => structure.name.trim() || t('A game');

function revelationOf(context: Context, scene: Scene): Revelation {
  const { beat, parts, slots } = scene;
  return {
    title: sceneTitle(scene),
    roles: parts.flatMap(({ role: id, player }) => {
      const role = roleIn(beat, id);
      return role?.isSecret && !role.isRest ? { role: roleName(role), player: nameIn(context.roster, player) } : [];
    }),
    prompts: slots
      .filter((slot) => slot.text && !isPublic(scene, slot))
      .map((slot) => promptView(context, scene, slot, true)),
  };
}

/** The leader sees a clock that is hidden from the room. */
export function clockOf({ current, countdown }: Context): Timer | null {
  return current?.startedAt == null || current.endedAt !== null
    ? null
    : (countdown ?? { start: current.startedAt, length: null });
}

/** A long form's map depends on the time, so it is left out without a `moment`. */
export function slideOf(state: State, moment?: Moment): Slide {
  const { context } = state;
  const { current, structure, roster, calledUp, entrance } = context;
  const frame = { name: nameOf(context), standing: standingPrompts(context) };
  const company = namesOf(context, presentIds(context));
  const phase = phaseOf(state);
  if (phase === 'ready') return { ...frame, slide: 'title', about: structure.about, company };
  if (phase === 'ended' || !current) return { ...frame, slide: 'end', company };
  const guessers = namesOf(context, guessersIn(current));
  switch (phase) {
    case 'casting':
      return { ...frame, slide: 'places', scene: sceneView(context, current) };
    case 'guesserOut': {
      const asked = current.beat.prompts.filter((prompt) => prompt.isAsked && isGuessed(current.beat, prompt));
      return { ...frame, slide: phase, guessers, asking: asked.map(labelOf) };
    }
    case 'showingRoom':
      return { ...frame, slide: phase, guessers, prompts: guessedIn(context, current) };
    case 'guesserBack':
      return { ...frame, slide: phase, guessers };
    case 'handingOut':
      return { ...frame, slide: phase, called: nameIn(roster, calledUp.at(-1) ?? '') };
    case 'playing':
      return {
        ...frame,
        slide: 'scene',
        scene: sceneView(context, current),
        clock: current.beat.clock.kind === 'hidden' ? null : clockOf(context),
        wrap: context.wrap,
        isFinishIt: state.hasTag('finishIt'),
        entrance: entrance && {
          names: namesOf(context, entrance.players),
          until: entrance.at + ANNOUNCEMENT,
          isExit: entrance.isExit === true,
        },
        map: moment ? mapOf(context, wantsAnotherRound(state, moment)) : null,
      };
    case 'voting': {
      const { beat, vote } = current;
      const options = vote?.options.map(({ label }) => label) ?? [];
      return { ...frame, slide: phase, question: questionOf(beat), options, votes: vote ? votesIn(vote) : 0 };
    }
    case 'counted':
      return { ...frame, slide: 'count', count: countIn(current) };
    case 'revealing': {
      const justRevealed = dealsIn(context).filter(({ revealedIn }) => revealedIn === context.past.length);
      const revelations = justRevealed.map((scene) => revelationOf(context, scene));
      return {
        ...frame,
        slide: 'reveal',
        revelations: revelations.filter(({ roles, prompts }) => roles.length + prompts.length > 0),
      };
    }
  }
}
