import type { For, Moment, Seat } from '../../../engine/activity';
import { isHere, nameIn } from '../../../people/roster';
import { type Context, type State, stepAt } from '../context';
import { leaderOf } from '../groups/who-leads';
import { type PublicView, publicView } from './audience';

type Part =
  | { is: 'sittingOut' | 'watching' | 'joiningNextRound' | 'done' }
  | { is: 'grouped'; partners: string[]; leader: string | null; isLeading: boolean }
  /** `turnsAway` is 0 while they are on, and 1 when they are next. */
  | { is: 'queued'; partners: string[]; turnsAway: number };

export type PhoneView = For<'phone', PublicView & { part: Part | null }>;

function partOf({ current, roster, sittingOut }: Context, seat: Seat): Part | null {
  if (!current || !isHere(roster, seat)) return null;
  if (sittingOut.includes(seat)) return { is: 'sittingOut' };
  const { block, progress } = current;
  const { groups, place } = progress;
  if (progress.players?.includes(seat) === false) return { is: 'watching' };
  if (groups.flat().length === 0) return null;
  const partnersIn = (group: string[]): string[] => group.filter((id) => id !== seat).map((id) => nameIn(roster, id));
  if (block.kind === 'turns') {
    const round = place?.round ?? -1;
    const first = stepAt(block, place)?.role === 'change' ? round + 1 : round;
    const turn = groups.findIndex((group, index) => index >= first && group.includes(seat));
    const group = groups[turn];
    return group ? { is: 'queued', partners: partnersIn(group), turnsAway: turn - round } : { is: 'done' };
  }
  const group = groups.find((one) => one.includes(seat));
  if (!group) return { is: 'joiningNextRound' };
  const leader = leaderOf(current, group);
  return {
    is: 'grouped',
    partners: partnersIn(group),
    leader: leader && nameIn(roster, leader),
    isLeading: leader === seat,
  };
}

export function phoneView(state: State, moment: Moment, seat: Seat): PhoneView {
  return { ...publicView(state, moment), part: partOf(state.context, seat) };
}
