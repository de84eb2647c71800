import type { Moment } from '../../../engine/activity';
import { type Call, lengthAloud } from '../../../engine/call';
import { listOf } from '../../../util/text';
import { endOf } from '../../../util/time';
import { t } from '../../../words/words';
import { nextPlace, type OpenItem, phaseOf, type State, stepAt, type Workshop } from '../context';
import { warningTime } from '../timing/deadlines';
import { stepsOf } from '../timing/lengths';
import { namesIn, type Present, planTitle, presentOf, suggestionsOf } from './present';

type Calls = Call<Workshop['cue']>[];

const groupsAloud = ({ groups }: Present): string => groups.map((group) => listOf(namesIn(group))).join('\n');

/** Until its first step begins. */
function openingCalls({ progress }: OpenItem, present: Present): Calls {
  const { kind, title, words, timer, turn } = present;
  // A note is a line of the plan, and may have been written for the leader.
  if (kind === 'note') return [];
  if (kind === 'break') return [{ text: `${title}\n${lengthAloud(timer.length ?? 0)}`, cue: 'block-start' }];
  const heading = { text: title, isForHouse: true };
  if (kind === 'game' || kind === 'talk') return [heading];
  if (progress.place) return [{ ...heading, cue: 'block-start' }];
  return [
    heading,
    { text: words, isInstruction: true },
    turn
      ? { text: turn.next ? t('First up: {names}.', { names: listOf(namesIn(turn.next)) }) : '' }
      : { text: groupsAloud(present), isInstruction: true },
  ];
}

function turnAloud(item: OpenItem, { turn, step, count }: Present): string {
  const role = stepAt(item.block, item.progress.place)?.role;
  if (role === 'play') return t('{names}. Lights up.', { names: listOf(namesIn(turn?.on)) || count });
  return role === 'change' && turn?.next ? t('Next up: {names}.', { names: listOf(namesIn(turn.next)) }) : step;
}

function stepCalls(item: OpenItem, present: Present): Calls {
  const { place } = item.progress;
  if (!place || (present.kind !== 'drill' && present.kind !== 'turns')) return [];
  const said = (text: string): Calls[number] => ({ cue: 'step', key: `${place.round} ${place.step}`, text });
  if (present.turn) return [said(turnAloud(item, present))];
  const { step, count, isChanging } = present;
  if (isChanging)
    return [
      said(step || t('Change partners.')),
      { ...said(nextPlace(item) ? groupsAloud(present) : ''), isInstruction: true },
    ];
  if (place.step > 0) return [said(step || t('Switch.'))];
  const hasSteps = stepsOf(item.block, place.round).filter(({ role }) => role !== 'change').length > 1;
  return [said(`${place.round === 0 ? t('Begin.') : count}\n${hasSteps ? step : ''}`)];
}

function clockCalls(state: State, item: OpenItem, { groups, timer, kind }: Present): Calls {
  const left = endOf(timer) - (warningTime(item) ?? 0);
  const leaders = groups
    .filter(({ isSplit }) => isSplit)
    .flatMap(({ members }) => members.filter(({ isLeading }) => isLeading));
  const warning =
    kind === 'break' ? t('{length} of the break to go.', { length: lengthAloud(left) }) : lengthAloud(left);
  return [
    { cue: 'warning', text: phaseOf(state) === 'warned' ? warning : '' },
    {
      cue: 'lead',
      text: leaders.length > 0 ? t('{names}, your lead.', { names: listOf(leaders.map(({ name }) => name)) }) : '',
    },
  ];
}

export function calls(state: State, moment: Moment): Calls {
  const { context } = state;
  const { current } = context;
  const present = presentOf(state, moment);
  const isBreakOver = present?.kind === 'break' && phaseOf(state) === 'overtime';
  const timeIsUp: Calls[number] = { cue: 'block-end', text: isBreakOver ? t('The break is over.') : t('Time.') };
  const suggestions = suggestionsOf(context).map(({ lead, text }) => ({ text: `${lead}: ${text}`, isForHouse: true }));
  if (state.hasTag('ended')) return [timeIsUp, { text: t('That is all. Thank you, everyone.') }];
  if (!current || !present) return [{ text: t('Welcome to {title}.', { title: planTitle(context) }) }, ...suggestions];
  const own = [
    ...openingCalls(current, present),
    ...stepCalls(current, present),
    ...clockCalls(state, current, present),
  ];
  return [timeIsUp, ...own.map((call) => ({ ...call, key: `${current.id} ${call.key}` })), ...suggestions];
}
