import type { Moment, Summary } from '../../../engine/activity';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { phaseOf, type State } from '../context';
import { leaderNotes } from '../plan/coaching';
import { backAtText } from '../plan/wording';
import { forecast, isLate, outlookText } from '../timing/forecast';
import { whoIsOn } from './house';
import { namesIn, planTitle, presentOf } from './present';

export function summary(state: State, moment: Moment): Summary {
  const { context } = state;
  const phase = phaseOf(state);
  const present = presentOf(state, moment);
  const hasOutlook = phase !== 'ended' && !context.isQuickTimer;
  const ahead = forecast(context, moment);
  const doing = {
    ready: t('Ready to begin'),
    explaining: t('Instructions'),
    overtime: t('Time is up'),
    ended: t('Ended'),
  };
  const step = phase in doing ? doing[phase as keyof typeof doing] : present?.step;
  const backAt = present?.backAt && backAtText(present.backAt, moment.hours);
  return {
    title: present?.title ?? planTitle(context),
    detail: [present?.count, step, listOf(namesIn(present?.turn?.on)), backAt].filter(Boolean).join(' · '),
    on: present ? whoIsOn(present) : [],
    timer: present?.timer ?? null,
    isLeadersTimer: !['counting', 'warned', 'overtime'].includes(phase),
    outlook: hasOutlook ? { text: outlookText(ahead, context, moment.hours), isLate: isLate(ahead) } : null,
    notes: (context.current && leaderNotes(context.current.block)) || null,
  };
}
