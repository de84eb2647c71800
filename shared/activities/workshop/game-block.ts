import type { Command, Description, GuestRules } from '../../engine/activity';
import type { Offer } from '../../engine/offer';
import { type Ruling, refuse } from '../../engine/ruling';
import { guestProblem } from '../../evening/guests';
import type { Invitation } from '../../evening/host';
import type { Share } from '../../people/class-wishes';
import { type Player, presentIn } from '../../people/roster';
import { t } from '../../words/words';
import { type Context, type State, turnsOf } from './context';
import { guestFor, titleOf } from './plan/blocks';
import type { Block } from './plan/plan';

const playersIn = ({ roster, sittingOut }: Context): Player[] =>
  presentIn(roster).filter(({ id }) => !sittingOut.includes(id));

export function invitation({ context }: State): Invitation | null {
  const { current, roster, apart, together = [] } = context;
  if (current?.block.kind !== 'game') return null;
  const { game: activity, setup } = current.block;
  const turns = Object.fromEntries(roster.map(({ id }) => [id, turnsOf(context, id)]));
  const players = playersIn(context).filter(({ id }) => current.progress.players?.includes(id) ?? true);
  return { key: current.id, activity, setup, players, wishes: { apart, together, turns } };
}

export const gamesIn = (blocks: readonly Block[]): Description['games'] =>
  blocks.flatMap((block) =>
    block.kind === 'game' ? { title: block.title, activity: block.game, setup: block.setup } : [],
  );

/** What is wrong with a game block's own set-up, or null. */
export function blockProblem(block: Block, players: readonly Player[], guests: readonly GuestRules[]): string | null {
  const guest = guestFor(block, guests);
  const problem = guest && block.kind === 'game' && block.setup && guestProblem(guest, block.setup, players);
  return problem ? t('“{title}” cannot be played. {problem}', { title: titleOf(block, guests), problem }) : null;
}

/** Why a game cannot be given to so few, or null. */
function tooFewFor(block: Block, { only, count }: Share, guests: readonly GuestRules[]): string | null {
  const guest = guestFor(block, guests);
  const most = Math.min(only.length || Infinity, count ?? Infinity);
  return guest && most < guest.fewestPlayers
    ? t('{title} needs at least {fewest} players.', { title: t(guest.title), fewest: guest.fewestPlayers })
    : null;
}

export function reviewForGuests(
  { context }: State,
  { block, item, share }: Command & { block?: Block; item?: string; share?: Share },
  guests: readonly GuestRules[],
): Ruling | null {
  const given = context.ahead.find(({ id }) => id === item)?.block;
  const problem = share
    ? given && tooFewFor(given, share, guests)
    : block && blockProblem(block, playersIn(context), guests);
  return problem ? refuse(problem) : null;
}

/** Beside a game there is only the way on, Catch up, the finish and the block's time. The keys are the game's. */
export function besideGame({ key: _, ...offer }: Offer): Offer[] {
  if (offer.command.type === 'addTime')
    return [{ ...offer, label: t('{change} on this block|the change is such as +1 min', { change: offer.label }) }];
  return ['nextBlock', 'catchUp', 'setFinish'].includes(offer.command.type) ? [offer] : [];
}
