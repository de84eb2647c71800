import { movesOf, type StateOf } from '../../engine/move';
import type { Member, PlayerId } from '../../people/roster';
import type { Wishes } from '../../people/wishes';
import type { Sheet } from '../../stagecraft/sheepskin';
import type { Trickling } from '../../stagecraft/trickle-in';
import type { Wrapping } from '../../stagecraft/wrap';
import { remembering } from '../../util/remember';
import { roman } from '../../util/text';
import type { Instant, RunTime, TimeOfDay } from '../../util/time';
import { t } from '../../words/words';
import type { Card } from './material';
import type { Setup } from './setup';

export type CharacterId = string;

export interface Character {
  id: CharacterId;
  name: string;
  note: string;
  fate: 'alive' | 'dead' | 'ghost';
  /** Stands for any number of servants, so it is never used up, and no rule counts it. */
  isNameless: boolean;
  isSarcastic: boolean;
  isCoward: boolean;
  /** The player who chose or made this character, and has first claim on it. */
  claimant: PlayerId | null;
  /** For a ghost: how many scenes had begun when it was raised. */
  raisedAfter?: number;
}

export interface Role {
  player: PlayerId;
  character: CharacterId;
}

export interface Casting {
  roles: Role[];
  holder: PlayerId;
}

/** `isChosen` when the operator made it, and has answered for any rule that it breaks. */
export type StandingCasting = Casting & { isChosen: boolean };

/** Where the chart is, and the move that may have upset the coming scene's casting. */
export interface Occasion {
  phase: 'interval' | 'vote' | 'finalCall';
  cause: string;
}

/** One that was typed is never retold, even if a ready deck has the same words. */
export type SceneCard = Card & { isTyped?: true };

export interface Scene {
  isFinal: boolean;
  card: SceneCard;
  startedAt: RunTime;
  endedAt: RunTime | null;
  appearances: (Role & { from: RunTime; to: RunTime | null })[];
  /** Everyone who has held the Sheepskin in it. The last of them has it now. */
  holders: Role[];
  deaths: { character: CharacterId; killer: PlayerId | null }[];
  weddings: [CharacterId, CharacterId][];
}

/** A line of the story so far. Scenes count from 1, and the operator's line has no player. */
export interface Jotting {
  scene: number;
  player: PlayerId | null;
  text: string;
}

/** News that takes the audience screen for a few seconds. */
export type Announcement = { at: RunTime } & (
  | { kind: 'entrance'; roles: Role[] }
  | { kind: 'handOn'; role: Role; isHurried: boolean }
  | { kind: 'death'; character: CharacterId }
  | { kind: 'wedding'; couple: CharacterId[] }
);

/** News from between scenes, which stays up until the next one starts. */
export interface Tiding {
  kind: 'death' | 'ghost' | 'newcomer';
  character: CharacterId;
}

export interface Context extends Wrapping, Trickling<Role> {
  setup: Setup;
  /** Under the first rules a card stayed just as it was typed, even with its own "In which". */
  dropsTypedLeads: boolean;
  startedAt: Instant;
  finishAt: Instant | null;
  roster: Member[];
  characters: Character[];
  /** The characters that the troupe has added, and how many scenes had begun by then. */
  madeInPlay: { character: CharacterId; after: number }[];
  /** Who the opening slide said would play whom. It gives way to anyone's choice. */
  billed: Role[];
  /** Every scene begun so far. */
  scenes: Scene[];
  /** In the order of the scenes, and then of writing. */
  story: Jotting[];

  drawPile: Card[];
  nextCard: SceneCard;
  /** Only once it has been retold: the deck's cards as the moves know them, by which one is picked. */
  untoldCards?: Card[];
  /** Settles what the casting rules leave open, so that a suggestion stays put until it is asked for again. */
  castingSeed: number;
  /** How many scenes before the Final the finish time left room for, when it was last asked. */
  sceneLimit: number | null;
  /** The class's wishes. They shape what is suggested, and forbid nothing. */
  wishes?: Wishes;
  /** The coming scene's casting. Null during a scene. */
  casting: StandingCasting | null;
  /** Those who arrived after the play had begun. */
  latecomers: PlayerId[];

  sheet: Sheet;
  line: number;
  /** Where Back returns to from the last line. */
  lineBeforeLast: number;
  /** How many lines have been turned on a screen, and under which of the scene's holders. */
  turned: { holder: number; count: number };
  /** The line on which the coming scene starts. */
  startingLine: number;
  fight: { start: RunTime; fighters: CharacterId[]; calledAt: RunTime | null } | null;
  poisons: string[];
  announcement: Announcement | null;
  tidings: Tiding[];

  ballots: Record<PlayerId, boolean>;
  /** How many scenes had been played when the troupe last chose to play on. */
  playedOnAfter: number | null;
  isHurried: boolean;
  /** The latest passing of the Sheepskin, and the line to start on if its place is not shown in time. */
  handOff: { at: RunTime; from: PlayerId; fallbackLine: number } | null;

  remembered: { player: PlayerId; text: string }[];
  linesRead: number;
}

export interface Choices {
  castingSeed(): number;
  /** The play's first casting also gives everyone else a character. */
  casting(context: Context, occasion: Occasion): StandingCasting & { billed?: Role[] };
  /** The coming scene's card, from the pile or if need be from the rest of the deck. */
  card(context: Context, pile: Card[]): Card;
  wings(context: Context, openers: Role[]): Role[];
  roles(context: Context, players: PlayerId[], taken: Role[]): Role[];
  /** Who takes the Sheepskin from a holder who has to go home. */
  heir(before: Context, others: Role[]): Role | null;
  cardOrder(count: number): number[];
  sheet(setup: Setup): Sheet;
  startingLine(): number;
  fallbackLine(lines: number): number;
  finishAt(time: TimeOfDay, from: Instant): Instant;
}

export type Phase = 'setup' | 'interval' | 'scene' | 'vote' | 'finalCall' | 'final' | 'epilogue' | 'curtain';
export type FightStage = 'fighting' | 'mayFinish' | 'finishIt';
type SceneCue = 'scene-start' | 'entrance' | 'wrap' | 'overtime' | 'hand-on' | 'death' | 'wedding' | 'scene-end';

export interface Cardenio {
  context: Context;
  choices: Choices;
  phase: Exclude<Phase, 'scene' | 'final'> | 'playing' | 'finalScene' | 'epilogue.writing';
  tag: 'playing' | 'casting' | 'counting' | 'tricklingIn' | FightStage | 'showingPlace' | 'ended';
  deadline: 'wrapRunsOut' | 'fightMinutePasses' | 'waveIsDue' | 'placeIsLost';
  cue: SceneCue | 'fight' | 'may-finish' | 'finish-it' | 'fight-end' | 'vote' | 'final' | 'epilogue' | 'curtain';
}

export type State = StateOf<Cardenio>;
export const move = movesOf<Cardenio>();

export const isFinalNext = (state: State): boolean => state.matches('finalCall');
export const lastScene = (context: Context): Scene | undefined => context.scenes.at(-1);
export const holderOf = (context: Context): Role | undefined => lastScene(context)?.holders.at(-1);

export function rolesOnStage(context: Context): Role[] {
  const appearances = lastScene(context)?.appearances ?? [];
  return appearances.filter(({ to }) => to === null).map(({ player, character }) => ({ player, character }));
}

export const roleOnStage = (context: Context, player: PlayerId): Role | undefined =>
  rolesOnStage(context).find((role) => role.player === player);

const byId = remembering((characters: readonly Character[]) => new Map(characters.map((one) => [one.id, one])));

export const characterOf = (context: Pick<Context, 'characters'>, id: CharacterId): Character | undefined =>
  byId(context.characters).get(id);

export const characterName = (context: Pick<Context, 'characters'>, id: CharacterId): string =>
  characterOf(context, id)?.name ?? t('Someone');

/** "Ghost of Sadwell", once he is one. */
export function nameOnStage(context: Context, id: CharacterId): string {
  const name = characterName(context, id);
  return characterOf(context, id)?.fate === 'ghost' ? t('Ghost of {character}', { character: name }) : name;
}

export const sceneTitle = (number: number, isFinal: boolean): string =>
  isFinal ? t('The Final Scene') : t('Scene {number}', { number: roman(number) });

export function changeLastScene(context: Context, change: (scene: Scene) => Partial<Scene>): Scene[] {
  const scene = lastScene(context);
  return scene ? [...context.scenes.slice(0, -1), { ...scene, ...change(scene) }] : context.scenes;
}
