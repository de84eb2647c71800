import type { ReactNode } from 'react';
import { howToPlay } from '../../../shared/activities/cardenio/content/how-to-play';
import type { AudienceView } from '../../../shared/activities/cardenio/views/audience';
import { listOf } from '../../../shared/util/text';
import { useHasAudience } from '../../audience/house';
import { Names, Say, Slide } from '../../audience/slide';
import { inEnglish } from '../../components/in-english';
import type { AudienceScreens } from '../screens';
import { CastLine, SceneSlides } from './scene-slides';

function StorySoFar({ line }: { line: string | null }): ReactNode {
  return (
    line && (
      <p className="story-so-far">
        <span>The story so far</span> <bdi>{line}</bdi>
      </p>
    )
  );
}

function Tidings({ tidings }: { tidings: string[] }): ReactNode {
  return tidings.length > 0 && <p className="tidings">{tidings.map(inEnglish).join(' ')}</p>;
}

function Cast({ view: { title, characters } }: { view: AudienceView & { slide: 'company' } }): ReactNode {
  return (
    <Slide hasFace={useHasAudience()} corner={title} aside="The cast">
      <ul className="opening-cast">
        {characters.map(({ name, note, player }) => (
          <li key={player}>
            <p>
              <bdi className="opening-player">{player}</bdi> <i>as</i> <bdi>{name}</bdi>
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
          aside={!hasAudience && (view.startingLine > 1 ? `Places · from line ${view.startingLine}` : 'Places, please')}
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
          <Say as="lead">Here ends</Say>
          <Say as="title">{view.title}</Say>
          <Tidings tidings={view.tidings} />
          <StorySoFar line={view.story} />
        </Slide>
      );
    case 'vote': {
      const { ayes, noes, needed } = view.tally;
      return (
        <Slide
          corner="A show of hands"
          footer={
            <Say as="aside">
              {ayes + noes > 0 ? `${ayes} for, ${noes} against · it takes ${needed}` : `It takes ${needed} hands`}
            </Say>
          }
        >
          <Tidings tidings={view.tidings} />
          <Say as="lead">Is it time for</Say>
          <Say as="title">the Final Scene?</Say>
        </Slide>
      );
    }
    case 'writing':
      if (hasAudience)
        return (
          <Slide>
            <Say as="lead">Epilogue</Say>
            <Say as="title">The company remembers</Say>
          </Slide>
        );
      return (
        <Slide corner="Epilogue" aside={view.written > 0 && `${view.written} of ${view.players} written`}>
          <Say as="lead">Each of you, write down</Say>
          <Say as="title">one line that you remember</Say>
          <Say as="small">Only the words, and nothing of where they came from.</Say>
        </Slide>
      );
    case 'line':
      return (
        <Slide corner="Epilogue" aside={`${view.number} of ${view.of}`}>
          <Say as="title">
            <i>“{view.text}”</i>
          </Say>
        </Slide>
      );
    case 'curtain':
      return (
        <Slide hasFace corner={view.title} aside="Curtain call">
          <Say as="lead">The company</Say>
          <Names
            layout="grid"
            names={view.company.map(({ player, characters }) => ({ name: player, note: `as ${listOf(characters)}` }))}
          />
        </Slide>
      );
  }
}

export const screens: AudienceScreens<AudienceView> = { Slides, howToPlay: howToPlay() };
