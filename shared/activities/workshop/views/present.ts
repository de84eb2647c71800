import type { Moment } from '../../../engine/activity';
import { nameIn, type PlayerId } from '../../../people/roster';
import { listOf } from '../../../util/text';
import { endOf, MINUTE, type TimeOfDay, type Timer, timeOfDay } from '../../../util/time';
import { t } from '../../../words/words';
import { SUGGESTION_LEADS } from '../content/suggestions';
import { type Context, nextPlace, type OpenItem, roundsIn, type State, stepAt } from '../context';
import type { Group } from '../groups/groups';
import { leaderOf, leadSpan } from '../groups/who-leads';
import { titleOf } from '../plan/blocks';
import type { Kind } from '../plan/plan';
import { shapeOf } from '../plan/wording';
import { nextStepTitle, stepTitle } from '../step-titles';

export interface GroupView {
  members: { id: PlayerId; name: string; isLeading: boolean }[];
  /** It shares the lead among its members instead of following the steps. */
  isSplit: boolean;
}

export const namesIn = (group: GroupView | null | undefined): string[] => group?.members.map(({ name }) => name) ?? [];

/** What anyone in the room may know of the open block. */
export interface Present {
  kind: Kind;
  title: string;
  words: string;
  shape: string;
  /** "Round 2 of 3", "Turn 4 of 7". */
  count: string;
  step: string;
  isChanging: boolean;
  isFeedback: boolean;
  nextStep: string | null;
  timer: Timer;
  groups: GroupView[];
  turn: { on: GroupView | null; next: GroupView | null } | null;
  backAt: TimeOfDay | null;
}

function withCompanions(roster: Context['roster'], id: PlayerId): string {
  const companions = roster.find((member) => member.id === id)?.companions;
  return companions
    ? t('{name} (with {names})', { name: nameIn(roster, id), names: listOf(companions) })
    : nameIn(roster, id);
}

function groupView({ roster }: Context, item: OpenItem, group: Group): GroupView {
  const { block, progress } = item;
  const leader = leaderOf(item, group);
  return {
    members: group.map((id) => ({ id, name: withCompanions(roster, id), isLeading: id === leader })),
    isSplit: leader !== null && !!progress.place && leadSpan(block, progress.place).of !== group.length,
  };
}

function countOfRounds(item: OpenItem): string {
  const { block, progress } = item;
  const rounds = roundsIn(item, 0);
  if (!progress.place || rounds < 2) return '';
  const values = { number: progress.place.round + 1, total: rounds };
  return block.kind === 'turns' ? t('Turn {number} of {total}', values) : t('Round {number} of {total}', values);
}

export function presentOf({ context }: State, { now, wall }: Moment): Present | null {
  const { current } = context;
  if (!current) return null;
  const { block, progress } = current;
  const { place, groups, timer } = progress;
  const isChanging = stepAt(block, place)?.role === 'change';
  const view = (group: Group | undefined): GroupView | null =>
    group?.length ? groupView(context, current, group) : null;
  const round = place?.round ?? -1;
  const isInGroups = block.kind === 'turns' ? !place : !isChanging || nextPlace(current) !== null;
  return {
    kind: block.kind,
    title: titleOf(block, context.guests),
    words: block.words,
    shape: shapeOf(block.kind === 'turns' ? { ...block, turns: groups.length } : block, 0, context.guests),
    count: countOfRounds(current),
    step: stepTitle(current, place),
    isChanging,
    isFeedback: stepAt(block, place)?.role === 'notes',
    nextStep: nextStepTitle(context),
    timer,
    groups: isInGroups ? groups.flatMap((group) => view(group) ?? []) : [],
    turn:
      block.kind === 'turns' ? { on: isChanging ? null : view(groups[round]), next: view(groups[round + 1]) } : null,
    backAt: block.kind === 'break' ? timeOfDay(wall + endOf(timer) - now + MINUTE / 2) : null,
  };
}

export interface Suggestion {
  lead: string;
  text: string;
}

export function suggestionsOf({ suggestion }: Context): Suggestion[] {
  const all = suggestion ? [...(suggestion.others ?? []), suggestion] : [];
  return all.map(({ kind, text }) => ({
    lead: kind === 'typed' ? t('A suggestion') : t(SUGGESTION_LEADS[kind]),
    text,
  }));
}

export const planTitle = ({ plan }: Context): string => plan.name.trim() || t('Tonight');
