import type { ReactNode } from 'react';
import type { Status } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { isOneScreen } from '../kit/in-sight';
import { useKey } from '../kit/keys';
import { useStageView } from '../kit/stage-view';
import { CardAction } from './card-action';

function advice({ desktop, audiencePages }: Status): string {
  if (desktop?.audience === 'fullscreen') return t('The projector has the picture.');
  if (desktop && !desktop.isPlacedByHand)
    return t(
      'Plug in a projector, set to extend your desktop, and the picture goes there by itself. With only this screen, use one-screen mode.',
    );
  return audiencePages > 0
    ? t('Drag the audience window to the projector, and double-click it to fill the screen.')
    : t(
        'Open the audience window and drag it to the projector. With only this screen, use one-screen mode, under Settings.',
      );
}

function WindowAction(): ReactNode {
  const { audienceUrl } = useStageView().status;
  const showWindow = (): unknown =>
    audienceUrl ? window.open(audienceUrl, 'audience', 'popup,width=960,height=540') : send({ type: 'showAudience' });
  return <Action label={t('Open the audience window')} onPress={showWindow} />;
}

function OneScreenAction({ onLeave }: { onLeave?(): void }): ReactNode {
  function enter(): void {
    onLeave?.();
    isOneScreen.set(true);
  }
  return <Action label={t('One-screen mode')} keyName="O" onPress={enter} />;
}

/** All the ways to get the picture in front of the room. */
export function ScreenActions({ onLeave }: { onLeave(): void }): ReactNode {
  const { status } = useStageView();
  return (
    <>
      <p className="hint">{advice(status)}</p>
      <div className="row">
        {status.desktop?.audience !== 'fullscreen' && <WindowAction />}
        <OneScreenAction onLeave={onLeave} />
        <CardAction card="test" labels={[t('Test card'), t('Hide the test card')]} />
      </div>
    </>
  );
}

/** The one way that the advice leads to, and none once the projector has the picture. */
export function NextScreenStep(): ReactNode {
  const { status, room } = useStageView();
  const { desktop, audiencePages } = status;
  useKey('T', t('Test card'), () => send({ type: 'showCard', card: room.card === 'test' ? null : 'test' }));
  const needsWindow = audiencePages === 0 && (!desktop || desktop.isPlacedByHand);
  return (
    <>
      <p className="hint">{advice(status)}</p>
      {desktop?.audience !== 'fullscreen' && (
        <div className="row">{needsWindow ? <WindowAction /> : <OneScreenAction />}</div>
      )}
    </>
  );
}
