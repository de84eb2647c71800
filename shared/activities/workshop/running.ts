import type { EventOf } from '../../engine/move';
import { endOf, type RunTime, SECOND } from '../../util/time';
import { t } from '../../words/words';
import {
  type Context,
  itemOf,
  nextItem,
  nextPlace,
  type OpenItem,
  type Progress,
  stepAt,
  type Workshop,
  withProgress,
} from './context';
import { leadSpan, nextLeadChange } from './groups/who-leads';
import { withPlayers } from './groups/who-plays';
import { newBlock } from './plan/blocks';
import type { Block } from './plan/plan';
import { timedToItsEnd } from './timing/fixed-times';
import { finishFor } from './timing/forecast';
import { hasGroups, hasRounds, isTimed } from './timing/lengths';

export function endTurn({ turns }: Context, at: RunTime): Partial<Context> {
  if (turns.at(-1)?.to !== null) return {};
  return { suggestion: null, turns: turns.map((turn) => ({ ...turn, to: turn.to ?? at })) };
}

type Closing = EventOf<Workshop, { type: string }>;

/** Going on to the next block says that this one is done. A jump or the end of the workshop does not. */
function isPartWay(item: OpenItem, { type, at, isGameUnfinished }: Closing): boolean {
  if (item.block.kind === 'game') return !!isGameUnfinished?.();
  return nextPlace(item) !== null || (['jump', 'finish'].includes(type) && endOf(item.progress.timer) > at);
}

export function closeBlock({ current, past }: Context, event: Closing): Partial<Context> {
  if (!current) return {};
  const actual = event.at - current.progress.openedAt;
  return { current: null, past: [...past, { ...current, actual, wasLeftPartWay: isPartWay(current, event) }] };
}

/** Whether the open block goes on after another has cut in. Under rules 1 a heading did not. */
export function hasMoreToRun({ current, rulesVersion }: Context, at: RunTime): boolean {
  if (!current) return false;
  return isTimed(current.block) ? nextPlace(current) !== null || endOf(current.progress.timer) > at : rulesVersion > 1;
}

const WALK_IN = 'walk-in';

/** A break before any of the plan has been played is still the walk-in. */
export function isWalkIn({ current, past }: Context): boolean {
  if (!current) return past.length === 0;
  const isBeforePlan = past.every(({ block, isAdded }) => block.kind === 'break' || isAdded);
  return current.id.startsWith(WALK_IN) || (current.block.kind === 'break' && isBeforePlan);
}

/** The opening screen, or a break that has run out, cannot wait as a block does. A heading takes up its walk-in. */
export function keepWalkIn(context: Context): Partial<Context> {
  const { plan, past, ahead, rulesVersion } = context;
  if (rulesVersion < 2 || !plan.show?.walkIn || !isWalkIn(context)) return {};
  const block = { ...newBlock('heading'), title: t('Starting soon') };
  return { ahead: [{ ...itemOf(block, 0, true), id: `${WALK_IN}-${past.length}` }, ...ahead] };
}

/** The open block waits at the head of what is left, with its clock stopped. */
export function pauseBlock({ current, ahead }: Context, at: RunTime): Partial<Context> {
  return current ? { current: null, ahead: [withProgress(current, { pausedAt: at }), ...ahead] } : {};
}

function resumed(progress: Progress, at: RunTime): Progress {
  const pause = at - (progress.pausedAt ?? at);
  const timer = { ...progress.timer, start: progress.timer.start + pause };
  return { ...progress, pausedAt: null, openedAt: progress.openedAt + pause, timer };
}

function firstProgress(block: Block, at: RunTime): Progress {
  const place = isTimed(block) && !hasRounds(block) ? { round: 0, step: 0 } : null;
  const seconds = hasRounds(block) ? block.explainSeconds : stepAt(block, place)?.seconds;
  const timer = { start: at, length: seconds ? seconds * SECOND : null };
  return { openedAt: at, pausedAt: null, place, timer, groups: [], leadShare: 0 };
}

/** In turns, the group that is playing. */
const onStage = (block: Block, { place, groups }: Progress): Progress['groups'][number] | undefined =>
  block.kind === 'turns' && place?.step === 0 ? groups[place.round] : undefined;

/** Opens the next block afresh or, if it was cut into, where it was. */
export function openBlock(context: Context, { at, wall, choose, turnsInGames }: EventOf<Workshop>): Context {
  const item = nextItem(context);
  if (!item) return context;
  const { block, progress } = item;
  const opened = { ...item, progress: progress ? resumed(progress, at) : firstProgress(block, at) };
  const open = withPlayers(context, timedToItsEnd(item, opened, at, wall), choose, turnsInGames?.());
  const groupsNow = (): Progress['groups'] => {
    if (!hasGroups(block)) return open.progress.groups;
    return progress
      ? choose.mendedGroups(context, open, false)
      : choose.groups({ ...context, current: open }, block, turnsInGames?.());
  };
  const group = onStage(block, open.progress);
  return {
    ...context,
    begunAt: context.begunAt ?? wall,
    finishAt: finishFor(context, wall),
    current: withProgress(open, { groups: groupsNow() }),
    ahead: context.ahead.filter((other) => other !== item),
    turns: group ? [...context.turns, { group, from: at, to: null, isResumed: true }] : context.turns,
  };
}

export function startStep(context: Context, { at, choose }: EventOf<Workshop>): Context {
  const { current, met, turns } = context;
  const place = current && nextPlace(current);
  const step = current && stepAt(current.block, place);
  if (!current || !place || !step) return context;
  const { block, progress } = current;
  const isDrill = block.kind === 'drill';
  const isChange = step.role === 'change';
  const isNewRound = place.round !== progress.place?.round;
  const groupsNow = (): Progress['groups'] => {
    if (!isDrill || !hasGroups(block)) return progress.groups;
    if (isChange && nextPlace(withProgress(current, { place }))) return choose.groups(context, block);
    return isNewRound ? choose.mendedGroups(context, current, true) : progress.groups;
  };
  const groups = groupsNow();
  const timer = { start: at, length: step.seconds * SECOND };
  const item = withProgress(current, { place, timer, groups, leadShare: leadSpan(block, place).from });
  const group = onStage(block, item.progress);
  const areGroupsMeeting = isDrill && !isChange && (isNewRound || stepAt(block, progress.place)?.role === 'change');
  return {
    ...context,
    current: item,
    met: areGroupsMeeting ? [...met, ...groups] : group ? [...met, group] : met,
    turns: group ? [...turns, { group, from: at, to: null }] : turns,
    // New partners need the screen.
    suggestion: isDrill && isChange ? null : context.suggestion,
    isBellMuted: false,
  };
}

export const passLead = ({ current }: Context): Partial<Context> => ({
  current: current && withProgress(current, { leadShare: nextLeadChange(current)?.share ?? 1 }),
});
