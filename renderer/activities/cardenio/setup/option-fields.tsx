import type { ReactNode } from 'react';
import type { Options } from '../../../../shared/activities/cardenio/setup';
import type { Bind } from '../../../operator/kit/fields/bind';
import { Choice, NumberField, optionsOf, TextField, Toggle } from '../../../operator/kit/fields/fields';

type Props = { bind: Bind<Options> };

const CARRIERS = optionsOf({
  auto: 'A phone, or this laptop',
  printed: 'A phone, or paper',
  paper: 'Paper only',
  laptop: 'Laptop only',
});
const LOCATION_HINTS: Record<Options['carrier'], string> = {
  auto: 'Nothing needs printing. If the holder has joined with a phone it goes there, and otherwise it is on this screen.',
  printed: 'Print the sheets beforehand. If the holder has joined with a phone, it goes there instead.',
  paper: 'Print the sheets beforehand. Phones never show it.',
  laptop:
    'Turn this screen to the holder and away from the others. GO steps through the lines. Not for one-screen mode, which covers it.',
};

export function SheepskinFields({ bind, name }: Props & { name: string }): ReactNode {
  const carrier = bind('carrier');
  return (
    <Choice label={`The ${name} is carried on`} hint={LOCATION_HINTS[carrier.value]} options={CARRIERS} {...carrier} />
  );
}

export function PaceFields({ bind }: Props): ReactNode {
  const finish = bind('finishTime');
  return (
    <>
      <NumberField label="Scenes before the Final" hint="Four to ten play best." {...bind('plannedScenes')} />
      <TextField
        label="Finish by"
        hint="It can bring the vote forward."
        type="time"
        value={finish.value ?? ''}
        onChange={(time) => finish.onChange(time || null)}
      />
    </>
  );
}

export function RuleFields({ bind }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        <NumberField label="The wrap, in seconds" {...bind('wrapSeconds')} />
        <NumberField label="Final: seconds to the first entrance" {...bind('firstWaveSeconds')} />
        <NumberField label="Final: seconds between entrances" {...bind('waveSeconds')} />
        <NumberField label="Final: entering together" hint="One or two." {...bind('waveSize')} />
      </div>
      <Toggle label="Call “Finish it” by itself after a minute" {...bind('callsFinishItself')} />
      <Toggle
        label="The 3-second rule on screens too"
        hint="When a new holder takes over in the Final, the place is lost unless the old holder shows it in time."
        {...bind('hasThreeSecondRule')}
      />
      <Toggle
        label="Let the audience in on it"
        hint="Shows the holder’s phrase on the audience screen. Only for a screen behind the actors, and not with paper."
        {...bind('showsAudience')}
      />
    </>
  );
}
