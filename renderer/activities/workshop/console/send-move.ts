import type { MoveCommand } from '../../../../shared/activities/workshop/moves';
import type { OperatorView } from '../../../../shared/activities/workshop/views/operator';
import { sendMove as sendAnyMove } from '../../../operator/kit/feedback';

export interface ViewProps {
  view: OperatorView;
}

export interface FormProps extends ViewProps {
  onDone(): void;
}

export const sendMove = (move: MoveCommand): Promise<boolean> => sendAnyMove(move, 'workshop');

export const headsIn = ({ people }: OperatorView): number => people.filter(({ isSittingOut }) => !isSittingOut).length;
