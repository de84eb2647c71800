import type { ReactNode } from 'react';
import type { Review } from '../../shared/protocol/views';
import { listOf } from '../../shared/util/text';
import { t } from '../../shared/words/words';
import { Names, Say, Slide } from './slide';

/** While notes are given: a reminder of the scene, or the one note that has been sent. */
export function ReviewCard({ review: { title, card, cast, place, note } }: { review: Review }): ReactNode {
  const names = cast.map(({ name, part }) => ({ name, ...(part && { note: part }) }));
  return (
    <Slide
      corner={note ? t('Notes · {title}', { title }) : t('Notes|feedback')}
      aside={place}
      footer={names.length > 0 && <Names names={names} layout="row" />}
    >
      {note && note.names.length > 0 && (
        <Say as="lead">{t('For {players}|whom a note is for', { players: listOf(note.names) })}</Say>
      )}
      <Say as="title">{note?.text ?? title}</Say>
      {!note && card && <Say as="aside">{card}</Say>}
    </Slide>
  );
}
