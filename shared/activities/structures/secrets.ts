import type { Moment } from '../../engine/moment';
import { isHere, nameIn, type PlayerId } from '../../people/roster';
import { namesOf } from '../../stagecraft/company';
import { unique } from '../../util/lists';
import { hasSecrets, isGuessed, labelOf, roleIn, roleName, theRole, titleOf } from './beats';
import { type Context, type Scene, type Slot, scenesOf } from './context';
import { playersAs, promptOf } from './dealing';
import type { BeatRole } from './structure';

export interface PromptView {
  label: string;
  /** Whose it is: a player, or "the Mole" while that is a secret. Null when it is the scene's. */
  owner: string | null;
  text: string;
}

/** What one person may know of one deal, and the room may not. */
export interface Secrets {
  title: string;
  /** For a player in a scene that has a secret role: theirs, or the ones that they do not have. */
  role: { isTheirs: boolean; names: string[]; isShared: boolean; others: string[] } | null;
  prompts: PromptView[];
}

export function promptView({ roster }: Context, scene: Scene, slot: Slot, namesAll = false): PromptView {
  const prompt = promptOf(scene, slot);
  const role = ['role', 'shared'].includes(prompt.goesTo) ? roleIn(scene.beat, prompt.role) : undefined;
  const owner =
    role && (slot.player === null || (role.isSecret && !namesAll))
      ? theRole(roleName(role))
      : slot.player && nameIn(roster, slot.player);
  return { label: labelOf(prompt), owner, text: slot.text };
}

export const isPublic = (scene: Scene, slot: Slot): boolean => promptOf(scene, slot).seenBy === 'everyone';

export const guessersIn = (scene: Scene): PlayerId[] =>
  unique(
    scene.beat.prompts.flatMap((prompt) => (isGuessed(scene.beat, prompt) ? playersAs(scene, prompt.hiddenFrom) : [])),
  );

/** The scenes that have secrets. Of the rounds that share a deal, only the last. */
export const dealsIn = (context: Context): Scene[] =>
  scenesOf(context).filter(({ beat }, place, scenes) => hasSecrets(beat) && !scenes[place + 1]?.keptBy.length);

export const unrevealed = (context: Context): Scene[] =>
  dealsIn(context).filter(({ revealedIn }) => revealedIn === null);

export const hiddenRoles = ({ beat }: Scene): BeatRole[] =>
  beat.roles.filter(({ isSecret, isRest }) => isSecret && !isRest);

/** A deal stands until it is revealed, or its beat or one of its secret roles is dealt again. The latest is first. */
export function standingDeals(context: Context): Scene[] {
  const replaces = (later: Scene, scene: Scene): boolean =>
    later.beat.id === scene.beat.id ||
    hiddenRoles(later).some(({ name }) => hiddenRoles(scene).some((role) => role.name === name));
  return unrevealed(context)
    .reverse()
    .filter((scene, place, deals) => !deals.slice(0, place).some((later) => replaces(later, scene)));
}

export function mayKnow(scene: Scene, slot: Slot, player: PlayerId): boolean {
  const { seenBy, role, hiddenFrom, shownTo = null } = promptOf(scene, slot);
  const has = (id: string | null): boolean => playersAs(scene, id).includes(player);
  if (seenBy === 'owner') return slot.player === null ? has(role) : slot.player === player;
  return seenBy === 'only' ? has(shownTo) : seenBy === 'allBut' && !has(hiddenFrom);
}

function roleOf(context: Context, scene: Scene, player: PlayerId): Secrets['role'] {
  const theirs = scene.beat.roles.find(({ id, isSecret }) => isSecret && playersAs(scene, id).includes(player));
  const names = (theirs ? [theirs] : hiddenRoles(scene)).map(roleName);
  if (names.length === 0 || !scene.dealtTo.includes(player)) return null;
  const sharers = theirs?.knowsOthers ? playersAs(scene, theirs.id).filter((id) => id !== player) : [];
  const isShared = theirs !== undefined && (theirs.isRest === true || theirs.count > 1);
  return { isTheirs: theirs !== undefined, names, isShared, others: namesOf(context, sharers) };
}

export function secretsOf(context: Context, deals: Scene[], player: PlayerId): Secrets[] {
  if (!isHere(context.roster, player)) return [];
  return deals.flatMap((scene) => {
    const role = roleOf(context, scene, player);
    const prompts = scene.slots
      .filter((slot) => slot.text && mayKnow(scene, slot, player))
      .map((slot) => ({
        ...promptView(context, scene, slot),
        ...(promptOf(scene, slot).seenBy === 'owner' && { owner: null }),
      }));
    return role || prompts.length > 0 ? { title: titleOf(scene.beat), role, prompts } : [];
  });
}

/** What the room is shown while the guessers are out. */
export const guessedIn = (context: Context, scene: Scene): PromptView[] =>
  scene.slots
    .filter((slot) => isGuessed(scene.beat, promptOf(scene, slot)))
    .map((slot) => promptView(context, scene, slot));

/** A phone that may have left another seat since the deal is not sent it, or one player could read another's. */
export const isSwapped = ({ dealtAt }: Scene, { swappedAt }: Moment, seat: PlayerId): boolean =>
  (swappedAt?.[seat] ?? -1) >= dealtAt;

/** Everyone who is new to the deal and has no phone is called, whether or not they have anything to learn. */
export function nextToCall({ current, calledUp }: Context, moment: Moment): PlayerId | undefined {
  const hasPhone = (id: PlayerId): boolean =>
    current !== null && moment.phones.includes(id) && !isSwapped(current, moment, id);
  return current?.players.find((id) => !hasPhone(id) && !calledUp.includes(id) && !current.keptBy.includes(id));
}
