import type { ReactNode } from 'react';
import { howToPlay } from '../../../shared/activities/cardenio/content/how-to-play';
import type { AudienceView } from '../../../shared/activities/cardenio/views/audience';
import { listOf } from '../../../shared/util/text';
import { t } from '../../../shared/words/words';
import { useHasAudience } from '../../audience/house';
import { Names, Say, Slide } from '../../audience/slide';
import { leftToRight } from '../../components/direction';
import type { AudienceScreens } from '../screens';
import { CastLine, SceneSlides } from './scene-slides';

function StorySoFar({ line }: { line: string | null }): ReactNode {
  return (
    line && (
      <p className="story-so-far">
        <span>{t('The story so far')}</span> <bdi>{line}</bdi>
      </p>
    )
  );
}

function Tidings({ tidings }: { tidings: string[] }): ReactNode {
  return tidings.length > 0 && <p className="tidings">{tidings.map(leftToRight).join(' ')}</p>;
}

function Cast({ view: { title, characters } }: { view: AudienceView & { slide: 'company' } }): ReactNode {
  return (
    <Slide hasFace={useHasAudience()} corner={title} aside={t('The cast')}>
      <ul className="opening-cast">
        {characters.map(({ name, note, player }) => (
          <li key={player}>
            <p>
              <bdi className="opening-player">{player}</bdi> <i>{t('as|between a player and their character')}</i>{' '}
              <bdi>{name}</bdi>
            </p>
            <bdi className="names-note">{note}</bdi>
          </li>
        ))}
      </ul>
    </Slide>
  );
}

function Slides({ view }: { view: AudienceView }): ReactNode {
  const hasAudience = useHasAudience();
  switch (view.slide) {
    case 'company':
      return <Cast view={view} />;
    case 'card':
      return (
        <Slide
          corner={view.title}
          aside={
            !hasAudience &&
            (view.startingLine > 1 ? t('Places · from line {line}', { line: view.startingLine }) : t('Places, please'))
          }
          footer={
            <>
              <CastLine roles={view.roles} sheepskin={view.sheepskin} />
              {view.whereItIs && <Say as="small">{view.whereItIs}</Say>}
            </>
          }
        >
          <Tidings tidings={view.tidings} />
          <StorySoFar line={view.story} />
          <Say as="lead">{view.lead}</Say>
          <Say as="title">{view.card}</Say>
        </Slide>
      );
    case 'scene':
      return <SceneSlides view={view} />;
    case 'interlude':
      return (
        <Slide>
          <Say as="lead">{t('Here ends|above a scene’s title')}</Say>
          <Say as="title">{view.title}</Say>
          <Tidings tidings={view.tidings} />
          <StorySoFar line={view.story} />
        </Slide>
      );
    case 'vote': {
      const { ayes, noes, needed } = view.tally;
      return (
        <Slide
          corner={t('A show of hands')}
          footer={
            <Say as="aside">
              {ayes + noes > 0
                ? t('{ayes} for, {noes} against · it takes {needed}', { ayes, noes, needed })
                : t('{count, plural, one {It takes # hand} other {It takes # hands}}', { count: needed })}
            </Say>
          }
        >
          <Tidings tidings={view.tidings} />
          <Say as="lead">{t('Is it time for|above “the Final Scene?”')}</Say>
          <Say as="title">{t('the Final Scene?|beneath “Is it time for”')}</Say>
        </Slide>
      );
    }
    case 'writing':
      if (hasAudience)
        return (
          <Slide>
            <Say as="lead">{t('Epilogue')}</Say>
            <Say as="title">{t('The company remembers')}</Say>
          </Slide>
        );
      return (
        <Slide
          corner={t('Epilogue')}
          aside={view.written > 0 && t('{written} of {total} written', { written: view.written, total: view.players })}
        >
          <Say as="lead">{t('Each of you, write down|above “one line that you remember”')}</Say>
          <Say as="title">{t('one line that you remember|beneath “Write down”')}</Say>
          <Say as="small">{t('Only the words, and nothing of where they came from.')}</Say>
        </Slide>
      );
    case 'line':
      return (
        <Slide corner={t('Epilogue')} aside={t('{number} of {total}', { number: view.number, total: view.of })}>
          <Say as="title">
            <i>{t('“{text}”', { text: view.text })}</i>
          </Say>
        </Slide>
      );
    case 'curtain':
      return (
        <Slide hasFace corner={view.title} aside={t('Curtain call')}>
          <Say as="lead">{t('The company|the players')}</Say>
          <Names
            layout="grid"
            names={view.company.map(({ player, characters }) => ({
              name: player,
              note: t('as {characters}|beneath a player’s name', { characters: listOf(characters) }),
            }))}
          />
        </Slide>
      );
  }
}

export const screens: AudienceScreens<AudienceView> = {
  Slides,
  howToPlay,
};
