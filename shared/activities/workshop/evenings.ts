import { chosenOn, type Documents, findOn } from '../../library/shelf';
import type { EveningId } from '../../show/evenings';
import { eveningOf, type Plan } from './plan/plan';
import { planShelf } from './plan/shelves';
import type { Setup, StoredSetup } from './setup';

export const USUAL_PLANS: Record<EveningId, string> = {
  workshop: 'listening-and-scenes',
  rehearsal: 'rehearsal',
  show: 'night-of-improv',
};

export const eveningIn = ({ runs, plan, show }: Setup): EveningId =>
  eveningOf(runs === 'plan' ? plan : { name: '', show });

/** The changes that make a plan one of this sort. */
export function asEvening(evening: EveningId, { show }: Pick<Plan, 'show'>): Pick<Plan, 'show' | 'isRehearsal'> {
  const hasAudience = evening === 'show';
  return { isRehearsal: evening === 'rehearsal', ...((show || hasAudience) && { show: { ...show, hasAudience } }) };
}

/** The set-up with the plan of this sort that was last open, or else the usual one. */
export function turnedTo(evening: EveningId, setup: StoredSetup, library: Documents): StoredSetup {
  const open = chosenOn(library, planShelf, setup.planId);
  const { [evening]: lastId, ...lastPlans } = { ...setup.lastPlans, [eveningOf(open.data)]: open.id };
  const last = findOn(library, planShelf, lastId);
  const planId = last && eveningOf(last.data) === evening ? last.id : USUAL_PLANS[evening];
  return { ...setup, runs: 'plan', planId, lastPlans };
}
