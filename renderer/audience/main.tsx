import '../styles/base.css';
import type { ReactNode } from 'react';
import type { RoomView } from '../../shared/protocol/views';
import { language, msg } from '../../shared/words/words';
import { useSounds } from '../sound/use-sounds';
import { openScreen } from './open-screen';
import { Room } from './room';

/** The room is told nothing of a link that has dropped. */
function Audience({ view: room }: { view: RoomView }): ReactNode {
  useSounds(Boolean(room.slide), room.isHeld, language());
  return <Room room={room} />;
}

openScreen(Audience, msg('Audience|title of a window'));
