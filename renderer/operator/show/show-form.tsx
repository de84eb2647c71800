import { type ComponentType, type ReactNode, useState } from 'react';
import { type Message, msg, t } from '../../../shared/words/words';
import { DialogHelp } from '../help/dialog-help';
import { Choice } from '../kit/fields/fields';
import { FaceSection } from './face-section';
import { HouseSection } from './house-section';
import { ScoreSection } from './score-fields';
import type { ShowProps } from './show-props';
import { CueSection, PadSection, WalkInSection } from './sound-sections';
import './show.css';

/** One is open at a time. Each saves as it changes. */
const SECTIONS: { label: Message; Fields: ComponentType<ShowProps> }[] = [
  { label: msg('The house'), Fields: HouseSection },
  { label: msg('The troupe’s face'), Fields: FaceSection },
  { label: msg('Walk-in and interval'), Fields: WalkInSection },
  { label: msg('Sound pad'), Fields: PadSection },
  { label: msg('Cue sounds'), Fields: CueSection },
  { label: msg('The score'), Fields: ScoreSection },
];

export default function ShowForm(props: ShowProps): ReactNode {
  const [open, setOpen] = useState(0);
  return (
    <>
      <Choice
        label={t('Part of the show')}
        hidesLabel
        value={`${open}`}
        options={SECTIONS.map(({ label }, place) => ({ value: `${place}`, label: t(label) }))}
        onChange={(place) => setOpen(Number(place))}
      />
      <div className="show-section stack">
        {SECTIONS.map(({ label, Fields }, place) => place === open && <Fields key={label} {...props} />)}
      </div>
      <DialogHelp topic={SECTIONS[open]?.Fields === ScoreSection ? 'score' : 'show'} />
    </>
  );
}
