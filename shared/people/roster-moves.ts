import type { EventOf, Move, Terms } from '../engine/move';
import {
  describeRosterChange,
  idSchema,
  type Member,
  type Player,
  type PlayerId,
  playerSchema,
  type RosterCommand,
  reviewRosterChange,
} from './roster';

type WithRoster = Terms & { context: { roster: Member[] } };

/** Every activity takes `arrive` and `leave`, at any moment. The frame has its own form for them, so they make no offers. */
export function rosterMoves<T extends WithRoster>(
  effect: (context: T['context'], event: EventOf<T, RosterCommand>) => Partial<T['context']>,
): { arrive: Move<T, { person: Player }>; leave: Move<T, { player: PlayerId }> } {
  const both = {
    label: ({ context }, command) => describeRosterChange(context.roster, command as RosterCommand),
    ruling: ({ context }, command) => reviewRosterChange(context.roster, command as RosterCommand),
    effect: (context, event) => effect(context, event as EventOf<T, RosterCommand>),
    offers: () => [],
  } satisfies Move<T>;
  return { arrive: { ...both, fields: { person: playerSchema } }, leave: { ...both, fields: { player: idSchema } } };
}
