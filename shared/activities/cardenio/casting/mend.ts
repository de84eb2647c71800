import type { PlayerId } from '../../../people/roster';
import { partsAnyone, withPartners } from '../../../people/wishes';
import { sortBy } from '../../../util/lists';
import { type Choices, type Context, characterOf, lastScene, type Occasion, type Role } from '../context';
import { isAmong, satOut } from '../holding';
import { careerOf } from '../past';
import { keptCharacter, ownCharacter, rolesFor, withEveryone, withLawfulCharacters } from './roles';
import { chooseHolder, isFitToHold, queueOf, suggestFinal, suggestScene } from './suggest';

/** A casting that the room has seen, or that the operator chose, changes only in the places that must. */
export function standingCasting(context: Context, { phase, cause }: Occasion): ReturnType<Choices['casting']> {
  const { casting } = context;
  const isFinal = phase === 'finalCall';
  if (!casting) {
    const suggested = isFinal ? suggestFinal(context) : suggestScene(context);
    const isOpening = cause === 'raiseCurtain';
    return { ...suggested, isChosen: false, ...(isOpening && { billed: [...withEveryone(context, suggested.roles)] }) };
  }
  const { isChosen } = casting;
  const queue = queueOf(context);
  let { roles } = casting;
  const nextInLine = (): PlayerId[] => {
    const on = roles.map(({ player }) => player).filter((id) => queue.includes(id));
    const off = queue.filter((id) => !on.includes(id));
    const { wishes } = context;
    if (!wishes) return off;
    return sortBy(off, (id) => [
      satOut(context, id) ? 0 : 1,
      partsAnyone([...on, id], wishes.apart) ? 1 : 0,
      withPartners(id, wishes.together).some((partner) => on.includes(partner)) ? 0 : 1,
    ]);
  };
  const without = (role: Role): Role[] => roles.filter((other) => other !== role);
  const recast = (role: Role, player: PlayerId | undefined): void => {
    const taken = player ? rolesFor(context, [player], without(role)) : [];
    // Someone with no character yet takes over the one that the room has read. In scene I, the part may be the lead.
    const hasOwn = player && (context.scenes.length === 0 ? keptCharacter : ownCharacter)(context, player);
    const isInherited = player && player !== role.player && !hasOwn && !queue.includes(role.player);
    roles = roles.flatMap((one) => (one !== role ? one : isInherited ? { ...role, player } : taken));
  };
  const bringOn = (player: PlayerId | undefined): void => {
    roles = [...roles, ...rolesFor(context, player ? [player] : [], roles)];
  };

  for (const role of roles.filter(({ player }) => !queue.includes(player))) recast(role, nextInLine()[0]);

  const justDied = cause === 'death' ? lastScene(context)?.deaths.at(-1)?.character : undefined;
  const hasLostPart = ({ player, character }: Role): boolean => {
    const { fate, claimant } = characterOf(context, character) ?? {};
    if (fate === 'dead') return !isChosen || character === justDied;
    if (isChosen || !['claim', 'addCharacter', 'raiseGhost'].includes(cause)) return false;
    const own = ownCharacter(context, player);
    const isClaimedByAnother = claimant && claimant !== player && ownCharacter(context, claimant) === character;
    return Boolean(isClaimedByAnother) || (own !== undefined && own !== character);
  };
  for (const { player } of roles.filter(hasLostPart)) {
    // Whoever has the character that they chose makes way, and is recast in their own turn.
    const own = ownCharacter(context, player);
    const others = roles.filter(
      (role) => role.player !== player && !(own && isAmong(context, own, [role]) && hasLostPart(role)),
    );
    roles = roles.flatMap((role) => (role.player === player ? rolesFor(context, [player], others) : role));
  }

  if (!isChosen && !isFinal) {
    const repeaters = roles.filter(({ player }) => !satOut(context, player));
    const mostPlayed = sortBy(repeaters, ({ player }) => [
      -careerOf(context, player).played.count,
      player === casting.holder ? 1 : 0,
    ]);
    for (const role of mostPlayed) {
      const waiting = nextInLine().find((player) => satOut(context, player));
      if (waiting) recast(role, waiting);
    }
  }

  const mustSuitCard = cause === 'chooseCard' || cause === 'drawCard' || !isChosen;
  const fewest = mustSuitCard ? Math.max(2, context.nextCard.needs ?? 0) : Math.min(2, casting.roles.length);
  for (const player of nextInLine().slice(0, Math.max(0, fewest - roles.length))) bringOn(player);

  if (roles.every((role, place) => role === casting.roles[place]) && roles.length === casting.roles.length)
    return casting;
  const keepsHolder = roles.some(({ player }) => player === casting.holder);
  if (!keepsHolder && !roles.some(({ player }) => isFitToHold(context, player)))
    bringOn(nextInLine().find((player) => isFitToHold(context, player)));
  const holder = keepsHolder
    ? casting.holder
    : (chooseHolder(
        context,
        roles.map(({ player }) => player),
      ) ?? '');
  const isAsChosen = isChosen && keepsHolder;
  return { ...(isAsChosen ? { roles, holder } : withLawfulCharacters(context, { roles, holder })), isChosen };
}
