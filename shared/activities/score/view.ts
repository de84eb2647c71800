import type { PlayedScene, Summary } from '../../engine/activity';
import { nameIn } from '../../people/roster';
import type { ScoreRow, ScoreView } from '../../show/score-view';
import { namesOf, presentIds } from '../../stagecraft/company';
import { sortBy } from '../../util/lists';
import { listOf } from '../../util/text';
import { t } from '../../words/words';
import { roundOf, scenesOfRound, stillIn } from './contest';
import { type Context, isAtTeamsResult, periodOf, pointsOf, type State } from './context';
import { matchNews, matchSummary, matchTitle, matchView, phaseOf } from './match/view';

type Standing = Omit<ScoreRow, 'isWinner'>;

function teamRows(context: Context): Standing[] {
  const here = presentIds(context);
  return context.teams.map(({ id, name, colour, fouls, players }, place) => ({
    id,
    name,
    colour,
    points: pointsOf(context, id),
    fouls,
    ...(context.match && { arePenalties: true as const }),
    players: namesOf(
      context,
      players.filter((one) => here.includes(one)),
    ),
    isOn: context.turns[0] === place,
    isOut: false,
  }));
}

/** Those who are in, from the highest, and then the rest, from the last to go. */
function playerRows(context: Context): Standing[] {
  const left = stillIn(context);
  const rows = context.contestants.map((id) => ({
    id,
    name: nameIn(context.roster, id),
    colour: null,
    points: pointsOf(context, id),
    fouls: 0,
    players: [],
    isOn: context.cast?.players.includes(id) ?? false,
    isOut: !left.includes(id),
  }));
  const cutIndexOf = (id: string): number => context.cuts.findIndex((cut) => cut.includes(id));
  return sortBy(rows, ({ id, isOut, points }) => [isOut ? 1 : 0, -cutIndexOf(id), -points]);
}

export function rowsOf(context: Context, isOver: boolean): ScoreRow[] {
  const rows = context.kind === 'teams' ? teamRows(context) : playerRows(context);
  const best = Math.max(...rows.filter(({ isOut }) => !isOut).map(({ points }) => points));
  return rows.map((row) => ({ ...row, isWinner: isOver && !row.isOut && row.points === best }));
}

/** A team's name may be singular or plural, so no verb follows it. */
export function resultOf(rows: Pick<ScoreRow, 'name' | 'isWinner'>[]): string {
  const winners = rows.filter(({ isWinner }) => isWinner).map(({ name }) => name);
  if (winners.length === 1) return t('Victory to {winner}', { winner: winners[0] ?? '' });
  return winners.length > 0 && winners.length < rows.length
    ? t('A draw: {winners}', { winners: listOf(winners) })
    : t('A draw|neither side wins');
}

function titleOf(state: State, isOver: boolean): string {
  const { context } = state;
  if (isOver) return t('The result');
  if (context.match && periodOf(context)) return matchTitle(state, context.match);
  if (context.kind === 'teams') return t('The score');
  if (state.matches('standing.cutting')) return t('The end of round {round}', { round: roundOf(context) });
  const round = roundOf(context);
  return context.cast
    ? t('Round {round} · Scene {number}', { round, number: scenesOfRound(context).length + 1 })
    : t('Round {round}', { round });
}

function latestNews(state: State): string {
  const { context } = state;
  if (context.match) return matchNews(state, context.match);
  if (context.kind === 'teams' || context.cast) return '';
  const names = (players: string[]): string => listOf(namesOf(context, players));
  const scene = scenesOfRound(context).at(-1);
  if (scene) return t('{mark} for {players}', { mark: scene.mark, players: names(scene.players) });
  const cut = context.cuts.at(-1);
  if (!cut) return t('Last one standing');
  return cut.length > 0 ? t('A hand for {players}|applause', { players: names(cut) }) : t('Everyone goes through');
}

interface Surroundings {
  hasGuest: boolean;
  hasEnded: boolean;
  isInTheDark?: boolean;
}

function showsIn(state: State, { hasGuest, hasEnded }: Surroundings): ScoreView['shows'] {
  const { isAlone, call, kind, awards, casts } = state.context;
  const hasScreen =
    isAlone || periodOf(state.context) !== null || (kind === 'standing' && call?.part === 'contest' && !hasGuest);
  if (state.hasTag('ended')) return hasScreen || call?.part === 'result' ? 'result' : 'nothing';
  if (hasEnded) return 'result';
  if (phaseOf(state)) return 'strip';
  if (hasScreen && state.matches('standing.scene')) return 'scene';
  if (hasScreen && state.matches('standing.marking')) return 'marking';
  if (hasScreen || call?.part === 'board') return 'board';
  // The strip is hidden until something has been cast or scored.
  return awards.length > 0 || casts.length > 0 ? 'strip' : 'nothing';
}

export function view(state: State, run: Surroundings = { hasGuest: false, hasEnded: false }): ScoreView {
  const { context } = state;
  const awaitsPoints = run.isInTheDark && (state.matches('teams') || isAtTeamsResult(context));
  const isOver = (run.hasEnded || state.hasTag('ended')) && !awaitsPoints;
  const rows = rowsOf(context, isOver);
  const match = matchView(state);
  return {
    kind: context.kind,
    shows: showsIn(state, run),
    title: titleOf(state, isOver),
    news: isOver ? resultOf(rows) : latestNews(state),
    isOver,
    rows,
    helpers: namesOf(context, context.cast?.helpers ?? []),
    ...(match && { match }),
  };
}

export function summary(state: State): Summary {
  const { title, news, rows, kind, match } = view(state);
  if (match) return matchSummary(match);
  const standings = rows.map(({ name, points }) => `${name} ${points}`).join(' · ');
  const cast = listOf(rows.filter(({ isOn }) => isOn).map(({ name }) => name));
  return { title, detail: news || (kind === 'teams' ? standings : cast) };
}

export function scenes({ context }: State): PlayedScene[] {
  if (context.kind === 'teams') return [{ id: 'match', title: t('The match'), card: '', cast: [] }];
  const open = context.cast ? [{ round: roundOf(context), players: context.cast.players }] : [];
  return [...context.scenes, ...open].map(({ round, players }, place, all) => ({
    id: `scene-${place + 1}`,
    title: t('Round {round} · Scene {number}', {
      round,
      number: place + 1 - all.findIndex((scene) => scene.round === round),
    }),
    card: '',
    cast: players.map((player) => ({ player })),
  }));
}
