import type { For } from '../../../engine/activity';
import type { Timer } from '../../../util/time';
import type { State } from '../context';
import { clockOf, type LineView, linesOf, type StoryView, storyView } from './story';

export interface OperatorView extends For<'operator', StoryView> {
  lines: LineView[];
  clock: Timer | null;
}

export function operatorView(state: State): OperatorView {
  const { context } = state;
  return {
    ...storyView(state),
    lines: linesOf(context),
    clock: clockOf(context),
  };
}
