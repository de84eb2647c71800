import type { ReactNode } from 'react';
import type { DisplayChoice } from '../../../shared/protocol/views';
import { countOf } from '../../../shared/util/text';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { Choice, type Option } from '../kit/fields/fields';
import { useStageView } from '../kit/stage-view';

export const displayOptions = (displays: DisplayChoice[]): Option<string>[] =>
  displays.map(({ display: { id, label, width, height }, hasOperator }, index) => ({
    value: String(id),
    label: `${label || `Display ${index + 1}`}, ${width} × ${height}${hasOperator ? ' (swaps with the controls)' : ''}`,
  }));

/** The ways to get the performers their screen. */
export function PerformersActions(): ReactNode {
  const { status, settings } = useStageView();
  const { desktop, performersUrl, performersScreens, performersDisplay } = status;
  const displays = desktop?.displays ?? [];
  const spare = displayOptions(displays).filter((_, at) => !displays[at]?.hasAudience && !displays[at]?.hasOperator);
  const isAway = settings.performersDisplay !== null && performersDisplay === null;
  const away = isAway
    ? [{ value: 'away', label: `${settings.performersDisplay?.label || 'Its display'} (unplugged)` }]
    : [];
  function choose(id: string): void {
    const display = displays.find((one) => String(one.display.id) === id)?.display ?? null;
    void send({ type: 'changeSettings', changes: { performersDisplay: display } });
  }
  const openWindow = (): unknown =>
    performersUrl
      ? window.open(performersUrl, 'performers', 'popup,width=960,height=540')
      : send({ type: 'showPerformers' });
  return (
    <>
      {spare.length + away.length > 0 && (
        <Choice
          label="Show the performers’ screen on"
          value={isAway ? 'away' : String(performersDisplay ?? 'none')}
          options={[{ value: 'none', label: 'No display' }, ...spare, ...away]}
          onChange={choose}
        />
      )}
      <div className="row">
        {performersDisplay === null && <Action label="Open the performers’ window" onPress={openWindow} />}
        <span className="light" data-state={performersScreens > 0 ? 'good' : 'idle'}>
          {performersScreens > 0 ? `On ${countOf(performersScreens, 'screen')}` : 'Not on any screen'}
        </span>
      </div>
    </>
  );
}
