import type { ReactNode } from 'react';
import type { Watching } from '../../../shared/recording/views';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { openNotebook } from '../notes/notebook';
import { SteeringRow } from './steering';

export default function ProjectorControls({ watching }: { watching: Watching }): ReactNode {
  return (
    <SteeringRow hasKeys watching={watching} onSteer={(action) => send({ type: 'steerWatching', action })}>
      <Action label={t('Note this instant')} onPress={openNotebook} />
      <Action label={t('Stop watching')} onPress={() => send({ type: 'steerWatching', action: 'stop' })} />
    </SteeringRow>
  );
}
