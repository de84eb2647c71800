import type { Moment } from '../../../engine/activity';
import type { OrderItem } from '../../../engine/order';
import { t } from '../../../words/words';
import { titleOf } from '../beats';
import { type State, scenesOf } from '../context';
import { wantsAnotherRound } from '../go';
import { clockOf } from './audience';
import { castLine, returnInWords, returnOf, sceneTitle } from './scene';

export function order(state: State, moment: Moment): OrderItem[] {
  const { context } = state;
  const { current, structure, place, skipped } = context;
  const scenes = scenesOf(context);
  const hasEnded = state.hasTag('ended');
  const begun = scenes.flatMap((scene, index): OrderItem | [] => {
    const { jot, startedAt, endedAt } = scene;
    const [title, isOpen] = [sceneTitle(scene), scene === current && !hasEnded];
    if (startedAt === null) return isOpen ? { title, status: 'now', detail: t('Places') } : [];
    return {
      title,
      status: isOpen ? 'now' : 'done',
      detail: [castLine(context, scene), jot].filter(Boolean).join(' · '),
      length: endedAt === null ? null : endedAt - startedAt,
      timer: endedAt === null ? (context.wrap ?? clockOf(context)) : null,
      place: index,
    };
  });
  if (hasEnded) return begun;
  const rounds = current && wantsAnotherRound(state, moment) ? [{ ...current, round: current.round + 1 }] : [];
  return [
    ...begun,
    ...rounds.map((round): OrderItem => ({ title: sceneTitle(round), status: 'ahead', isStep: true })),
    ...structure.beats.slice(place + 1).map((beat): OrderItem => {
      if (skipped.includes(beat.id)) return { title: titleOf(beat), status: 'out', detail: t('Skipped') };

      return {
        title: titleOf(beat),
        status: 'ahead',
        preview: returnInWords(returnOf(context, beat, scenes)) || beat.words,
      };
    }),
  ];
}
