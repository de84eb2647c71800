import type { Summary } from '../../../engine/activity';
import { type Call, lengthAloud } from '../../../engine/call';
import type { OrderItem } from '../../../engine/order';
import { cardInBrief, cardInWords } from '../../../show/match-deck';
import type { MatchView } from '../../../show/score-view';
import { SECOND } from '../../../util/time';
import { t } from '../../../words/words';
import { type Context, isPeriodOver, periodOf, type State, teamNameAt } from '../context';
import { cardOf, cardsLeft, latestCard, type Match, type Penalty } from './match';
import { PENALTIES } from './penalties';

const PHASES = ['card', 'huddle', 'playing', 'changeover', 'vote'] as const;

export const phaseOf = (state: State): MatchView['phase'] | undefined =>
  PHASES.find((phase) => state.matches(`teams.${phase}`));

const improvisationTitle = (number: number): string => t('Improvisation {number}', { number });

function penaltyInWords(context: Context, { team: place, name, givesPoint }: Penalty): string {
  const team = teamNameAt(context, place);
  const called = name
    ? t('Penalty against {team}: {penalty}', { team, penalty: t(PENALTIES[name]) })
    : t('Penalty against {team}', { team });
  return givesPoint ? `${called} · ${t('A point to {team}', { team: teamNameAt(context, 1 - place) })}` : called;
}

function latestPenalty(context: Context, { penalties, improvisations }: Match): string {
  const last = penalties.at(-1);
  return last?.during === improvisations.length ? penaltyInWords(context, last) : '';
}

/** Only the card that has been drawn is ever in a view. */
export function matchView(state: State): MatchView | null {
  const { context } = state;
  const { match, turns, teams } = context;
  const [phase, card] = [phaseOf(state), match && latestCard(match)];
  if (!match || !phase || !card) return null;
  const team = teams[turns[0] ?? -1];
  return {
    phase,
    title: card.title,
    ...cardInWords(card),
    team: team ? { name: team.name, colour: team.colour } : null,
    timer: match.timer,
    penalty: latestPenalty(context, match),
  };
}

export function matchTitle(state: State, { periods, improvisations }: Match): string {
  const { isAlone, call } = state.context;
  const period = !isAlone && t('Period {number}|of a match', { number: periods.indexOf(call?.key ?? '') + 1 });
  const title = [period, phaseOf(state) && improvisationTitle(improvisations.length)].filter(Boolean).join(' · ');
  return title || t('The score');
}

/** For the board between two cards. */
export function matchNews(state: State, match: Match): string {
  const { context } = state;
  const last = match.improvisations.at(-1);
  if (phaseOf(state) || !last?.winners?.length || last.period !== periodOf(context)) return '';
  return last.winners.length > 1
    ? t('A tied vote: a point each')
    : t('The vote goes to {team}', { team: teamNameAt(context, last.winners[0]) });
}

export function stepOf({ phase, team }: MatchView): string {
  if (phase === 'vote') return t('Give the point to the team that the house chose');
  if (phase === 'huddle') return t('Huddle|the teams confer');
  if (!team) return '';
  if (phase === 'playing') return t('On: {team}|on stage', { team: team.name });
  return phase === 'card' ? t('First: {team}', { team: team.name }) : t('Next: {team}', { team: team.name });
}

export function matchSummary(view: MatchView): Summary {
  const { phase, title, nature, howMany, category, duration, team, timer } = view;
  const about =
    phase === 'card'
      ? [nature, t('Players: {howMany}', { howMany }), t('Category: {category}', { category }), duration]
      : [];
  return { title, detail: [...about, stepOf(view)].filter(Boolean).join(' · '), on: team ? [team.name] : [], timer };
}

function nextStep(state: State): string {
  const { context } = state;
  const phase = phaseOf(state);
  if (phase === 'card') return t('Huddle|the teams confer');
  if (phase === 'vote') return t('The score');
  const team = context.turns[phase === 'playing' ? 1 : 0];
  if (team !== undefined) return teamNameAt(context, team);
  return phase === 'playing' ? t('The vote') : improvisationTitle(context.match?.improvisations.length ?? 0);
}

export function matchOrder(state: State, match: Match): OrderItem[] {
  const { context } = state;
  const { improvisations } = match;
  const isOn = phaseOf(state) !== undefined;
  const played = improvisations.flatMap((one, place): OrderItem | [] => {
    const card = cardOf(match, one);
    const status = isOn && place === improvisations.length - 1 ? 'now' : 'done';
    return card && one.period === periodOf(context) ? { title: card.title, status, detail: cardInBrief(card) } : [];
  });
  if (isOn) return [...played, { title: nextStep(state), status: 'ahead', isStep: true }];
  const goesOn = !isPeriodOver(context) && cardsLeft(match).length > 0;
  return goesOn ? [...played, { title: improvisationTitle(improvisations.length + 1), status: 'ahead' }] : played;
}

/** The voice reads the card as a referee does. */
export function matchCalls(state: State, match: Match): Call[] {
  const view = matchView(state);
  const penalty = { text: latestPenalty(state.context, match), key: match.penalties.length, isForHouse: true };
  if (!view) return [penalty];
  const { phase, nature, title, howMany, category } = view;
  const length = lengthAloud((latestCard(match)?.seconds ?? 0) * SECOND);
  const card = [
    nature,
    t('Title: {title}', { title }),
    t('Players: {howMany}', { howMany }),
    t('Category: {category}', { category }),
    length,
  ];
  const text = phase === 'card' ? card.join('\n') : phase === 'vote' ? t('Time to vote!') : stepOf(view);
  return [{ text, isForHouse: true }, penalty];
}
