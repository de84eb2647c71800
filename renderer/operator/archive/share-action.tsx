import { type ReactNode, useState } from 'react';
import type { CommandOf } from '../../../shared/protocol/commands';
import { ownUrl } from '../../components/media-url';
import { isDesktop } from '../../link/link';
import { Action, type ActionProps } from '../kit/action';
import { download, downloadFile } from '../kit/download';
import { send } from '../kit/feedback';
import { sendQuery } from './queries';

type Packing = CommandOf<'packEverything' | 'packBackupCopy' | 'packDocument'>;

async function savePacked(command: Packing): Promise<void> {
  const file = await sendQuery(command);
  if (!file) return;
  const { name, text, zip } = file;
  if (!zip) downloadFile(name, text);
  else if (isDesktop) await send({ type: 'saveZip', zip });
  else download(name, ownUrl(`/packed/${zip}`));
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
  return <Action {...action} label={isPacking ? 'Packing…' : label} isDisabled={isPacking} onPress={pack} />;
}

/** Saves one of the library's documents as a file for a colleague. */
export function ShareAction({ kind, id }: { kind: string; id: string }): ReactNode {
  return <Action label="Share as a file" onPress={() => savePacked({ type: 'packDocument', kind, id })} />;
}
