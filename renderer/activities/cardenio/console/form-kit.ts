import type { MoveCommand } from '../../../../shared/activities/cardenio/moves';
import type { OperatorView } from '../../../../shared/activities/cardenio/views/operator';
import type { Offer } from '../../../../shared/engine/offer';
import { sendMove as sendAnyMove } from '../../../operator/kit/feedback';

export interface ViewProps {
  view: OperatorView;
}

export interface FormProps extends ViewProps {
  offer: Offer;
  onDone(): void;
}

/** Forms send the move itself, so that what was typed still counts once its offer has gone. */
export const sendMove = (move: MoveCommand): Promise<boolean> => sendAnyMove(move);
