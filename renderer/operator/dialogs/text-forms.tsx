import { type ReactNode, useState } from 'react';
import { ONE_PHONE, type Recipient } from '../../../shared/protocol/views';
import { LONGEST_CARD } from '../../../shared/util/limits';
import { MINUTE } from '../../../shared/util/time';
import { READY_MESSAGES } from '../../components/ready-messages';
import { shownTime } from '../../components/shown-time';
import { Action } from '../kit/action';
import { Form } from '../kit/dialog';
import { useDraft, useForgetDrafts } from '../kit/draft';
import { send } from '../kit/feedback';
import { Choice, TextField } from '../kit/fields/fields';
import { isOneScreen } from '../kit/in-sight';
import { OnAsking } from '../kit/private-notes';

const BREAK_MINUTES = [5, 10, 15];

interface Message {
  to: string;
  label: string;
  text: string;
}

export function MessageForm({ recipients, onDone }: { recipients: Recipient[]; onDone(): void }): ReactNode {
  const [first] = recipients;
  // Words are kept with whom they are for, even if that phone goes, so that they never fall to everyone.
  const [draft, keep] = useDraft<Message | null>('message', null);
  const [message, setMessage] = useState(
    draft ?? { to: first?.to ?? '', label: first?.label ?? '', text: first?.showing ?? '' },
  );
  const forgetDrafts = useForgetDrafts();
  const { to, label, text } = message;
  const recipient = recipients.find((one) => one.to === to);
  const choices = recipient ? recipients : [...recipients, { to, label: `${label} (gone)`, showing: null }];
  function change(changes: Partial<Message>): void {
    const changed = { ...message, ...changes };
    setMessage(changed);
    keep(changed.text ? changed : null);
  }
  const show = (words: string): Promise<boolean> => send({ type: 'message', text: words, to });
  async function showInstead(words: string): Promise<void> {
    if (!(await show(words))) return;
    forgetDrafts();
    onDone();
  }
  // One player's break does not stop the others.
  const takeBreak = (minutes: number): Promise<unknown> =>
    Promise.all([
      !to.startsWith(ONE_PHONE) && send({ type: 'hold' }),
      showInstead(`A break. Back at ${shownTime(Date.now() + minutes * MINUTE)}`),
    ]);
  return (
    <OnAsking what="the message" isPrivate={text !== '' && to !== 'everyone' && to !== 'house'}>
      <Form
        submit={to === 'everyone' ? 'Send to the room' : 'Send'}
        onSubmit={() => show(text)}
        onDone={onDone}
        extra={recipient?.showing && <Action label="Take it down" onPress={() => showInstead('')} />}
      >
        <TextField
          label="Message"
          hint={`${isOneScreen.get() ? '' : 'Nobody sees it until you send it. '}GO takes it down.`}
          value={text}
          onChange={(typed) => change({ text: typed })}
          maxLength={LONGEST_CARD}
        />
        {choices.length > 1 && (
          <Choice
            label="To"
            value={to}
            options={choices.map((one) => ({
              value: one.to,
              label: one.showing ? `${one.label} (showing)` : one.label,
            }))}
            onChange={(chosen) => change({ to: chosen, label: choices.find((one) => one.to === chosen)?.label ?? '' })}
          />
        )}
        <div className="row">
          {READY_MESSAGES.map((words) => (
            <Action key={words} label={words} onPress={() => showInstead(words)} />
          ))}
        </div>
        <div className="row">
          {BREAK_MINUTES.map((minutes) => (
            <Action key={minutes} label={`${minutes}-minute break`} onPress={() => takeBreak(minutes)} />
          ))}
        </div>
      </Form>
    </OnAsking>
  );
}
