import type { ReactNode } from 'react';
import type { ScoreView } from '../../../shared/show/score-view';
import { t } from '../../../shared/words/words';
import { Line, PhoneScreen } from '../../phone/kit';
import type { PhoneScreens } from '../screens';

function Phone({ view: { title, news, rows, match } }: { view: ScoreView }): ReactNode {
  return (
    <PhoneScreen corner={title}>
      <Line as="lead">{news}</Line>
      {match && (
        <>
          <Line as="big">{match.title}</Line>
          <Line as="lead">{[match.nature, match.howMany, match.category, match.duration].join(' · ')}</Line>
        </>
      )}
      {rows.map(({ id, name, points, isOn, isOut }) => (
        <Line key={id} as={isOut ? 'hint' : 'text'}>
          {name} · {points} {isOn && `· ${t('on stage')}`} {isOut && `· ${t('out|of the contest')}`}
        </Line>
      ))}
    </PhoneScreen>
  );
}

export const screens: PhoneScreens<ScoreView> = { Phone };
