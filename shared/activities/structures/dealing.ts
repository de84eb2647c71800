import { isHere, type PlayerId } from '../../people/roster';
import { presentIds } from '../../stagecraft/company';
import { lastLine } from '../../stagecraft/sheepskin';
import type { RunTime } from '../../util/time';
import { flowsOn, isGuessed, keepsDeal, needsCast, playersNeeded, roleIn, withRestHidden } from './beats';
import type { Choices, Context, Scene, Slot } from './context';
import { playersOf, storyBefore } from './returns';
import type { Beat, Prompt } from './structure';

/** The event that a deal is made for. */
export interface Dealer {
  at: RunTime;
  choose: Choices;
}

export const promptOf = ({ beat }: Scene, slot: Slot): Prompt =>
  beat.prompts.find(({ id }) => id === slot.prompt) as Prompt;

export const playersAs = ({ parts }: Scene, role: string | null): PlayerId[] =>
  parts.filter((part) => part.role === role).map(({ player }) => player);

function castFor(context: Context, scene: Scene, choose: Choices): PlayerId[] {
  const { beat } = scene;
  const { who } = beat;
  const present = presentIds(context);
  const stillHere = (players: PlayerId[] = []): PlayerId[] => players.filter((id) => present.includes(id));
  const needed = playersNeeded(beat);
  switch (who.kind) {
    case 'some':
      return choose.cast(context, scene, [], needed, Math.max(needed, who.most));
    case 'oneStays':
      return choose.cast(context, scene, stillHere(context.past.at(-1)?.players).slice(-1), needed, needed);
    case 'same': {
      const same = stillHere(playersOf(storyBefore(context, beat, context.past)));
      if (!needsCast(beat)) return same;
      return same.length > 0 ? choose.cast(context, scene, same, needed, needed) : present;
    }
    case 'volunteers':
      return needsCast(beat) ? present : [];
    case 'everyone':
      return present;
  }
}

function ownersOf(scene: Scene, prompt: Prompt): (PlayerId | null)[] {
  if (prompt.goesTo === 'scene' || prompt.goesTo === 'shared') return [null];
  if (prompt.goesTo === 'role') return playersAs(scene, prompt.role);
  const guessers = isGuessed(scene.beat, prompt) ? playersAs(scene, prompt.hiddenFrom) : [];
  return scene.players.filter((id) => !guessers.includes(id));
}

/** Draws for each slot that `isWanted`. One with no deck stays as it is. */
export function withCards(context: Context, scene: Scene, isWanted: (slot: Slot) => boolean, choose: Choices): Slot[] {
  let { slots } = scene;
  for (const { id, deck, seenBy } of scene.beat.prompts) {
    const wanted = slots.filter((slot) => slot.prompt === id && isWanted(slot));
    if (wanted.length === 0 || deck === null) continue;
    const inHand = slots.map(({ text }) => text);
    const cards = choose.cards(context, deck, wanted.length, inHand, seenBy !== 'everyone');
    slots = slots.map((slot) => {
      const text = cards[wanted.indexOf(slot)];
      return text === undefined ? slot : { prompt: slot.prompt, player: slot.player, text };
    });
  }
  return slots;
}

function holdingFor(context: Context, scene: Scene, choose: Choices): Scene['holding'] {
  const { sheepskin } = scene.beat;
  if (!sheepskin || scene.players.length === 0) return null;
  const dealtSheet = choose.sheet(context, scene);
  const heard = context.past.flatMap(({ holding }) => holding?.cues ?? []);
  const cues = sheepskin.deck ? choose.cards(context, sheepskin.deck, lastLine(dealtSheet), heard, false) : [];
  return { ...dealtSheet, cues, line: 1 };
}

/** Those who have the deal of an earlier round keep it, unless it has been revealed or an open role has lost its player. */
export const canStand = ({ roster }: Context, { beat, parts, revealedIn }: Scene): boolean =>
  keepsDeal(beat) &&
  revealedIn === null &&
  parts.every(
    ({ role, player }) => isHere(roster, player) || roleIn(beat, role)?.isSecret || roleIn(beat, role)?.isRest,
  );

/**
 * Gives these players the scene's roles and prompts. What is open stays with whoever had it. Unless the deal is
 * `keptBy` anyone, every secret is dealt afresh, since someone who knew one may now be the one who must not.
 */
export function dealt(
  context: Context,
  before: Scene,
  players: PlayerId[],
  { at, choose }: Dealer,
  keptBy: PlayerId[] = [],
): Scene {
  const { beat } = before;
  const isKept = keptBy.length > 0;
  // Someone who has gone home keeps a secret role, since dealing it again would tell the room whose it was.
  const parts = before.parts.filter(({ role, player }) =>
    roleIn(beat, role)?.isSecret ? isKept : players.includes(player),
  );
  const cast = { ...before, players, parts, keptBy, dealtTo: players, dealtAt: isKept ? before.dealtAt : at };
  const scene = { ...cast, parts: beat.roles.length > 0 ? choose.parts(context, cast) : [] };
  const slots = beat.prompts.flatMap((prompt) => {
    const isOpen = prompt.seenBy === 'everyone';
    const earlier = before.slots.filter((slot) => (isOpen || isKept) && slot.prompt === prompt.id);
    const goesByPlace = isOpen && prompt.goesTo !== 'each';
    return ownersOf(scene, prompt).map((player, place) => {
      const same = goesByPlace ? earlier[place] : earlier.find((slot) => slot.player === player);
      return { text: '', ...same, prompt: prompt.id, player };
    });
  });
  const isDrawn = (slot: Slot): boolean => slot.text === '' && (flowsOn(beat) || !promptOf(scene, slot).isAsked);
  return {
    ...scene,
    slots: withCards(context, { ...scene, slots }, isDrawn, choose),
    holding: holdingFor(context, scene, choose),
  };
}

/** Who plays the round after this one, if its deal stands. */
export function castKeptFrom(context: Context, scene: Scene): PlayerId[] | null {
  if (!canStand(context, scene)) return null;
  const isForAll = ['everyone', 'volunteers'].includes(scene.beat.who.kind);
  return isForAll ? presentIds(context) : scene.dealtTo.filter((id) => isHere(context.roster, id));
}

export const isDealOld = ({ players, keptBy }: Pick<Scene, 'players' | 'keptBy'>): boolean =>
  keptBy.length > 0 && players.every((id) => keptBy.includes(id));

export function openScene(context: Context, beat: Beat, round: number, dealer: Dealer): Scene {
  const undealt = { players: [], parts: [], slots: [], dealtAt: dealer.at, dealtTo: [], keptBy: [] };
  const unplayed = {
    startedAt: null,
    endedAt: null,
    enteredAt: {},
    leftAt: {},
    jot: '',
    vote: null,
    holding: null,
    revealedIn: null,
  };
  const scene = { beat: withRestHidden(beat), round, ...undealt, ...unplayed };
  const last = round > 1 ? context.past.at(-1) : undefined;
  const kept = last && castKeptFrom(context, last);
  if (!kept) return dealt(context, scene, castFor(context, scene, dealer.choose), dealer);
  const slots = last.slots.filter((slot) => promptOf(last, slot).seenBy !== 'everyone');
  return dealt(context, { ...scene, parts: last.parts, slots, dealtAt: last.dealtAt }, kept, dealer, last.dealtTo);
}
