import type { ReactNode } from 'react';
import type { DisplayChoice } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { Action } from '../kit/action';
import { changeSettings, send } from '../kit/feedback';
import { Choice, type Option } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

export const displayOptions = (displays: DisplayChoice[]): Option<string>[] =>
  displays.map(({ display: { id, label, width, height }, hasOperator }, index) => {
    const display = `${label || t('Display {number}', { number: index + 1 })}, ${width} × ${height}`;
    return { value: String(id), label: hasOperator ? t('{display} (swaps with the controls)', { display }) : display };
  });

/** The ways to get the performers their screen. */
export function PerformersActions(): ReactNode {
  const { status, settings } = useStageView();
  const { desktop, performersUrl, performersScreens, performersDisplay } = status;
  const displays = desktop?.displays ?? [];
  const spare = displayOptions(displays).filter((_, at) => !displays[at]?.hasAudience && !displays[at]?.hasOperator);
  const isAway = settings.performersDisplay !== null && performersDisplay === null;
  const away = isAway
    ? [
        {
          value: 'away',
          label: t('{display} (unplugged)', { display: settings.performersDisplay?.label || t('Its display') }),
        },
      ]
    : [];
  function choose(id: string): void {
    const display = displays.find((one) => String(one.display.id) === id)?.display ?? null;
    void changeSettings({ performersDisplay: display });
  }
  const openWindow = (): unknown =>
    performersUrl
      ? window.open(performersUrl, 'performers', 'popup,width=960,height=540')
      : send({ type: 'showPerformers' });
  return (
    <>
      {spare.length + away.length > 0 && (
        <Choice
          label={t('Show the performers’ screen on')}
          value={isAway ? 'away' : String(performersDisplay ?? 'none')}
          options={[{ value: 'none', label: t('No display') }, ...spare, ...away]}
          onChange={choose}
        />
      )}
      <div className="row">
        {performersDisplay === null && <Action label={t('Open the performers’ window')} onPress={openWindow} />}
        <span className="light" data-state={performersScreens > 0 ? 'good' : 'idle'}>
          {performersScreens > 0
            ? t('{count, plural, one {On # screen} other {On # screens}}', { count: performersScreens })
            : t('Not on any screen')}
        </span>
      </div>
    </>
  );
}
