import type { PlayedScene } from '../../../engine/activity';
import { remembering } from '../../../util/remember';
import { t } from '../../../words/words';
import type { Context, Item, State } from '../context';
import { titleOf } from '../plan/blocks';

export const turnId = (block: string, round: number): string => `${block}-turn-${round + 1}`;

const scenesIn = remembering(({ id, block, progress }: Item, guests: Context['guests']): PlayedScene[] => {
  if (!progress || ['break', 'heading', 'note'].includes(block.kind)) return [];
  const sceneOf = (sceneId: string, title: string, players: string[]): PlayedScene => ({
    id: sceneId,
    title,
    card: block.words,
    cast: players.map((player) => ({ player })),
  });
  const title = titleOf(block, guests);
  if (block.kind !== 'turns') return [sceneOf(id, title, progress.groups.flat())];
  const taken = progress.groups.slice(0, (progress.place?.round ?? -1) + 1);
  return [
    sceneOf(id, title, []),
    ...taken.map((group, round) =>
      sceneOf(turnId(id, round), t('{title} · Turn {number}', { title, number: round + 1 }), group),
    ),
  ];
});

/** Each block that has been opened, and each turn in it. One that was cut into is among those ahead. */
export function scenes({ context }: State): PlayedScene[] {
  const { past, ahead, current } = context;
  return [...past, ...ahead.filter(({ progress }) => progress), ...(current ? [current] : [])].flatMap((item) =>
    scenesIn(item, context.guests),
  );
}
