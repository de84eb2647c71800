import type { ReactNode } from 'react';
import type { Bill } from '../../../shared/activities/workshop/views/house';
import type { Suggestion } from '../../../shared/activities/workshop/views/present';
import { t } from '../../../shared/words/words';
import { BigDigits, Names, Say, Slide } from '../../audience/slide';
import { Digits } from '../../components/digits';
import { shownTime } from '../../components/shown-time';
import { Words } from './block-slides';
import { SuggestionCards } from './suggestions';
import { TimeLeft } from './time-left';

/** A block in front of an audience: its title, its cast and what they were given. */
export function BillSlide({ bill, suggestions }: { bill: Bill; suggestions: Suggestion[] }): ReactNode {
  const { title, words, cast, isInterval, backAt, timer, isTimeUp } = bill;
  const footer = cast.length > 0 && <Names layout="row" names={cast.map((name) => ({ name }))} />;
  const aside = timer && <Digits timer={timer} />;
  if (suggestions.length > 0)
    return (
      <Slide corner={title} aside={isTimeUp ? t('Time|it is up') : aside} footer={footer} bar={timer}>
        <SuggestionCards suggestions={suggestions} />
      </Slide>
    );
  if (isInterval)
    return (
      <Slide hasFace aside={timer && <TimeLeft timer={timer} />}>
        {backAt && <Say as="lead">{title}</Say>}
        <div className="title-card">
          <Say as="title">{backAt ? t('Back at {time}', { time: shownTime(backAt) }) : title}</Say>
        </div>
        <Words text={words} />
      </Slide>
    );
  return (
    <Slide footer={footer} bar={timer}>
      {isTimeUp && <Say as="lead">{t('Time|it is up')}</Say>}
      <div className={timer ? 'workshop-turn' : footer ? 'announcement' : 'title-card'}>
        <Say as="title">{title}</Say>
        {timer && <BigDigits timer={timer} />}
      </div>
      <Words text={words} />
    </Slide>
  );
}
