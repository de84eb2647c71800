import type { Moment } from '../engine/activity';
import { hasEnded } from '../engine/game';
import type { StagedItem } from '../engine/staging';
import { isFilm, type Playhead } from '../show/films';
import type { Media } from '../show/media';
import type { Show } from '../show/show';
import type { Effects, Intermission } from '../show/sounds';
import { type Games, gameWithGo, innerGame, type NextStep, nextStep } from './host-and-guest';

/** The staging of a whole run: a game, and the block that it is played in. */
export interface RunStaging {
  intermission: (Intermission & { kind: 'walkIn' | 'interval' }) | null;
  /** The game's comes first. */
  items: StagedItem[];
  coming: Effects[];
  /** There is a house, and neither the block nor the beat has asked for it to see the clock. */
  isClockBackstage: boolean;
}

export const NOTHING_STAGED: RunStaging = { intermission: null, items: [], coming: [], isClockBackstage: false };

export function stagingOf(games: Games, show: Show, moment: Moment): RunStaging {
  const { host, guest } = games;
  const game = innerGame(games);
  const outer = host.activity.staging(host.state, moment);
  const inner = game?.activity.staging(game.state, moment);
  const kind = outer.intermission;
  const wanted = kind && show[kind];
  // Once its game has begun, a block's picture stays behind the game's words.
  const block = outer.item && { ...outer.item, needsWords: inner ? !inner.intermission : outer.item.needsWords };
  const scene = inner?.item && { ...inner.item, key: `${guest?.key}/${guest?.turn ?? ''}/${inner.item.key}` };
  return {
    intermission: wanted ? { ...wanted, kind } : null,
    items: [scene, block].flatMap((item) => item ?? []),
    coming: [...(inner?.coming ?? []), ...(outer.coming ?? [])].flatMap((effects) => effects ?? []),
    isClockBackstage: show.hasAudience === true && !outer.showsClock && !inner?.showsClock,
  };
}

export type AddressedCommand = Omit<NextStep, 'label'>;

/** The way on from a game that is over: to the next team, the mark or the next block. */
export function moveAfterGame(games: Games, moment: Moment): AddressedCommand | null {
  return games.guest && hasEnded(games.guest) ? nextStep(games, moment) : null;
}

export function endingOf(games: Games, moment: Moment): AddressedCommand | null {
  const { activity, state } = games.guest ?? gameWithGo(games, moment);
  const command = activity.staging(state, moment).ending;
  return command ? { activity: activity.id, command } : moveAfterGame(games, moment);
}

/** A file's name could give a coming card away, so the room is not told it. */
export type Picture = Omit<Media, 'name'>;

export interface Pictures {
  /** `inTurn` alternates with the words. */
  layout: 'behind' | 'alone' | 'inTurn';
  shown: Picture[];
  coming: Picture[];
  /** How far those that take turns have got. */
  playhead?: Playhead;
  /** It covers the picture and the words. */
  film?: { hash: string; playhead: Playhead };
}

export const unnamed = ({ name: _, ...picture }: Media): Picture => picture;

/** An item's film is not among them. */
export function picturesOf({ intermission, items, coming: ahead }: RunStaging): Pictures | undefined {
  const coming = ahead.flatMap(({ picture }) => (picture && !isFilm(picture) ? unnamed(picture) : []));
  for (const { effects, needsWords } of items) {
    if (!effects?.picture || isFilm(effects.picture)) continue;
    return {
      layout: effects.isPictureAlone && !needsWords ? 'alone' : 'behind',
      shown: [unnamed(effects.picture)],
      coming,
    };
  }
  const shown = intermission?.pictures?.map(unnamed) ?? [];
  return shown.length + coming.length > 0 ? { layout: 'inTurn', shown, coming } : undefined;
}
