import type { ReactNode } from 'react';
import { DialogAction } from '../../../operator/kit/action';
import { Headline, Section, Tile } from '../../../operator/kit/console';
import { DeathForm, WeddingForm } from './fate-forms';
import type { ViewProps } from './roles';
import { RememberForm } from './stage-forms';

function LinesAction({ view, look }: ViewProps & { look?: 'primary' }): ReactNode {
  return (
    <DialogAction label="Type the lines" keyName="T" look={look} title="Remembered lines">
      {(close) => <RememberForm view={view} onDone={close} />}
    </DialogAction>
  );
}

/** A Final ended by GO alone has no outcome on record until it is filled in here. */
function OutcomeActions({ view }: ViewProps): ReactNode {
  return (
    <>
      <DialogAction label="Record a wedding" keyName="U">
        {(close) => <WeddingForm view={view} onDone={close} />}
      </DialogAction>
      <DialogAction label="Record a death" keyName="D" title="A death in the Final">
        {(close) => <DeathForm view={view} onDone={close} />}
      </DialogAction>
    </>
  );
}

export function Epilogue({ view }: ViewProps): ReactNode {
  const outcome = view.scene?.outcome ?? [];
  return (
    <>
      <Headline eyebrow="Epilogue" title="Each player remembers one line" />
      <div className="tiles">
        {view.players.map(({ id, name, hasWritten }) => (
          <Tile key={id} title={name} detail={hasWritten ? 'Written' : 'No line yet'} isLit={hasWritten} />
        ))}
      </div>
      <div className="actions">
        <LinesAction view={view} look="primary" />
      </div>
      <Section title="How the Final ended">
        <p>{outcome.join('. ') || 'No wedding or death is on record yet'}.</p>
        <div className="actions">
          <OutcomeActions view={view} />
        </div>
      </Section>
    </>
  );
}

export function Afterwards({ view }: ViewProps): ReactNode {
  return (
    <>
      <OutcomeActions view={view} />
      <LinesAction view={view} />
    </>
  );
}
