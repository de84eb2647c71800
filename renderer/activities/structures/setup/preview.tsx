import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { previewOf } from '../../../../shared/activities/structures/editing/preview';
import type { Structure } from '../../../../shared/activities/structures/structure';
import type { Slide } from '../../../../shared/activities/structures/views/audience';
import type { Player } from '../../../../shared/people/roster';
import { Room } from '../../../audience/room';
import { Choice } from '../../../operator/kit/fields/fields';
import { useStageView } from '../../../operator/kit/stage-view';

const STEPS: Partial<Record<Slide['slide'], string>> = {
  places: 'Places',
  guesserOut: 'Guesser out',
  showingRoom: 'The secret',
  guesserBack: 'Guesser back',
  scene: 'The scene',
  voting: 'The vote',
  count: 'The count',
  reveal: 'The reveal',
};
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
  const slides = useMemo(() => previewOf(structure, place, players), [structure, place, players]);
  const [step, setStep] = useState('scene');
  const slide = slides.find((one) => one.slide === step) ?? slides.find((one) => one.slide === 'scene') ?? slides[0];
  if (!room || !slide) return null;
  return (
    <>
      <h3 className="eyebrow">The room will see</h3>
      <div className="preview" aria-hidden="true">
        <Room room={{ ...room, ...UNCOVERED, slide }} />
      </div>
      {slides.length > 1 && (
        <Choice
          label="Step to preview"
          hidesLabel
          value={slide.slide}
          options={slides.map((one) => ({ value: one.slide, label: STEPS[one.slide] ?? '' }))}
          onChange={setStep}
        />
      )}
      <p className="hint">Names and cards are examples. They are dealt afresh when you play.</p>
    </>
  );
}
