import type { ReactNode } from 'react';
import { msg, t } from '../../../shared/words/words';
import { Action, type ActionProps } from '../kit/action';
import { send } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';

interface Props extends Pick<ActionProps, 'keyName' | 'look'> {
  card: 'howToPlay' | 'join' | 'test';
  labels?: [putUp: string, takeDown: string];
  onTakenDown?(): void;
}

/** A house is never shown How to play or the join code. */
const BACKSTAGE = [msg('Show it to the performers'), msg('Take it off the performers’ screen')] as const;
const IN_THE_ROOM = [msg('Show it to the room'), msg('Take it off the audience screen')] as const;

/** Puts a card up, or takes it down. */
export function CardAction({ card, labels, onTakenDown, ...action }: Props): ReactNode {
  const { room } = useStageView();
  const isUp = room.card === card;
  const [putUp = '', takeDown = ''] = labels ?? (room.hasAudience ? BACKSTAGE : IN_THE_ROOM).map((label) => t(label));
  const toggle = (): unknown =>
    send({ type: 'showCard', card: isUp ? null : card }).then(() => isUp && onTakenDown?.());
  return <Action {...action} label={isUp ? takeDown : putUp} onPress={toggle} />;
}
