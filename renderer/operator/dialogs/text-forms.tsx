import { type ReactNode, useState } from 'react';
import { ONE_PHONE, type Recipient } from '../../../shared/protocol/views';
import { LONGEST_CARD } from '../../../shared/util/limits';
import { MINUTE } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { READY_MESSAGES } from '../../components/ready-messages';
import { shownTime } from '../../components/shown-time';
import { wordedIn } from '../../link/language';
import { Action } from '../kit/action';
import { Form } from '../kit/dialog';
import { useDraft, useForgetDrafts } from '../kit/draft';
import { send } from '../kit/feedback';
import { Choice, TextField } from '../kit/fields/fields';
import { isOneScreen } from '../kit/in-sight';
import { HiddenUntilAsked } from '../kit/private-notes';
import { useRoomsLanguage } from '../kit/troupe-shelf';

const BREAK_MINUTES = [5, 10, 15];

interface Draft {
  to: string;
  label: string;
  text: string;
}

export function MessageForm({ recipients, onDone }: { recipients: Recipient[]; onDone(): void }): ReactNode {
  const [first] = recipients;
  // Words are kept with whom they are for, even if that phone goes, so that they never fall to everyone.
  const [draft, keep] = useDraft<Draft | null>('message', null);
  const [message, setMessage] = useState(
    draft ?? { to: first?.to ?? '', label: first?.label ?? '', text: first?.showing ?? '' },
  );
  const roomsLanguage = useRoomsLanguage();
  const forgetDrafts = useForgetDrafts();
  const { to, label, text } = message;
  const recipient = recipients.find((one) => one.to === to);
  const choices = recipient
    ? recipients
    : [...recipients, { to, label: t('{recipient} (gone)', { recipient: label }), showing: null }];
  function change(changes: Partial<Draft>): void {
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
  const showToRoom = async (words: () => string): Promise<void> => showInstead(await wordedIn(roomsLanguage, words));

  const takeBreak = (minutes: number): Promise<unknown> =>
    Promise.all([
      !to.startsWith(ONE_PHONE) && send({ type: 'hold' }),
      showToRoom(() => t('A break. Back at {time}', { time: shownTime(Date.now() + minutes * MINUTE) })),
    ]);
  return (
    <HiddenUntilAsked label={t('Show the message')} isPrivate={text !== '' && to !== 'everyone' && to !== 'house'}>
      <Form
        submit={to === 'everyone' ? t('Send to the room') : t('Send')}
        onSubmit={() => show(text)}
        onDone={onDone}
        extra={recipient?.showing && <Action label={t('Take it down')} onPress={() => showInstead('')} />}
      >
        <TextField
          label={t('Message')}
          hint={isOneScreen.get() ? t('GO takes it down.') : t('Nobody sees it until you send it. GO takes it down.')}
          value={text}
          onChange={(typed) => change({ text: typed })}
          maxLength={LONGEST_CARD}
        />
        {choices.length > 1 && (
          <Choice
            label={t('To|recipient')}
            value={to}
            options={choices.map((one) => ({
              value: one.to,
              label: one.showing ? t('{recipient} (showing)|has a message up', { recipient: one.label }) : one.label,
            }))}
            onChange={(chosen) => change({ to: chosen, label: choices.find((one) => one.to === chosen)?.label ?? '' })}
          />
        )}
        <div className="row">
          {READY_MESSAGES.map((words) => (
            <Action key={words} label={t(words)} onPress={() => showToRoom(() => t(words))} />
          ))}
        </div>
        <div className="row">
          {BREAK_MINUTES.map((minutes) => (
            <Action key={minutes} label={t('{minutes}-minute break', { minutes })} onPress={() => takeBreak(minutes)} />
          ))}
        </div>
      </Form>
    </HiddenUntilAsked>
  );
}
