import { type Turns, withTurn } from '../../people/fair-casting';
import type { PlayerId } from '../../people/roster';
import { remembering } from '../../util/remember';
import type { Duration } from '../../util/time';
import type { CharacterId, Context, Scene } from './context';

export interface Career {
  played: Turns;
  held: Turns;
  /** Up to their last exit. */
  stageTime: Duration;
  /** In the order in which they were last played. */
  characters: Set<CharacterId>;
}

interface Past {
  careers: Map<PlayerId, Career>;
  lastPlayers: Map<CharacterId, PlayerId>;
}

const newCareer = (): Career => ({
  played: { count: 0, last: -1 },
  held: { count: 0, last: -1 },
  stageTime: 0,
  characters: new Set(),
});

function readPast(scenes: readonly Scene[]): Past {
  const past: Past = { careers: new Map(), lastPlayers: new Map() };
  for (const [index, { appearances, holders }] of scenes.entries()) {
    for (const { player, character, from, to } of appearances) {
      const career = past.careers.get(player) ?? newCareer();
      career.played = withTurn(career.played, index);
      if (holders.some((holder) => holder.player === player)) career.held = withTurn(career.held, index);
      career.stageTime += (to ?? from) - from;
      career.characters.delete(character);
      career.characters.add(character);
      past.careers.set(player, career);
      past.lastPlayers.set(character, player);
    }
  }
  return past;
}

// Every view of every press asks about the past, and it changes only when someone enters or leaves.
const pastOf = remembering(readPast);

export const careerOf = (context: Context, player: PlayerId): Career =>
  pastOf(context.scenes).careers.get(player) ?? newCareer();

export const lastPlayerOf = ({ scenes }: Pick<Context, 'scenes'>, character: CharacterId): PlayerId | undefined =>
  pastOf(scenes).lastPlayers.get(character);
