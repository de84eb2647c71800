import { type Dice, diceFrom } from '../../random';
import { changeRoster, type PlayerId, presentIn, type RosterCommand } from '../../roster';
import { type RunTime, SECOND } from '../../time';
import { mayHold, nextCasting, rolesFor, wingsFor } from './casting';
import { toppedUp } from './characters';
import { type Context, changeLastScene, holderOf, lastScene, type Role, rolesOnStage, type Scene } from './context';
import { dealSheet, LAST_LINE } from './sheepskin';

const LATEST_RANDOM_START = 4;

export const rollCastingSeed = (dice: Dice): number => dice.between(0, 2 ** 31 - 1);

/** No card comes twice until the deck has been gone through. */
export function drawCard({ setup, drawPile }: Context, dice: Dice): Pick<Context, 'nextCard' | 'drawPile'> {
  const pile = drawPile.length > 0 ? drawPile : dice.shuffle(setup.deck.cards.filter(({ text }) => text.trim()));
  const [nextCard = setup.deck.first, ...rest] = pile;
  return { nextCard, drawPile: rest };
}

export function startScene(context: Context, at: RunTime, isFinal: boolean): Partial<Context> {
  const { setup } = context;
  const dice = diceFrom(context.random);
  const { roles, holder } = nextCasting(context, isFinal);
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
  return {
    scenes: [...context.scenes, scene],
    ...drawCard(context, dice),
    castingSeed: rollCastingSeed(dice),
    chosenCasting: null,
    sheet: setup.sheets === 'fresh' ? dealSheet(setup, dice) : context.sheet,
    line: context.startingLine,
    startingLine: setup.startsOnRandomLine ? dice.between(1, LATEST_RANDOM_START) : 1,
    announcement: null,
    wings: isFinal ? wingsFor(context, roles) : [],
    nextWave: isFinal ? { start: at, length: setup.firstWaveSeconds * SECOND } : null,
    random: dice.state(),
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

export function turnTo({ line, lineBeforeLast }: Context, to: number): Partial<Context> {
  return { line: to, lineBeforeLast: line === LAST_LINE ? lineBeforeLast : line };
}

/** For a player who is already on, this is a change of character. */
export function enter(context: Context, roles: Role[], at: RunTime): Partial<Context> {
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
    roles.some(({ character }) => character === role.character) ? rolesFor(context, [role.player], taken) : [role];
  return { scenes, wings: wings.flatMap(recast), announcement: { kind: 'entrance', roles, at } };
}

export function exit(context: Context, player: PlayerId, at: RunTime): Scene[] {
  return changeLastScene(context, (scene) => {
    const appearances = withExits(scene, at, (role) => role.player === player);
    const before = { ...context, scenes: context.scenes.slice(0, -1) };
    const others = rolesOnStage(context).filter((role) => role.player !== player);
    const heir = others.find((role) => mayHold(before, role)) ?? others[0];
    // The scene goes on when its holder has to go home.
    const needsHeir = heir && scene.holders.at(-1)?.player === player;
    return { appearances, holders: needsHeir ? [...scene.holders, heir] : scene.holders };
  });
}

export function followRoster(context: Context, command: RosterCommand, at: RunTime): Partial<Context> {
  const roster = changeRoster(context.roster, command);
  if (command.type === 'leave') {
    const isOthers = ({ player }: Role): boolean => player !== command.player;
    return {
      roster,
      scenes: exit(context, command.player, at),
      wings: context.wings.filter(isOthers),
      chosenCasting: context.chosenCasting?.roles.every(isOthers) ? context.chosenCasting : null,
    };
  }
  const characters = toppedUp(context.characters, context.setup.cast, presentIn(roster).length);
  const scene = lastScene(context);
  if (!scene?.isFinal || scene.endedAt !== null) return { roster, characters };
  const taken = [...rolesOnStage(context), ...context.wings];
  return {
    roster,
    characters,
    wings: [...context.wings, ...rolesFor({ ...context, roster, characters }, [command.person.id], taken)],
    nextWave: context.wings.length > 0 ? context.nextWave : { start: at, length: context.setup.waveSeconds * SECOND },
  };
}
