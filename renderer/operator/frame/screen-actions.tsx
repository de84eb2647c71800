import type { ReactNode } from 'react';
import type { Status } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { isOneScreen } from '../kit/in-sight';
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
    : t('Open the audience window and drag it to the projector. With only this screen, use one-screen mode.');
}

/** The ways to get the picture in front of the room. */
export function ScreenActions({ onLeave }: { onLeave?(): void }): ReactNode {
  const { status } = useStageView();
  const { audienceUrl, desktop } = status;
  const showWindow = (): unknown =>
    audienceUrl ? window.open(audienceUrl, 'audience', 'popup,width=960,height=540') : send({ type: 'showAudience' });
  return (
    <>
      <p className="hint">{advice(status)}</p>
      <div className="row">
        {desktop?.audience !== 'fullscreen' && <Action label={t('Open the audience window')} onPress={showWindow} />}
        <Action
          label={t('One-screen mode')}
          keyName="O"
          onPress={() => {
            onLeave?.();
            isOneScreen.set(true);
          }}
        />
        <CardAction
          card="test"
          labels={[t('Test card'), t('Hide the test card')]}
          keyName={onLeave ? undefined : 'T'}
        />
      </div>
    </>
  );
}
