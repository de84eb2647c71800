import { type ReactNode, useState } from 'react';
import type { PrivateLine } from '../../../shared/library/shelf';
import type { CommandOf } from '../../../shared/protocol/commands';
import { t } from '../../../shared/words/words';
import { ownUrl } from '../../components/media-url';
import { isDesktop } from '../../link/link';
import { Action, type ActionProps } from '../kit/action';
import { Dialog, Form } from '../kit/dialog';
import { send } from '../kit/feedback';
import { Toggle } from '../kit/fields/fields';
import { scrollable } from '../kit/focus';
import { download, downloadFile } from '../kit/paper/download';
import { PrivateNote } from '../kit/private-notes';
import { sendQuery } from './queries';
import './share-action.css';

type Packing = CommandOf<'packEverything' | 'packBackupCopy' | 'packDocument' | 'packClass'>;

/** Saves a file that waits on the stage. */
export async function saveDownload(name: string, zip: string): Promise<void> {
  if (isDesktop) await send({ type: 'saveZip', zip });
  else download(name, ownUrl(`/packed/${zip}`));
}

export async function savePacked(command: Packing): Promise<boolean> {
  const file = await sendQuery(command);
  if (!file) return false;
  const { name, text, zip } = file;
  if (!zip) downloadFile(name, text);
  else await saveDownload(name, zip);
  return true;
}

/** A button that has the stage pack a file, and saves it. */
export function SaveAction({
  command,
  label,
  ...action
}: { command: Packing } & Omit<ActionProps, 'onPress'>): ReactNode {
  const [isPacking, setIsPacking] = useState(false);
  async function pack(): Promise<void> {
    setIsPacking(true);
    await savePacked(command);
    setIsPacking(false);
  }
  return <Action {...action} label={isPacking ? t('Packing…') : label} isDisabled={isPacking} onPress={pack} />;
}

export function PrivateLines({ label, lines }: { label: string; lines: PrivateLine[] }): ReactNode {
  return (
    <ul className="shared-reminders" aria-label={label} {...scrollable}>
      {[...new Map(lines.map((line) => [`${line.about} ${line.text}`, line]))].map(([key, { about, text }]) => (
        <li key={key}>
          <bdi className="hint">{about}</bdi> · <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}

interface ReminderProps {
  reminders: PrivateLine[];
  value: boolean;
  onChange(hasReminders: boolean): void;
}

/** What is private in something that is about to be handed on, and the tick that lets it go too. */
export function ReminderChoice({ reminders, value, onChange }: ReminderProps): ReactNode {
  if (reminders.length === 0) return null;
  return (
    <>
      <Toggle
        label={t('{count, plural, one {Include # private reminder} other {Include # private reminders}}', {
          count: reminders.length,
        })}
        hint={t('Unless you tick this, what you wrote for yourself stays on this computer.')}
        value={value}
        onChange={onChange}
      />
      <PrivateNote>
        <PrivateLines label={t('Private reminders')} lines={reminders} />
      </PrivateNote>
    </>
  );
}

/** Saves one of the library's documents as a file for a colleague. It asks first only if something in it is private. */
export function ShareAction({ kind, id }: { kind: string; id: string }): ReactNode {
  const [reminders, setReminders] = useState<PrivateLine[]>([]);
  const [hasReminders, setHasReminders] = useState(false);
  function close(): void {
    setReminders([]);
    setHasReminders(false);
  }
  const save = (): Promise<boolean> => savePacked({ type: 'packDocument', kind, id, hasReminders });
  async function begin(): Promise<void> {
    const found = await sendQuery({ type: 'findReminders', kind, id });
    if (found?.length === 0) await save();
    else setReminders(found ?? []);
  }
  return (
    <>
      <Action label={t('Share as a file')} onPress={begin} />
      {reminders.length > 0 && (
        <Dialog title={t('Share as a file')} onClose={close}>
          <Form submit={t('Save the file')} onSubmit={save} onDone={close}>
            <ReminderChoice reminders={reminders} value={hasReminders} onChange={setHasReminders} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
