import { type Moment, type Seat, SHARED_PHONE } from '../../engine/activity';
import type { Phrase } from '../../stagecraft/phrases';
import { phraseAt } from '../../stagecraft/sheepskin';
import { remembering } from '../../util/remember';
import { type Context, holderOf, lastScene, type State } from './context';

export type SheepskinLocation = { on: 'paper' | 'laptop'; seat?: undefined } | { on: 'phone'; seat: Seat };

/**
 * A shared phone comes before the holder's own, since someone set it up for the purpose.
 * One that joins in mid-scene waits for the next, or in the Final for the next holder.
 */
export function locationFor(context: Context, { phones, seatedAt }: Moment, holder?: Seat): SheepskinLocation {
  const { carrier } = context.setup;
  if (carrier === 'paper' || carrier === 'laptop') return { on: carrier };
  const scene = lastScene(context);
  const isLate =
    scene?.endedAt === null && (seatedAt?.[SHARED_PHONE] ?? -1) >= (context.handOff?.at ?? scene.startedAt);
  const seat = [isLate ? undefined : SHARED_PHONE, holder].find((one) => one && phones.includes(one));
  return seat ? { on: 'phone', seat } : { on: carrier === 'printed' ? 'paper' : 'laptop' };
}

export const sheepskinLocation = remembering(
  (context: Context, moment: Moment): SheepskinLocation => locationFor(context, moment, holderOf(context)?.player),
);

/** Whether this phone shows the Sheepskin. */
export const carries = (state: State, seat: Seat, moment: Moment): boolean =>
  state.hasTag('playing') && sheepskinLocation(state.context, moment).seat === seat;

/** Whether this phone acts for the holder, wherever the Sheepskin is. */
export const holds = (state: State, seat: Seat, moment: Moment): boolean =>
  (state.hasTag('playing') && holderOf(state.context)?.player === seat) || carries(state, seat, moment);

export const currentPhrase = ({ setup, sheet, line }: Context): Phrase => phraseAt(setup, sheet, line);

/** Whether it is on paper or the laptop only because the phone that would carry it is not connected. */
export const hasLostItsPhone = (context: Context, moment: Moment): boolean =>
  ['auto', 'printed'].includes(context.setup.carrier) &&
  sheepskinLocation(context, moment).on !== 'phone' &&
  (moment.lostPhones ?? []).some((seat) => seat === SHARED_PHONE || seat === holderOf(context)?.player);
