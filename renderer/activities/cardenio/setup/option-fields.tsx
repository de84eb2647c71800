import type { ReactNode } from 'react';
import type { Options } from '../../../../shared/activities/cardenio/setup';
import { Choice, NumberField, optionsOf, SelectField, TextField, Toggle } from '../../../operator/kit/fields/fields';

interface Props {
  options: Options;
  onChange(changes: Partial<Options>): void;
}

const LOCATION_HINTS: Record<Options['carrier'], string> = {
  auto: 'Print the sheets beforehand. If the holder has joined with a phone, it goes there instead.',
  paper: 'Print the sheets beforehand. Phones never show it.',
  laptop:
    'Turn this screen to the holder and away from the others. GO steps through the lines. Not for one-screen mode, which covers it.',
};

export function SheepskinFields({ options, onChange }: Props): ReactNode {
  return (
    <Choice
      label="The Sheepskin is carried on"
      hint={LOCATION_HINTS[options.carrier]}
      value={options.carrier}
      options={optionsOf({ auto: 'Paper, or a phone', paper: 'Paper only', laptop: 'This laptop' })}
      onChange={(carrier) => onChange({ carrier })}
    />
  );
}

export function PaceFields({ options, onChange }: Props): ReactNode {
  return (
    <>
      <NumberField
        label="Scenes before the Final"
        hint="Four to ten play best."
        min={1}
        max={30}
        value={options.plannedScenes}
        onChange={(plannedScenes) => onChange({ plannedScenes })}
      />
      <TextField
        label="Finish by"
        hint="It can bring the vote forward."
        type="time"
        value={options.finishTime ?? ''}
        onChange={(time) => onChange({ finishTime: time || null })}
      />
    </>
  );
}

export function RuleFields({ options, onChange }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        <NumberField
          label="The wrap, in seconds"
          min={10}
          max={600}
          value={options.wrapSeconds}
          onChange={(wrapSeconds) => onChange({ wrapSeconds })}
        />
        <NumberField
          label="Final: seconds to the first entrance"
          min={10}
          max={900}
          value={options.firstWaveSeconds}
          onChange={(firstWaveSeconds) => onChange({ firstWaveSeconds })}
        />
        <NumberField
          label="Final: seconds between entrances"
          min={10}
          max={900}
          value={options.waveSeconds}
          onChange={(waveSeconds) => onChange({ waveSeconds })}
        />
        <SelectField
          label="Final: entering together"
          value={String(options.waveSize)}
          options={optionsOf({ '1': 'One', '2': 'Two' })}
          onChange={(size) => onChange({ waveSize: Number(size) })}
        />
      </div>
      <Toggle
        label="Call “Finish it” by itself after a minute"
        value={options.callsFinishItself}
        onChange={(callsFinishItself) => onChange({ callsFinishItself })}
      />
      <Toggle
        label="The 3-second rule on screens too"
        hint="When the Sheepskin passes in the Final, the place is lost unless the old holder shows it in time."
        value={options.hasThreeSecondRule}
        onChange={(hasThreeSecondRule) => onChange({ hasThreeSecondRule })}
      />
      <Toggle
        label="Let the audience in on it"
        hint="Shows the holder’s phrase on the audience screen. Only for a screen behind the actors, and not with paper."
        value={options.showsAudience}
        onChange={(showsAudience) => onChange({ showsAudience })}
      />
    </>
  );
}
