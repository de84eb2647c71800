import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { Action } from './action';
import { send } from './feedback';
import { useKey } from './keys';
import { useRunPlace } from './stage-view';

const change = (seconds: number) => (): Promise<boolean> => send({ type: 'addTime', seconds });

function TimeButtons(): ReactNode {
  // The same key as +, without Shift.
  useKey('=', t('+1 min'), change(60));
  return (
    <>
      <Action label={t('−30 s')} keyName="-" isRepeatable onPress={change(-30)} />
      <Action label={t('+1 min')} keyName="+" isRepeatable onPress={change(60)} />
    </>
  );
}

/** Less or more time on whichever countdown is running, if the rules would take it. */
export function TimeActions(): ReactNode {
  return useRunPlace()?.offers.some(({ command }) => command.type === 'addTime') && <TimeButtons />;
}
