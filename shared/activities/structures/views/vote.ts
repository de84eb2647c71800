import { sortBy, sum } from '../../../util/lists';
import { titleOf } from '../beats';
import type { Scene, Vote } from '../context';
import type { Beat } from '../structure';

export interface Count {
  question: string;
  /** The most votes first. */
  answers: { label: string; votes: number }[];
}

export const questionOf = (beat: Beat): string => beat.vote?.question.trim() || titleOf(beat);

export const votesIn = ({ ballots, hands }: Vote): number => Object.keys(ballots).length + sum(hands);

/** Null until it is shown, since a count that moved as each phone was tapped would tell who chose what. */
export function countIn({ beat, vote }: Scene): Count | null {
  if (!vote?.isCounted) return null;
  const ballots = Object.values(vote.ballots);
  const answers = vote.options.map(({ label }, place) => ({
    label,
    votes: ballots.filter((choice) => choice === place).length + (vote.hands[place] ?? 0),
  }));
  return { question: questionOf(beat), answers: sortBy(answers, ({ votes }) => [-votes]) };
}
