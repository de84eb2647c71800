import type { ReactNode } from 'react';
import type { Options } from '../../../../shared/activities/cardenio/setup';
import type { SheepskinName } from '../../../../shared/stagecraft/sheepskin';
import { type Message, msg, t } from '../../../../shared/words/words';
import type { Bind } from '../../../operator/kit/fields/bind';
import { Choice, NumberField, type Option, optionsOf, TextField, Toggle } from '../../../operator/kit/fields/fields';

type Props = { bind: Bind<Options> };

const carriers = (): Option<Options['carrier']>[] =>
  optionsOf({
    auto: t('A phone, or this laptop'),
    printed: t('A phone, or paper'),
    paper: t('Paper only'),
    laptop: t('Laptop only'),
  });
const LOCATION_HINTS: Record<Options['carrier'], Message> = {
  auto: msg(
    'Nothing needs printing. If the holder has joined with a phone it goes there, and otherwise it is on this screen.',
  ),
  printed: msg('Print the sheets beforehand. If the holder has joined with a phone, it goes there instead.'),
  paper: msg('Print the sheets beforehand. Phones never show it.'),
  laptop: msg(
    'Turn this screen to the holder and away from the others. GO steps through the lines. Not for one-screen mode, which covers it.',
  ),
};

export function SheepskinFields({ bind, name }: Props & { name: SheepskinName }): ReactNode {
  const carrier = bind('carrier');
  return (
    <Choice
      label={t(
        '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is carried on|before a choice of phone, paper or laptop',
        name,
      )}
      hint={t(LOCATION_HINTS[carrier.value])}
      options={carriers()}
      {...carrier}
    />
  );
}

export function PaceFields({ bind }: Props): ReactNode {
  const finish = bind('finishTime');
  return (
    <>
      <NumberField label={t('Scenes before the Final')} hint={t('Four to ten play best.')} {...bind('plannedScenes')} />
      <TextField
        label={t('Finish by')}
        hint={t('It can bring the vote forward.')}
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
        <NumberField label={t('The wrap, in seconds')} {...bind('wrapSeconds')} />
        <NumberField label={t('Final: seconds to the first entrance')} {...bind('firstWaveSeconds')} />
        <NumberField label={t('Final: seconds between entrances')} {...bind('waveSeconds')} />
        <NumberField label={t('Final: entering together')} hint={t('One or two.')} {...bind('waveSize')} />
      </div>
      <Toggle label={t('Call “Finish it” by itself after a minute')} {...bind('callsFinishItself')} />
      <Toggle
        label={t('The 3-second rule on screens too')}
        hint={t('When a new holder takes over in the Final, the place is lost unless the old holder shows it in time.')}
        {...bind('hasThreeSecondRule')}
      />
      <Toggle
        label={t('Let the audience in on it')}
        hint={t(
          'Shows the holder’s phrase on the audience screen. Only for a screen behind the actors, and not with paper.',
        )}
        {...bind('showsAudience')}
      />
    </>
  );
}
