import { type ReactNode, useEffect, useState } from 'react';
import type { StageCommand } from '../../../shared/protocol/commands';
import { wasTaken } from '../../../shared/protocol/messages';
import type { Recipient } from '../../../shared/protocol/views';
import { LONGEST_CARD, LONGEST_NAME, LONGEST_REMARK } from '../../../shared/util/limits';
import { countOf } from '../../../shared/util/text';
import { READY_MESSAGES } from '../../components/ready-messages';
import { notify } from '../../link/rulings';
import { createSignal, useSignal } from '../../link/signal';
import { send, TapButton, TextEntry } from '../kit';
import { MenuScreen } from '../menu';
import { BackButton } from './buttons';
import type { PageProps } from './pages';

/** What has been typed and not yet taken, by the field's label. It outlives the form. */
const drafts = createSignal<Record<string, string>>({});

interface DraftProps {
  label: string;
  submit: string;
  maxLength: number;
  commandFor(text: string): StageCommand;
  onTaken?(): void;
}

function DraftEntry({ commandFor, onTaken, ...entry }: DraftProps): ReactNode {
  const text = useSignal(drafts)[entry.label] ?? '';
  const keep = (value: string): void => drafts.set({ ...drafts.get(), [entry.label]: value });
  async function submit(): Promise<void> {
    if (!wasTaken(await send(commandFor(text)))) return;
    // The next name may have been begun while this one was on its way.
    const typed = drafts.get()[entry.label] ?? '';
    if (typed.startsWith(text)) keep(typed.slice(text.length));
    onTaken?.();
  }
  return <TextEntry {...entry} value={text} onChange={keep} onSubmit={submit} />;
}

export function People({ view: { people, standIns }, open }: PageProps): ReactNode {
  return (
    <MenuScreen
      heading={`Who is here · ${people.filter(({ isHere }) => isHere).length + standIns.length}`}
      hint={standIns.length > 0 ? `That counts ${countOf(standIns.length, 'stand-in')}.` : undefined}
      buttons={
        <>
          <DraftEntry
            label="Add a name"
            submit="Add"
            maxLength={LONGEST_NAME}
            commandFor={(name) => ({ type: 'arrive', name })}
          />
          <BackButton open={open} />
        </>
      }
    >
      <div className="remote-people">
        {people.map(({ id, name, isHere }) => (
          <TapButton
            key={id}
            label={name}
            isOn={isHere}
            look={isHere ? 'chosen' : undefined}
            onTap={() => send({ type: 'markHere', person: id, isHere: !isHere })}
          />
        ))}
      </div>
    </MenuScreen>
  );
}

export function Note({ open }: PageProps): ReactNode {
  return (
    <MenuScreen
      heading="Leave a note"
      hint="It is kept in the Archive. The room never sees it."
      buttons={<BackButton open={open} />}
    >
      <DraftEntry
        label="Note"
        submit="Keep"
        maxLength={LONGEST_REMARK}
        commandFor={(text) => ({ type: 'note', text })}
        onTaken={() => {
          open(null);
          notify('The note is kept.');
        }}
      />
    </MenuScreen>
  );
}

/** A message's draft is opened again for the same recipient, so that it never falls to everyone. */
const draftIsFor = createSignal<Recipient | null>(null);

export function Message({ view: { recipients }, open }: PageProps): ReactNode {
  const [recipient, choose] = useState((drafts.get().Message && draftIsFor.get()) || recipients[0]);
  useEffect(() => draftIsFor.set(recipient ?? null), [recipient]);
  const { to = '', label = '' } = recipient ?? {};
  const [isChoosing, setIsChoosing] = useState(false);
  const showing = recipients.find((one) => one.to === to)?.showing;
  const commandFor = (text: string): StageCommand => ({ type: 'message', text, to });
  const close = (): void => open(null);
  async function showInstead(text: string): Promise<void> {
    if (!wasTaken(await send(commandFor(text)))) return;
    drafts.set({ ...drafts.get(), Message: '' });
    close();
  }
  if (isChoosing)
    return (
      <MenuScreen heading="Who is it for?" buttons={<TapButton label="Back" onTap={() => setIsChoosing(false)} />}>
        {recipients.map((one) => (
          <TapButton
            key={one.to}
            label={one.label}
            detail={one.showing ?? undefined}
            look={one.to === to ? 'chosen' : undefined}
            onTap={() => {
              choose(one);
              setIsChoosing(false);
            }}
          />
        ))}
      </MenuScreen>
    );
  return (
    <MenuScreen
      heading={to === 'everyone' ? 'Message the room' : 'Message'}
      hint={showing ? `Showing: ${showing}` : undefined}
      buttons={<BackButton open={open} />}
    >
      {recipients.some((one) => one.to !== to) && (
        <TapButton label={`To: ${label}`} detail="Change" look="chosen" onTap={() => setIsChoosing(true)} />
      )}
      {READY_MESSAGES.map((text) => (
        <TapButton key={text} label={text} onTap={() => showInstead(text)} />
      ))}
      <DraftEntry label="Message" submit="Show" maxLength={LONGEST_CARD} commandFor={commandFor} onTaken={close} />
    </MenuScreen>
  );
}
