import type { Command, Description } from '../engine/activity';
import { type Game, hasEnded } from '../engine/game';
import { BREATH, type Chore, type PacedMoment, type TimedStep, type WaitingStep } from '../engine/pace';
import { presentIn } from '../people/roster';
import type { Show } from '../show/show';
import { unique } from '../util/lists';
import { t } from '../words/words';
import { type Games, gameWithGo } from './host-and-guest';
import { judge } from './referee';

/** The run's step, with all that its activity left out filled in. */
export type RunStep = { activity: string } & (
  | (Omit<TimedStep, 'command'> & Required<Pick<TimedStep, 'label' | 'who'>> & { command: Command })
  | WaitingStep
);

const playersHere = ({ activity, state }: Game): string[] => presentIn(activity.roster(state)).map(({ id }) => id);

/** Nobody can tell from a clock that the audience is in. */
const waitsForHouse = ({ hasAudience, walkIn }: Show): boolean => hasAudience === true || walkIn !== undefined;

const isWalkIn = ({ host, guest }: Games, show: Show, moment: PacedMoment): boolean =>
  waitsForHouse(show) && !guest && host.activity.staging(host.state, moment).intermission === 'walkIn';

function stepOf(game: Game, games: Games, show: Show, moment: PacedMoment): RunStep | null {
  const { activity, state } = game;
  const pace = activity.pace(state, moment);
  if (!pace || 'waiting' in pace) return pace && { activity: activity.id, ...pace };
  const command = pace.command ?? activity.next(state, moment);
  if (!command) return null;
  if (pace.kind === 'reading' && isWalkIn(games, show, moment)) {
    const now = { seats: playersHere(game), label: t('Start the show'), command };
    return { activity: activity.id, waiting: t('Waiting for GO, once the audience is in.'), now };
  }
  const { entry, ruling } = judge(games, { activity: activity.id, command }, moment);
  if (!entry)
    return {
      activity: activity.id,
      waiting: t('Waiting for someone at the laptop. {reason}', { reason: ruling.reason }),
    };
  // A game that has ended has had its playing.
  const isPlayed = pace.kind === 'playing' && games.guest !== null && hasEnded(games.guest);
  return {
    label: activity.labelOf(state, command),
    who: playersHere(game),
    ...pace,
    ...(isPlayed && { kind: 'reading', length: BREATH, notice: undefined, now: undefined }),
    key: [games.pastGuests.length, activity.id, pace.key].join(' '),
    activity: activity.id,
    command,
  };
}

/** What moves the run on next, when everyone is playing. Null while a game's own timer will, and at the end. */
export function runStep(games: Games, show: Show, moment: PacedMoment): RunStep | null {
  const { host, score } = games;
  if (hasEnded(host)) return null;
  const leader = gameWithGo(games, moment);
  const step = stepOf(leader, games, show, moment);
  // A block is not left while its points are owed.
  const owed = step && leader === host && score && stepOf(score, games, show, moment);
  return owed && 'waiting' in owed ? owed : step;
}

/** Something in a set-up that needs a person, and the games that it is in. */
export interface Needed {
  need: Chore;
  games: string[];
}

/** `described` has the set-up's own activity, or each game of its plan. */
export function neededFor(described: { title: string; description: Description }[], show: Show): Needed[] {
  const { score } = show;
  const ofShow: (Chore | false)[] = [
    waitsForHouse(show) && 'start',
    score !== undefined && score.kind !== 'none' && 'score',
  ];
  const needs = unique([...ofShow, ...described.flatMap(({ description }) => description.needs ?? [])]);
  return needs.flatMap((need) => {
    const games = described.filter(({ description }) => description.needs?.some((one) => one === need));
    return need ? { need, games: unique(games.flatMap(({ title }) => title || [])) } : [];
  });
}
