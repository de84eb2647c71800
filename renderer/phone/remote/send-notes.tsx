import { type ReactNode, useState } from 'react';
import { IN_GENERAL } from '../../../shared/evening/notebook';
import { wasTaken } from '../../../shared/protocol/messages';
import { LONGEST_REMARK } from '../../../shared/util/limits';
import { t } from '../../../shared/words/words';
import { HomeSheet } from '../../keepsake/home-sheet';
import { type Proof, useProofs } from '../../keepsake/proofs';
import { notify } from '../../link/rulings';
import { useSignal } from '../../link/signal';
import { send, TapButton, TextEntry } from '../kit';
import { keptSignal } from '../memory';
import { MenuScreen } from '../menu';
import { BackButton } from './buttons';
import type { PageProps } from './pages';
import '../home-page.css';

/** By player. */
const drafts = keptSignal<Record<string, string>>('make-haste-notes-for', {});

/** One player's page as they will get it, and a last word to add. */
function OnePage({
  proof: { id, page },
  onChange,
  onBack,
}: {
  proof: Proof;
  onChange(): void;
  onBack(): void;
}): ReactNode {
  const text = useSignal(drafts)[id] ?? '';
  const type = (typed: string): void => drafts.set({ ...drafts.get(), [id]: typed });
  async function add(): Promise<void> {
    if (wasTaken(await send({ type: 'note', text, players: [id], scene: IN_GENERAL.id }))) type('');
    onChange();
  }
  return (
    <div className="screen home-screen">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="home-scroller" aria-label={t('The page for {name}', { name: page.name })} tabIndex={0}>
        <HomeSheet page={page} />
      </section>
      <div className="screen-actions">
        <TextEntry
          label={t('Add a note for {name}', { name: page.name })}
          submit={t('Add')}
          maxLength={LONGEST_REMARK}
          value={text}
          onChange={type}
          onSubmit={add}
        />
        <TapButton label={t('Back|go back')} onTap={onBack} />
      </div>
    </div>
  );
}

export default function SendNotes({ open }: PageProps): ReactNode {
  const { proofs, problem, sending, tick, refresh } = useProofs();
  const [chosen, setChosen] = useState<string | null>(null);
  const proof = proofs?.find(({ id }) => id === chosen);
  if (proof) return <OnePage proof={proof} onChange={refresh} onBack={() => setChosen(null)} />;
  async function sendAll(): Promise<void> {
    if (sending && wasTaken(await send(sending))) notify(t('The notes are on the players’ phones.'));
    refresh();
  }
  return (
    <MenuScreen
      heading={t('Players’ pages')}
      hint={problem ?? t('Each gets only the ticked notes under their name.')}
      buttons={
        <>
          <BackButton open={open} />
          <TapButton label={t('Send the notes')} look="chosen" isDisabled={!sending} onTap={sendAll} />
        </>
      }
    >
      {proofs?.map(({ id, page, status, notes }) => (
        <section key={id} className="proof-notes" aria-label={page.name}>
          <TapButton label={page.name} detail={status} onTap={() => setChosen(id)} />
          {notes.map((note) => (
            <label key={note.id} className="proof-note">
              <input type="checkbox" checked={note.isTicked} onChange={({ target }) => tick(note.id, target.checked)} />
              <bdi>{note.text}</bdi>
            </label>
          ))}
        </section>
      ))}
    </MenuScreen>
  );
}
