import type { ReactNode } from 'react';
import type { AudienceView } from '../../../shared/activities/workshop/views/audience';
import type { HouseView } from '../../../shared/activities/workshop/views/house';
import { t } from '../../../shared/words/words';
import { Say, Slide } from '../../audience/slide';
import type { AudienceScreens, HowToPlay } from '../screens';
import { BillSlide } from './bill-slide';
import { BlockSlide } from './block-slides';
import { SuggestionCards } from './suggestions';
import './slides.css';

const howToPlay = (): HowToPlay => ({
  points: [
    {
      heading: t('Find your name'),
      text: t('Your group is on this screen. In turns, it shows who is on and who is next.'),
    },
    {
      heading: t('Gold leads'),
      text: t('The underlined name leads. A larger group shares the same time.'),
    },
    { heading: t('Amber'), text: t('Time is nearly up. Look for an ending.') },
    { heading: t('Green'), text: t('Switch: a new leader, a new partner or a new turn.') },
    { heading: t('Sitting out'), text: t('You may sit out of anything, and need not say why.') },
    { heading: t('Take care'), text: t('Ask before touching. Anyone may call stop.') },
  ],
  credit: t(
    'The drills come from the common tradition of improv, which owes much to Viola Spolin and Keith Johnstone.',
  ),
});

function Slides({ view }: { view: AudienceView | HouseView }): ReactNode {
  const { title, suggestions } = view;
  if ('bill' in view && view.bill) return <BillSlide bill={view.bill} suggestions={suggestions} />;
  if ('present' in view && view.present)
    return <BlockSlide phase={view.phase} present={view.present} suggestions={suggestions} />;
  const hasEnded = 'bill' in view ? view.hasEnded : view.phase === 'ended';
  if (suggestions.length > 0)
    return (
      <Slide>
        <SuggestionCards suggestions={suggestions} />
      </Slide>
    );

  return (
    <Slide hasFace>
      <Say as="lead">{hasEnded ? title : t('Welcome to')}</Say>
      <Say as="title">{hasEnded ? t('Thank you') : title}</Say>
    </Slide>
  );
}

export const screens: AudienceScreens<AudienceView | HouseView> = { Slides, howToPlay };
