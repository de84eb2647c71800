import type { ReactNode } from 'react';
import type { AudienceView, Revelation } from '../../../shared/activities/structures/views/audience';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { useHasAudience } from '../../audience/house';
import { Say, Slide } from '../../audience/slide';
import type { AudienceScreens, HowToPlay } from '../screens';
import { Prompts } from './prompts';
import { PlacesSlide, SceneSlides } from './scene-slides';
import { CountSlide, VotingSlide } from './vote-slides';
import './slides.css';

function Revealed({ revelation, hasTitle }: { revelation: Revelation; hasTitle: boolean }): ReactNode {
  const { title, roles, prompts } = revelation;
  const playersAs = (name: string): string[] => roles.filter(({ role }) => role === name).map(({ player }) => player);
  return (
    <div className="revelation">
      {hasTitle && <Say as="small">{title}</Say>}
      {[...new Set(roles.map(({ role }) => role))].map((role) => (
        <div key={role}>
          <Say as="lead">{role}</Say>
          <Say as="title">{listOf(playersAs(role))}</Say>
        </div>
      ))}
      <Prompts prompts={prompts} isMinor={roles.length > 0} />
    </div>
  );
}

function Slides({ view }: { view: AudienceView }): ReactNode {
  const { name } = view;
  const hasAudience = useHasAudience();
  switch (view.slide) {
    case 'title':
    case 'end':
      return (
        <Slide hasFace footer={<Say as="aside">{listOf(view.company)}</Say>}>
          <Say as="lead">{view.slide === 'title' ? t('We present') : t('Here ends')}</Say>
          <div className="title-card">
            <Say as="title">{name}</Say>
          </div>
          {view.slide === 'title' && <Say as="small">{view.about}</Say>}
        </Slide>
      );
    case 'places':
      return <PlacesSlide view={view} />;
    case 'guesserOut':
      return (
        <Slide
          corner={name}
          aside={t('No peeking')}
          footer={
            view.asking.length > 0 && (
              <Say as="aside">{t('Then call out: {prompts}', { prompts: view.asking.join(' · ') })}</Say>
            )
          }
        >
          <Say as="lead">{t('Out of the room, please')}</Say>
          <Say as="title">{listOf(view.guessers)}</Say>
          {!hasAudience && <Say as="small">{t('Go where you cannot see this screen or hear us.')}</Say>}
        </Slide>
      );
    case 'showingRoom':
      return (
        <Slide
          corner={name}
          aside={t('The secret')}
          footer={<Say as="aside">{t('Not a word to {guessers}', { guessers: listOf(view.guessers) })}</Say>}
        >
          <Prompts prompts={view.prompts} />
        </Slide>
      );
    case 'guesserBack':
      return (
        <Slide corner={name} aside={t('All clear')}>
          <Say as="lead">{t('Come back in')}</Say>
          <Say as="title">{listOf(view.guessers)}</Say>
        </Slide>
      );
    case 'handingOut':
      if (hasAudience)
        return (
          <Slide corner={name}>
            <Say as="lead">{t('One moment, while|above “the players learn their secrets”')}</Say>
            <Say as="title">{t('the players learn their secrets|under “One moment, while”')}</Say>
          </Slide>
        );
      return (
        <Slide corner={name} aside={t('Secrets')}>
          <Say as="lead">{t('To the laptop, please')}</Say>
          <Say as="title">{view.called}</Say>
          <Say as="small">{t('Everyone else, look away from it.')}</Say>
        </Slide>
      );
    case 'scene':
      return <SceneSlides view={view} />;
    case 'voting':
      return <VotingSlide view={view} />;
    case 'count':
      return <CountSlide view={view} />;
    case 'reveal':
      return (
        <Slide corner={name} aside={t('The reveal')}>
          {view.revelations.length === 0 && <Say as="title">{t('No secrets are left')}</Say>}
          <div className="revelations">
            {view.revelations.map((revelation, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: titles can repeat, and the items hold no state
              <Revealed key={place} revelation={revelation} hasTitle={view.revelations.length > 1} />
            ))}
          </div>
        </Slide>
      );
  }
}

const howToPlay = (): HowToPlay => ({
  points: [
    {
      heading: t('Watch this screen'),
      text: t('It names each scene, who plays it, and anything that they are given.'),
    },
    { heading: t('If nobody is named'), text: t('The scene belongs to whoever steps up.') },
    { heading: t('The clock'), text: t('It never ends a scene. An amber frame means that it is time to wrap up.') },
    { heading: t('Secrets'), text: t('They come to your phone, or you are called to the laptop.') },
  ],
  credit: '',
});

export const screens: AudienceScreens<AudienceView> = {
  Slides,
  howToPlay,
};
