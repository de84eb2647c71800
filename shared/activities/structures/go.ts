import type { Moment } from '../../engine/moment';
import { presentIds } from '../../stagecraft/company';
import { SECOND } from '../../util/time';
import { keepsDeal } from './beats';
import { roundsOf, type State } from './context';
import { isDealOld, playersAs } from './dealing';

/** Whether the open beat has another round to come. The leader can always play one more, or move on. */
export function wantsAnotherRound({ context }: State, { now }: Moment): boolean {
  const { current } = context;
  if (!current) return false;
  const { repeats, who, roles } = current.beat;
  const rounds = roundsOf(context, current);
  const present = presentIds(context);
  switch (repeats.kind) {
    case 'once':
      return false;
    case 'times':
      return current.round < repeats.times;
    case 'open': {
      const elapsed = now - (rounds[0]?.startedAt ?? now);
      return current.round < repeats.times && (repeats.seconds === null || elapsed < repeats.seconds * SECOND);
    }
    case 'everyone': {
      // When all are on every time, a turn is a turn in the first open role.
      const lead = who.kind === 'some' || who.kind === 'oneStays' ? undefined : roles.find(({ isSecret }) => !isSecret);
      const hadTurn = rounds.flatMap((scene) => (lead ? playersAs(scene, lead.id) : scene.players));
      // The count also ends it when nobody records who stepped up.
      return current.round < present.length && present.some((id) => !hadTurn.includes(id));
    }
  }
}

/** A deal that stands through the rounds is voted on, and revealed, after the last. */
const isDealOver = (state: State, moment: Moment): boolean =>
  !(state.context.current && keepsDeal(state.context.current.beat) && wantsAnotherRound(state, moment));

export const wantsVote = (state: State, moment: Moment): boolean =>
  state.context.current?.beat.vote !== undefined && isDealOver(state, moment);

export const wantsReveal = (state: State, moment: Moment): boolean =>
  state.context.current?.beat.reveals === true && isDealOver(state, moment);

export const wantsGuesserOut = ({ context: { current } }: State): boolean => current !== null && !isDealOld(current);
