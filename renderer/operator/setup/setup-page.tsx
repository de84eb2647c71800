import type { ReactNode } from 'react';
import { ONLY, setupKind } from '../../../shared/documents/library';
import type { SetupPlace } from '../../../shared/protocol/views';
import type { Show } from '../../../shared/show/show';
import { t } from '../../../shared/words/words';
import { teachingOf } from '../../audience/teaching';
import { useOperatorScreens } from '../activity-screens';
import { CardAction } from '../frame/card-action';
import { DialogAction } from '../kit/action';
import { saveDocument, useShelf } from '../kit/library';
import { PrintActions, RulesPage } from '../kit/paper/print';
import { useTroupe } from '../kit/troupe-shelf';
import { NextTime } from '../notes/next-time';
import { RecordFields, RecordToggle } from '../recording/record-toggle';
import { ShowAction } from '../show/show-action';
import { Company } from './company';
import { HandsFreeFields } from './hands-free';
import { HandsFreeToggle } from './hands-free-toggle';
import { LostMedia } from './lost-media';
import { VoiceOffer } from './voice-fields';
import './setup.css';

function Teaching({ place }: { place: SetupPlace }): ReactNode {
  const teaching = teachingOf(place.activity, place.lesson);
  if (!teaching) return null;
  const { title, howToPlay } = teaching;
  return (
    <DialogAction label={t('How to play')} keyName="I">
      <dl className="stack">
        {howToPlay.points.map(({ heading, text }) => (
          <div key={heading}>
            <dt className="eyebrow">{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p className="hint">{howToPlay.credit}</p>
      <div className="row">
        <CardAction card="howToPlay" look="primary" />
      </div>
      <PrintActions
        name={t('{title} - How to play', { title })}
        pages={() => <RulesPage title={title} howToPlay={howToPlay} />}
      />
    </DialogAction>
  );
}

export default function SetupPage({ place }: { place: SetupPlace }): ReactNode {
  const troupe = useTroupe().id;
  const { activity, players, problem } = place;
  const { Setup, drawsShow } = useOperatorScreens(activity.id);
  const shelf = { kind: setupKind(activity.id) };
  const setup = (useShelf(shelf)[0]?.data ?? place.setup) as { show?: Show };
  return (
    <div className="setup">
      <div className="console-column">
        <Company key={troupe} players={players} />
      </div>
      <div className="console-column setup-form">
        <div className="strip setup-title">
          <div>
            <h1>{activity.title}</h1>
            <p className="hint">{activity.tagline}</p>
          </div>
          <div>
            <HandsFreeToggle />
            <RecordToggle />
          </div>
          {!drawsShow && (
            <ShowAction show={setup.show ?? {}} onChange={(show) => saveDocument(shelf, ONLY, { ...setup, show })} />
          )}
          <Teaching place={place} />
        </div>
        <RecordFields />
        <HandsFreeFields place={place} />
        <VoiceOffer />
        <LostMedia />
        <NextTime key={troupe} />
        <Setup
          setup={setup}
          players={players}
          guests={place.guests}
          onChange={(changes) => saveDocument(shelf, ONLY, { ...setup, ...changes })}
        />
      </div>
      <p className="setup-problem" role="status">
        {problem}
      </p>
    </div>
  );
}
