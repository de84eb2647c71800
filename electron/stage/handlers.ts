import { advise, type Reason, type Ruling, refuse } from '../../shared/engine/ruling';
import type { CommandOf, CommandType, Family, TypeIn } from '../../shared/protocol/commands';
import type { Answer } from '../../shared/protocol/messages';
import type { Client } from './clients';

/** No answer means that the command was taken. */
export type Outcome = Answer | undefined;

/** One handler for each command of a family. `seen` is the revision that was on the sender's screen, if it said. */
export type Handlers<Name extends Family = Family> = {
  [Type in TypeIn<Name>]: (command: CommandOf<Type>, client: Client, seen?: number) => Outcome | Promise<Outcome>;
};

/** For a frequent command that no screen shows, so that it starts no round of views. */
export const changingNoView = <Arguments extends unknown[], Result>(
  handler: (...given: Arguments) => Result,
): typeof handler => Object.assign((...given: Arguments) => handler(...given), { changesNoView: true });

export const refusal = (reason: Reason): { ruling: Ruling } => ({ ruling: refuse(reason) });

/** The command was taken, and the sender is told this. */
export const advice = (reason: Reason): { ruling: Ruling } => ({ ruling: advise(reason) });

export function dispatch<Type extends CommandType>(
  handlers: Handlers,
  command: CommandOf<Type> & { type: Type },
  client: Client,
  seen?: number,
): Outcome | Promise<Outcome> {
  return handlers[command.type as Type](command, client, seen);
}
