import type { For } from '../../../engine/activity';
import { nameIn, type PlayerId } from '../../../people/roster';
import type { Timer } from '../../../util/time';
import { t } from '../../../words/words';
import { type Character, IN_CAST_ORDER, titleOf, type Voice, type VoiceCard, voiceCard } from '../content/voices';
import { type Context, comingLine, type Phase, phaseOf, type State, voiceOf } from '../context';
import { barOn, openerFor } from '../lines';
import { leftOf, roundFrom } from '../ring';
import type { Setup } from '../setup';

export interface Teller {
  id: PlayerId;
  name: string;
  role: Voice;
  title: string;
}

/** One of the three, and whether they may respond to the latest line. */
export interface CharacterView extends VoiceCard {
  role: Character;
  player: Teller | null;
  opener: string | null;
  /** The rule that stops them. */
  bar: string | null;
}

export interface LineView {
  number: number;
  speaker: Teller;
  opener: string | null;
  text: string;
}

/** The story has no secrets, so every screen starts from the same facts. */
export interface StoryView {
  phase: Phase;
  mode: Setup['mode'];
  heading: string;
  title: string;
  ring: (Teller & { isDone: boolean })[];
  /** In free play, whoever began. */
  due: Teller | null;
  characters: CharacterView[];
  latest: LineView | null;
  /** Where the latest response sends its speaker. */
  move: string | null;
  isProtected: boolean;
  hasAppeared: boolean;
  death: { headline: string; victim: Character | null; closer: string | null } | null;
  isAbandoned: boolean;
}

function tellerOf(context: Context, id: PlayerId, role = voiceOf(context, id)): Teller {
  return { id, name: nameIn(context.roster, id), role, title: titleOf(role) };
}

export const linesOf = (context: Context): LineView[] =>
  context.lines.map(({ player, role, opener, text }, index) => ({
    number: index + 1,
    speaker: tellerOf(context, player, role),
    opener: opener && t(opener),
    text,
  }));

export const cardOf = ({ death }: Context, voice: Voice): VoiceCard => voiceCard(voice, death !== null);

function characterOf(state: State, role: Character): CharacterView {
  const { context } = state;
  const id = context.playedBy[role];
  const isLive = id !== null && state.hasTag('guided');
  const bar = isLive ? barOn(context, id) : null;
  const { title, lines, responds } = cardOf(context, role);
  const opener = isLive && !bar ? t(openerFor(context, id)) : null;
  return {
    role,
    title,
    lines,
    responds,
    player: id === null ? null : tellerOf(context, id),
    opener,
    bar: bar && t(bar),
  };
}

export function moveOf(state: State): string | null {
  const { lines, roster, due, ring } = state.context;
  const latest = lines.at(-1);
  if (!state.matches('telling.guided') || !latest?.opener || latest.role === 'maiden' || !due) return null;
  const names = { player: nameIn(roster, latest.player), neighbour: nameIn(roster, due) };
  const isInPlace = latest.role === 'raven' ? leftOf(ring, latest.player) === due : leftOf(ring, due) === latest.player;
  if (!isInPlace) return null;
  return latest.role === 'raven'
    ? t('{player} stands just before {neighbour}', names)
    : t('{player} stands just after {neighbour}', names);
}

export function deathOf({ death, roster, waiting }: Context): StoryView['death'] {
  if (!death) return null;
  const closer = waiting.at(-1) ?? death.teller;
  return {
    headline: death.victim
      ? t('{role, select, raven {The Raven Lord is dead} maiden {The Crow Maiden is dead} other {The Boy is dead}}', {
          role: death.victim,
        })
      : t('A death is told'),
    victim: death.victim,
    closer: closer && nameIn(roster, closer),
  };
}

export function headingOf(state: State): string {
  if (state.matches('telling.guided')) return t('Line {line}|of a story', { line: comingLine(state.context) });
  return { dealing: t('Form the ring'), telling: t('The story'), lastRound: t('The last round'), ended: t('The end') }[
    phaseOf(state)
  ];
}

export const clockOf = ({ startedAt, endedAt }: Context): Timer | null =>
  startedAt !== null && endedAt === null ? { start: startedAt, length: null } : null;

export function storyView(state: State): StoryView {
  const { context } = state;
  const isCountingDown = state.matches('lastRound.guided');
  return {
    phase: phaseOf(state),
    mode: context.setup.mode,
    heading: headingOf(state),
    title: context.title,
    ring: context.ring.map((id) => ({
      ...tellerOf(context, id),
      isDone: isCountingDown && !context.waiting.includes(id),
    })),
    due: context.due === null || state.matches('lastRound.free') ? null : tellerOf(context, context.due),
    characters: IN_CAST_ORDER.map((role) => characterOf(state, role)),
    latest: linesOf(context).at(-1) ?? null,
    move: moveOf(state),
    isProtected: state.hasTag('guided') && (context.lines.at(-1)?.isProtected ?? false),
    hasAppeared: context.hasAppeared,
    death: deathOf(context),
    isAbandoned: state.matches('ended.abandoned'),
  };
}

export type AudienceView = For<'audience', StoryView>;
export const following = ({ ring, due, death, waiting }: Context): PlayerId[] =>
  death || due === null ? waiting.slice(1) : roundFrom(ring, due).slice(0, -1);
