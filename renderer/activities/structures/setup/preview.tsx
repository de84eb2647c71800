import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { previewOf } from '../../../../shared/activities/structures/editing/preview';
import type { Structure } from '../../../../shared/activities/structures/structure';
import type { Slide } from '../../../../shared/activities/structures/views/audience';
import type { Player } from '../../../../shared/people/roster';
import { inLanguage, type Message, msg, t } from '../../../../shared/words/words';
import { Room } from '../../../audience/room';
import { useLanguage } from '../../../link/language';
import { Choice } from '../../../operator/kit/fields/fields';
import { useStageView } from '../../../operator/kit/stage-view';

const STEPS: Partial<Record<Slide['slide'], Message>> = {
  places: msg('Places'),
  guesserOut: msg('Guesser out'),
  showingRoom: msg('The secret'),
  guesserBack: msg('Guesser back'),
  scene: msg('The scene'),
  voting: msg('The vote'),
  count: msg('The count'),
  reveal: msg('The reveal'),
};
/** In a plan’s game block the room is on the plan, whose screens cannot draw these slides. */
const STRUCTURES = { id: 'structures', title: '', tagline: '' };
const UNCOVERED = { card: null, join: null, message: null, isBlackout: false };

interface Props {
  structure: Structure;
  place: number;
  players: Player[];
}

export function Preview(props: Props): ReactNode {
  const { room } = useStageView();
  // Deferred, so that drawing the preview does not slow typing.
  const { structure, place, players } = useDeferredValue(props);
  const reader = useLanguage();
  const slides = useMemo(
    () => inLanguage(reader, () => previewOf(structure, place, players)),
    [structure, place, players, reader],
  );
  const [step, setStep] = useState('scene');
  const slide = slides.find((one) => one.slide === step) ?? slides.find((one) => one.slide === 'scene') ?? slides[0];
  if (!slide) return null;
  return (
    <>
      <h3 className="eyebrow">{t('The room will see')}</h3>
      <div className="preview" aria-hidden="true">
        <Room room={{ ...room, ...UNCOVERED, activity: STRUCTURES, slide }} />
      </div>
      {slides.length > 1 && (
        <Choice
          label={t('Step to preview')}
          hidesLabel
          value={slide.slide}
          options={slides.map(({ slide: value }) => ({ value, label: STEPS[value] ? t(STEPS[value]) : '' }))}
          onChange={setStep}
        />
      )}
      <p className="hint">{t('Names and cards are examples. They are dealt afresh when you play.')}</p>
    </>
  );
}
