import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { Room } from '../../audience/room';
import { PerformersScreen } from '../../performers/performers-screen';
import { Section } from '../kit/section';
import { useStageView } from '../kit/stage-view';

function PreviewPane({ title, shape, children }: { title: string; shape: number; children: ReactNode }): ReactNode {
  return (
    <Section title={title}>
      <div className="preview" aria-hidden="true" style={{ aspectRatio: shape }}>
        {children}
      </div>
    </Section>
  );
}

/** What the room sees now, in the projector's own shape, and beside it what the performers see, if their screen is on. */
export function Preview(): ReactNode {
  const view = useStageView();
  const projector = view.status.desktop?.displays.find(({ hasAudience }) => hasAudience)?.display;
  const performers = view.status.performersScreens ? view.performers : null;
  const room = (
    <PreviewPane
      title={performers ? t('The house') : view.performers ? t('The house sees') : t('The audience sees')}
      shape={projector ? projector.width / projector.height : 16 / 9}
    >
      <Room room={view.room} />
    </PreviewPane>
  );
  if (!performers) return room;
  return (
    <div className="halves two-previews">
      {room}
      <PreviewPane title={t('The performers')} shape={16 / 9}>
        <PerformersScreen view={performers} />
      </PreviewPane>
    </div>
  );
}
