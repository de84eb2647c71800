import type { OperatorView, RunPlace } from '../../../shared/protocol/views';
import { currentView, useView } from '../../link/link';

/** Nothing of the console is drawn until its first view has come. */
export const useStageView = (): OperatorView => useView() as OperatorView;
export const stageView = (): OperatorView => currentView() as OperatorView;

export function useRunPlace(): RunPlace | null {
  const { place } = useStageView();
  return place.at === 'run' ? place : null;
}
