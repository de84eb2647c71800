import type { CSSProperties, ReactNode } from 'react';
import type { KeepsakeSection } from '../../shared/engine/keepsake';
import type { HomePage } from '../../shared/protocol/pages';
import { t } from '../../shared/words/words';
import { dayOf } from '../operator/archive/dates';
import { KeepsakeSections } from './sheet';
import './home-sheet.css';

function forThePlayer({ notes, homework = '' }: HomePage): KeepsakeSection[] {
  const passages = notes.map(({ scene, text, isNextTime }) => ({
    title: [scene, isNextTime && t('For next time')].filter(Boolean).join(' · '),
    text,
  }));
  return [
    { heading: t('Notes for you'), layout: 'passages', passages },
    { heading: t('Homework'), layout: 'passages', passages: homework ? [{ title: '', text: homework }] : [] },
  ];
}

/** The page that goes home: the same on a phone, in a file and on paper. */
export function HomeSheet({ page }: { page: HomePage }): ReactNode {
  const { keepsake, troupe, name, ink, day, played, games } = page;
  return (
    <article className="keepsake home-sheet" style={ink ? ({ '--gold': ink } as CSSProperties) : undefined}>
      <header>
        {troupe && (
          <p className="home-troupe" dir="auto">
            {troupe}
          </p>
        )}
        <p className="keepsake-kind">{keepsake.kind}</p>
        <h1 dir="auto">{keepsake.title}</h1>
        <p className="keepsake-subtitle">{keepsake.subtitle}</p>
        <p className="keepsake-subtitle">{dayOf(day)}</p>
        {name && (
          <p className="home-name">
            <bdi>{name}</bdi>
          </p>
        )}
      </header>
      <div className="home-own">
        <KeepsakeSections sections={forThePlayer(page)} />
      </div>
      <KeepsakeSections sections={[played, ...keepsake.sections]} />
      {games.map((game, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a game can be played twice, and the order never changes
        <div key={place} className="home-game">
          <p className="keepsake-kind">{game.kind}</p>
          <h2 className="home-title" dir="auto">
            {game.title}
          </h2>
          <p className="keepsake-subtitle">{game.subtitle}</p>
          <KeepsakeSections sections={game.sections} />
        </div>
      ))}
    </article>
  );
}
