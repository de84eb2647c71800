import { type ComponentType, type ReactNode, useState } from 'react';
import { DialogHelp } from '../help/dialog-help';
import { Choice } from '../kit/fields/fields';
import { FaceSection } from './face-section';
import { HouseSection } from './house-section';
import { ScoreSection } from './score-fields';
import type { ShowProps } from './show-props';
import { CueSection, PadSection, WalkInSection } from './sound-sections';
import './show.css';

/** One is open at a time. Each saves as it changes. */
const SECTIONS: { label: string; Fields: ComponentType<ShowProps> }[] = [
  { label: 'The house', Fields: HouseSection },
  { label: 'The troupe’s face', Fields: FaceSection },
  { label: 'Walk-in and interval', Fields: WalkInSection },
  { label: 'Sound pad', Fields: PadSection },
  { label: 'Cue sounds', Fields: CueSection },
  { label: 'The score', Fields: ScoreSection },
];

export default function ShowForm(props: ShowProps): ReactNode {
  const [open, setOpen] = useState('The house');
  return (
    <>
      <Choice
        label="Part of the show"
        hidesLabel
        value={open}
        options={SECTIONS.map(({ label }) => ({ value: label, label }))}
        onChange={setOpen}
      />
      <div className="show-section stack">
        {SECTIONS.map(({ label, Fields }) => label === open && <Fields key={label} {...props} />)}
      </div>
      <DialogHelp topic={open === 'The score' ? 'score' : 'show'} />
    </>
  );
}
