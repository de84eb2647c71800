import { type ReactNode, useState } from 'react';
import type { PrivatePart } from '../../../shared/classes/schemas';
import { type Message, msg, t } from '../../../shared/words/words';
import { useAnswer } from '../archive/queries';
import { PrivateLines, savePacked } from '../archive/share-action';
import { Form } from '../kit/dialog';
import { notify } from '../kit/feedback';
import { Toggle } from '../kit/fields/fields';
import { PrivateNote, usePrivacy } from '../kit/private-notes';

const LABELS: Record<PrivatePart, Message> = {
  notes: msg('Notes and reminders'),
  wishes: msg('Wishes'),
  needs: msg('Needs'),
};

interface Props {
  troupe: string;
  isCovered: boolean;
  onDone(): void;
}

/** Shows the private things that the class's file would hold, each sort with its tick. */
export function HandOverForm({ troupe, isCovered, onDone }: Props): ReactNode {
  const secrets = useAnswer({ type: 'findSecrets', troupe });
  const [parts, setParts] = useState<PrivatePart[]>(['notes', 'wishes']);
  const { areHidden } = usePrivacy();
  if (!secrets) return null;
  const held = (Object.keys(LABELS) as PrivatePart[]).filter((part) => secrets[part].length > 0);
  async function save(): Promise<boolean> {
    const isSaved = await savePacked({ type: 'packClass', troupe, parts });
    if (isSaved) notify(t('Send the file to your colleague, who drops it on their home screen.'));
    return isSaved;
  }
  return (
    <Form submit={t('Save the file')} onSubmit={save} onDone={onDone}>
      <p>
        {isCovered
          ? t(
              'One file takes back your runs, the register and all that you changed. It undoes nothing that your colleague has changed meanwhile.',
            )
          : t(
              'One file takes the people, who is marked Do not record, the weeks, the register and this term’s runs to a colleague. You can go on changing the class while they have it.',
            )}
      </p>
      <h3 className="eyebrow">
        {held.length > 0 ? t('Private things go only if ticked') : t('It holds nothing private')}
      </h3>
      {held.map((part) => (
        <div key={part} className="handed-part">
          <Toggle
            label={`${t(LABELS[part])} (${secrets[part].length})`}
            value={parts.includes(part)}
            onChange={(isTicked) => setParts(isTicked ? [...parts, part] : parts.filter((one) => one !== part))}
          />
          {!areHidden && <PrivateLines label={t(LABELS[part])} lines={secrets[part]} />}
        </div>
      ))}
      {held.length > 0 && <PrivateNote />}
    </Form>
  );
}
