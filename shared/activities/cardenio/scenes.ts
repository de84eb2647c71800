import type { EventOf } from '../../engine/move';
import type { PlayerId } from '../../people/roster';
import { listOf } from '../../util/text';
import { type RunTime, SECOND, type Timer } from '../../util/time';
import { t } from '../../words/words';
import {
  type Cardenio,
  type Context,
  changeLastScene,
  characterName,
  holderOf,
  lastScene,
  type Role,
  rolesOnStage,
  type Scene,
} from './context';
import type { Card } from './material';
import { sceneLimit } from './scenes-left';

type Event<Fields = unknown> = EventOf<Cardenio, Fields>;

/** No card comes twice until the deck has been gone through. */
function pileOf({ setup, drawPile }: Context, choose: Event['choose']): Card[] {
  const cards = setup.deck.cards.filter(({ text }) => text.trim());
  return drawPile.length > 0 ? drawPile : choose.cardOrder(cards.length).flatMap((place) => cards[place] ?? []);
}

export function drawCard(context: Context, choose: Event['choose'], pile = pileOf(context, choose)): Partial<Context> {
  const nextCard = choose.card(context, pile);
  const place = pile.findIndex(({ text }) => text === nextCard.text);
  return { nextCard, drawPile: pile.filter((_, index) => index !== place) };
}

export function startScene(context: Context, event: Event, isFinal: boolean): Partial<Context> {
  const { at, choose } = event;
  const { setup } = context;
  const { roles, holder } = context.casting ?? { roles: [] };
  const scene: Scene = {
    isFinal,
    card: context.nextCard,
    startedAt: at,
    endedAt: null,
    appearances: roles.map((role) => ({ ...role, from: at, to: null })),
    holders: roles.filter(({ player }) => player === holder),
    deaths: [],
    weddings: [],
  };
  const pile = pileOf(context, choose);
  const scenes = [...context.scenes, scene];
  const begun = {
    scenes,
    sceneLimit: sceneLimit({ ...context, scenes }, event),
    castingSeed: choose.castingSeed(),
    casting: null,
  };
  return {
    ...begun,
    ...drawCard({ ...context, ...begun }, choose, pile),
    sheet: setup.sheets === 'fresh' ? choose.sheet(setup) : context.sheet,
    line: context.startingLine,
    startingLine: setup.startsOnRandomLine ? choose.startingLine() : 1,
    turned: { holder: 0, count: 0 },
    announcement: null,
    tidings: [],
    wings: isFinal ? choose.wings(context, roles) : [],
    nextWave: isFinal ? { start: at, length: setup.firstWaveSeconds * SECOND } : null,
  };
}

const withExits = ({ appearances }: Scene, at: RunTime, leaves: (role: Role) => boolean): Scene['appearances'] =>
  appearances.map((role) => (role.to === null && leaves(role) ? { ...role, to: at } : role));

export function endScene(context: Context, at: RunTime): Partial<Context> {
  return {
    scenes: changeLastScene(context, (scene) => ({ endedAt: at, appearances: withExits(scene, at, () => true) })),
    fight: null,
    wings: [],
    nextWave: null,
  };
}

/** For a player who is already on, this is a change of character. */
export function enter(context: Context, roles: Role[], { at, choose }: Event): Partial<Context> {
  const isEntering = ({ player }: Role): boolean => roles.some((role) => role.player === player);
  const newHolder = roles.filter(({ player }) => player === holderOf(context)?.player);
  const scenes = changeLastScene(context, (scene) => ({
    appearances: [...withExits(scene, at, isEntering), ...roles.map((role) => ({ ...role, from: at, to: null }))],
    holders: [...scene.holders, ...newHolder],
  }));
  // Someone who is still waiting may just have had their character taken.
  const wings = context.wings.filter((role) => !isEntering(role));
  const taken = [...rolesOnStage({ ...context, scenes }), ...wings];
  const recast = (role: Role): Role[] =>
    roles.some(({ character }) => character === role.character) ? choose.roles(context, [role.player], taken) : [role];
  return { scenes, wings: wings.flatMap(recast), announcement: { kind: 'entrance', roles, at } };
}

export function exit(context: Context, { player, at, choose }: Event<{ player: PlayerId }>): Scene[] {
  return changeLastScene(context, (scene) => {
    const appearances = withExits(scene, at, (role) => role.player === player);
    const before = { ...context, scenes: context.scenes.slice(0, -1) };
    const others = rolesOnStage(context).filter((role) => role.player !== player);
    // The scene goes on when its holder has to go home.
    const heir = scene.holders.at(-1)?.player === player && choose.heir(before, others);
    return { appearances, holders: heir ? [...scene.holders, heir] : scene.holders };
  });
}

export const comingWave = ({ wings, setup }: Context): Role[] => wings.slice(0, setup.waveSize);

export const enterCall = (characters: string[]): string =>
  t('{count, plural, one {Enter {characters}} other {Enter {characters}}}|stage direction', {
    count: characters.length,
    characters: listOf(characters),
  });

/** Once time is short, everyone speeds up, and so do the entrances. */
export const waveTimer = ({ setup }: Context, start: RunTime, isHurried: boolean): Timer => ({
  start,
  length: (setup.waveSeconds * SECOND) / (isHurried ? 2 : 1),
});

/** For a message that says whom the Final waits for. Null once everyone has had the chance to enter. */
export function yetToEnter(context: Context): { count: number; characters: string } | null {
  const names = context.wings.map(({ character }) => characterName(context, character));
  return names.length > 0 ? { count: names.length, characters: listOf(names.slice(0, 2)) } : null;
}

/** Whether the Final, with everyone on, still lacks its wedding or death. */
export function isOutcomeOwed(context: Context): boolean {
  const scene = lastScene(context);
  return scene?.isFinal === true && context.wings.length + scene.weddings.length + scene.deaths.length === 0;
}
