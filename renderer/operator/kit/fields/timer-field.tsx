import type { ReactNode } from 'react';
import { quickTimerHelp, type Rounds, timerIn } from '../../../../shared/importing/timer';
import { LONGEST_NAME } from '../../../../shared/util/limits';
import { lengthText } from '../../../../shared/util/time';
import { t } from '../../../../shared/words/words';
import { Action } from '../action';
import { Form } from '../dialog';
import { useDraft } from '../draft';
import { notify } from '../feedback';
import { TextField } from './fields';

const USUAL = ['30s', '1m', '90s', '2m', '5m', '3x2m'];

export function TimerField({ value, onChange }: { value: string; onChange(text: string): void }): ReactNode {
  const timer = timerIn(value);
  const reading =
    timer &&
    t('{rounds, plural, =1 {{length}} other {# rounds of {length}}}. Enter starts it.', {
      rounds: timer.rounds,
      length: lengthText(timer.seconds),
    });
  return (
    <div className="stack timer-field">
      <TextField
        label={t('How long')}
        placeholder="90s"
        maxLength={LONGEST_NAME}
        hint={reading ?? quickTimerHelp()}
        value={value}
        onChange={onChange}
      />
      <div className="row">
        {USUAL.map((text) => (
          <Action key={text} label={text} onPress={() => onChange(text)} />
        ))}
      </div>
    </div>
  );
}

interface FormProps {
  /** Resolves with whether it was taken. */
  onStart(timer: Rounds): Promise<boolean>;
  onDone(): void;
  children?: ReactNode;
}

export function TimerForm({ onStart, onDone, children }: FormProps): ReactNode {
  const [text, setText] = useDraft('timer', '');
  async function start(): Promise<boolean> {
    const timer = timerIn(text);
    if (!timer) notify(quickTimerHelp());
    return timer !== null && onStart(timer);
  }
  return (
    <Form submit={t('Start it now')} onSubmit={start} onDone={onDone}>
      <TimerField value={text} onChange={setText} />
      {children}
    </Form>
  );
}
