import { type ReactNode, useEffect } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { Room } from '../../audience/room';
import { setBrowserFullscreen } from '../../components/fullscreen';
import { isDesktop, sendQuietly, useLinkState } from '../../link/link';
import { useSignal } from '../../link/signal';
import { Action } from '../kit/action';
import { isOneScreen } from '../kit/in-sight';
import { useKey } from '../kit/keys';

function fillScreen(isOn: boolean): void {
  if (isDesktop) void sendQuietly({ type: 'fullscreen', isOn });
  else setBrowserFullscreen(isOn);
}

function Picture({ view }: { view: OperatorView }): ReactNode {
  useEffect(() => {
    fillScreen(true);
    return () => fillScreen(false);
  }, []);
  const isLinked = useLinkState().phase === 'live';
  useEffect(() => {
    if (!isLinked) return;
    void sendQuietly({ type: 'faceRoom', isOn: true });
    return () => void sendQuietly({ type: 'faceRoom', isOn: false });
  }, [isLinked]);
  return (
    <section className="one-screen" aria-label={t('The audience screen')}>
      <Room room={view.room} />
      {!view.room.hasAudience && (
        <p className="one-screen-covers">
          {t('The phrases are behind this picture. Press O, and turn the laptop to whoever reads them.')}
        </p>
      )}
      <div className="strip one-screen-hint">
        <span key={view.transport.go}>
          {!view.room.hasAudience &&
            view.transport.go &&
            t('Space: {action}|the space bar', { action: view.transport.go })}
        </span>
        <Action label={t('Show the controls')} keyName="O" look="quiet" onPress={() => isOneScreen.set(false)} />
      </div>
    </section>
  );
}

/** With no projector, the audience's picture covers the console, whose keys all still work. */
export function OneScreen({ view }: { view: OperatorView }): ReactNode {
  const isOn = useSignal(isOneScreen);
  useKey(isOn ? undefined : 'O', t('One-screen mode'), () => isOneScreen.set(true));
  return isOn && <Picture view={view} />;
}
