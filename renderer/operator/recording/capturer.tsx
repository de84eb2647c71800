import { useEffect, useRef } from 'react';
import type { RecordingView } from '../../../shared/recording/views';
import { newId, sendQuietly } from '../../link/link';
import { Session } from './session';

const PAGE = newId();

/** Has the camera and the microphone open for exactly as long as the stage says. Of several consoles, only one does. */
export default function Capturer({ recording }: { recording: RecordingView }): null {
  const { page, order, devices, isOn } = recording;
  const session = useRef<Session>(null);
  const id = page === PAGE ? order?.session : undefined;
  const { microphone, camera } = devices;
  const isWanted = isOn && page === null;
  useEffect(() => {
    if (isWanted) void sendQuietly({ type: 'offerToCapture', page: PAGE });
  }, [isWanted]);
  useEffect(() => {
    if (id === undefined) return;
    const opened = new Session(id, { microphone, camera });
    session.current = opened;
    return () => opened.close();
  }, [id, microphone, camera]);
  useEffect(() => {
    if (id !== undefined) session.current?.record(order?.take ?? null);
  });
  return null;
}
