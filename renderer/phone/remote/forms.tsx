import type { ReactNode } from 'react';
import type { Offer, Question } from '../../../shared/engine/offer';
import type { StageCommand } from '../../../shared/protocol/commands';
import { wasTaken } from '../../../shared/protocol/messages';
import { askOne, askText } from '../../../shared/stagecraft/questions';
import { LONGEST_CARD, LONGEST_NAME, LONGEST_REMARK } from '../../../shared/util/limits';
import { t } from '../../../shared/words/words';
import { READY_MESSAGES } from '../../components/ready-messages';
import { wordedIn } from '../../link/language';
import { notify } from '../../link/rulings';
import { useSignal } from '../../link/signal';
import { send, TapButton, TextEntry } from '../kit';
import { keptSignal } from '../memory';
import { MenuScreen } from '../menu';
import { Questions } from '../questions';
import { BackButton, CommandButton, whoIsHere } from './buttons';
import type { PageProps } from './pages';

const typedName = keptSignal('make-haste-new-name', '');

async function addName(): Promise<void> {
  const name = typedName.get();
  const isTaken = wasTaken(await send({ type: 'arrive', name }));
  // The next name may have been begun while this one was on its way.
  if (isTaken && typedName.get().startsWith(name)) typedName.set(typedName.get().slice(name.length));
}

export function People({ view, open }: PageProps): ReactNode {
  const { people, standIns } = view;
  return (
    <MenuScreen
      heading={whoIsHere(view)}
      hint={
        standIns.length > 0
          ? t('{count, plural, one {That counts # stand-in.} other {That counts # stand-ins.}}', {
              count: standIns.length,
            })
          : undefined
      }
      buttons={
        <>
          <TextEntry
            label={t('Add a name')}
            submit={t('Add')}
            maxLength={LONGEST_NAME}
            value={useSignal(typedName)}
            onChange={typedName.set}
            onSubmit={addName}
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

/** One of the stage's own commands, to be asked like a move. */
function asOffer(type: StageCommand['type'], submit: string, ...asks: Question[]): Offer {
  return { id: type, activity: '', command: { type }, label: submit, submit, asks };
}

const askNote = (): Question =>
  askText('text', t('Note|feedback'), LONGEST_REMARK, {
    hint: t('It is kept in the Archive. The room never sees it.'),
  });

export function Notebook({ view: { notes, transport }, open }: PageProps): ReactNode {
  async function keep(text: string): Promise<boolean> {
    const isKept = wasTaken(await send({ type: 'note', text }));
    if (isKept) notify(t('The note is kept.'));
    return isKept;
  }
  return (
    <Questions
      offer={asOffer('note', t('Keep|save a note'), askNote())}
      onSend={({ text }) => keep(`${text}`)}
      onDone={() => open(null)}
    >
      {() =>
        notes?.areBeingGiven ? (
          <CommandButton label={t('End notes')} command={{ type: 'endNotes' }} open={open} />
        ) : transport.go === null ? (
          <CommandButton label={t('Give notes')} command={{ type: 'giveNotes' }} open={open} />
        ) : (
          <CommandButton label={t('Mark this moment')} command={{ type: 'markMoment' }} open={open} />
        )
      }
    </Questions>
  );
}

export function Message({ view: { recipients, roomsLanguage }, open }: PageProps): ReactNode {
  const options = recipients.map(({ to, label, showing }) => ({ value: to, label, detail: showing ?? undefined }));
  const whom = askOne('to', t('To|recipient'), options, { present: recipients[0]?.to, isAside: true });
  return (
    <Questions
      offer={asOffer('message', t('Show|show a message'), askText('text', t('Message'), LONGEST_CARD), whom)}
      onSend={async ({ text, to }) => wasTaken(await send({ type: 'message', text: `${text}`, to: `${to}` }))}
      onDone={() => open(null)}
    >
      {({ to }, finish) => [
        ...recipients.map(
          (one) =>
            one.to === to && one.showing && <h2 key={one.to}>{t('Showing: {message}', { message: one.showing })}</h2>,
        ),
        ...READY_MESSAGES.map((text) => (
          <TapButton
            key={text}
            label={t(text)}
            onTap={async () => finish(await wordedIn(roomsLanguage, () => t(text)))}
          />
        )),
      ]}
    </Questions>
  );
}
