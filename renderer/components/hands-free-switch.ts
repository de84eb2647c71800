import { startTransition, useOptimistic } from 'react';
import type { StageCommand } from '../../shared/protocol/commands';

/** “Everyone is playing”, which shows its tick without waiting for the stage. */
export function useHandsFreeSwitch(
  isOn: boolean,
  send: (command: StageCommand) => Promise<unknown>,
): [boolean, (isOn: boolean) => void] {
  const [isShownOn, showAs] = useOptimistic(isOn);
  const set = (value: boolean): void =>
    startTransition(async () => {
      showAs(value);
      await send({ type: 'setHandsFree', changes: { isOn: value } });
    });
  return [isShownOn, set];
}
