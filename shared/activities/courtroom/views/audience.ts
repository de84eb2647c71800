import type { For } from '../../../engine/activity';
import { nameIn, type PlayerId, presentIn } from '../../../people/roster';
import { sortBy } from '../../../util/lists';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { type Standing, standings } from '../bank';
import { STEPS } from '../content/wording';
import type { Context, Phase, State } from '../context';
import { type Bench, comingBench, drawLeaders, plannedCases } from '../seating';
import { type CardView, type CourtView, cardView, courtView, type Verdict, verdictOf } from './court';

/** The next case's officers, by name. */
export type BenchNames = Record<keyof Bench, string>;

/** `heading` is the case, `step` is where it stands, and `headline` is the one thing to know. */
export type AudienceView = For<'audience', { heading: string; step: string; headline: string }> &
  (
    | { slide: 'seating'; players: { id: PlayerId; name: string }[] }
    | {
        slide: 'draw';
        round: number;
        cards: { id: PlayerId; name: string; card: CardView; isHighest: boolean }[];
        bench: BenchNames | null;
      }
    | { slide: 'court'; court: CourtView }
    | { slide: 'payout'; verdict: Verdict; payments: { id: PlayerId; name: string; change: number }[] }
    | { slide: 'standings'; standings: Standing[]; bench: BenchNames | null; isFinal: boolean }
  );

export function benchNames(context: Context): BenchNames | null {
  const bench = comingBench(context);
  const name = (id: PlayerId): string => nameIn(context.roster, id);
  return bench && { judge: name(bench.judge), defence: name(bench.defence), prosecution: name(bench.prosecution) };
}

/** "Ines wins with 31 chips", or who leads while there is more to play. */
export function leadInWords(rows: readonly Pick<Standing, 'name' | 'chips' | 'place'>[], isFinal: boolean): string {
  const leaders = rows.filter(({ place }) => place === 1);
  const count = leaders[0]?.chips ?? 0;
  if (leaders.length === rows.length) return t('Honours are even');
  const values = {
    players:
      leaders.length > 3 ? t('{count} players', { count: leaders.length }) : listOf(leaders.map(({ name }) => name)),
    leaders: leaders.length,
    count,
  };
  return isFinal
    ? t(
        '{leaders, plural, one {{players} wins} other {{players} win}} with {count, plural, one {# chip} other {# chips}}',
        values,
      )
    : t(
        '{leaders, plural, one {{players} leads} other {{players} lead}} with {count, plural, one {# chip} other {# chips}}',
        values,
      );
}

export function audienceView(state: State): AudienceView {
  const { context } = state;
  const { roster, docket, setup, open } = context;
  const number = docket.length + (open ? 1 : 0);
  const isFinal = state.hasTag('ended');
  const heading =
    number === 0 || isFinal ? t('Courtroom') : t('Case {number} of {cases}', { number, cases: plannedCases(context) });
  const frame = { heading, step: t(STEPS[state.value as Phase]) };
  const court = courtView(state);
  const last = docket.at(-1);
  if (court) return { ...frame, slide: 'court', headline: court.prompt, court };
  if (state.matches('seating')) {
    const players = presentIn(roster).map(({ id, name }) => ({ id, name }));
    return {
      ...frame,
      slide: 'seating',
      headline: t('Everyone starts with {chips} chips', { chips: setup.chips }),
      players,
    };
  }
  if (state.matches('drawing')) {
    const leaders = drawLeaders(context);
    const [judge] = leaders.length === 1 ? leaders : [];
    const cards = context.draw.map(({ player, card }) => ({
      id: player,
      name: nameIn(roster, player),
      card: cardView(card),
      isHighest: leaders.includes(player),
    }));
    const headline = judge
      ? t('{player} is Judge', { player: nameIn(roster, judge) })
      : t('A tie: the highest draw again');
    return { ...frame, slide: 'draw', round: context.drawsMade, headline, cards, bench: benchNames(context) };
  }
  if (state.matches('payout') && last) {
    const verdict = verdictOf(last, setup);
    const payments = last.ledger.map(({ player, staked, paid }) => ({
      id: player,
      name: nameIn(roster, player),
      change: paid - staked,
    }));
    const sorted = sortBy(payments, ({ change }) => [-change]);
    return { ...frame, slide: 'payout', headline: verdict.headline, verdict, payments: sorted };
  }
  const rows = standings(context);
  const bench = isFinal ? null : benchNames(context);
  return { ...frame, slide: 'standings', headline: leadInWords(rows, isFinal), standings: rows, bench, isFinal };
}
