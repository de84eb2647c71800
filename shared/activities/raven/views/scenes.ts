import type { PlayedScene } from '../../../engine/activity';
import { unique } from '../../../util/lists';
import { t } from '../../../words/words';
import { titleOf } from '../content/voices';
import { type State, voiceOf } from '../context';

/** The story is told without a break, so it is one scene. */
export function scenes({ context }: State): PlayedScene[] {
  if (context.startedAt === null) return [];
  const cast = unique(context.spells.map(({ player }) => player)).map((player) => ({
    player,
    part: titleOf(voiceOf(context, player)),
  }));
  return [{ id: 'story', title: t('The story'), card: context.title, cast }];
}
