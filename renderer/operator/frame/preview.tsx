import type { ReactNode } from 'react';
import type { OperatorView } from '../../../shared/protocol/views';
import { Room } from '../../audience/room';
import { useView } from '../../link/link';
import { PerformersScreen } from '../../performers/performers-screen';

function PreviewPane({
  title,
  shape = 16 / 9,
  children,
}: {
  title: string;
  shape?: number | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section">
      <h2 className="eyebrow">{title}</h2>
      <div className="preview" aria-hidden="true" style={{ aspectRatio: shape }}>
        {children}
      </div>
    </section>
  );
}

/** What the room sees now, in the projector's own shape, and beside it what the performers see, if their screen is on. */
export function Preview(): ReactNode {
  const view = useView<OperatorView>();
  const projector = view?.status.desktop?.displays.find(({ hasAudience }) => hasAudience)?.display;
  const performers = view?.status.performersScreens ? view.performers : null;
  const room = (
    <PreviewPane
      title={performers ? 'The house' : view?.performers ? 'The house sees' : 'The audience sees'}
      shape={projector && projector.width / projector.height}
    >
      {view && <Room room={view.room} />}
    </PreviewPane>
  );
  if (!performers) return room;
  return (
    <div className="two-previews">
      {room}
      <PreviewPane title="The performers">
        <PerformersScreen view={performers} />
      </PreviewPane>
    </div>
  );
}
