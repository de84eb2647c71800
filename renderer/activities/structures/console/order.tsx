import { type ReactNode, useState } from 'react';
import type { MoveCommand } from '../../../../shared/activities/structures/moves';
import type { OperatorView } from '../../../../shared/activities/structures/views/operator';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { t } from '../../../../shared/words/words';
import { Section } from '../../../operator/kit/console';
import { Dialog, Form } from '../../../operator/kit/dialog';
import { sendMove } from '../../../operator/kit/feedback';
import { TextField } from '../../../operator/kit/fields/fields';
import { RunningOrder } from '../../../operator/kit/running-order';
import { useRunPlace } from '../../../operator/kit/stage-view';
import { WhoPlayed } from './who-played';

export function PlayedForm({
  view,
  place,
  onDone,
}: {
  view: OperatorView;
  place: number | null;
  onDone(): void;
}): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const played = view.played.find((one) => one.place === place);
  if (!played) return null;
  const text = typed ?? played.jot;
  const save = async (): Promise<boolean> =>
    text === played.jot || sendMove<MoveCommand>({ type: 'jot', scene: played.place, text });
  // A name counts as soon as it is tapped, so closing keeps the words too.
  return (
    <Dialog title={played.title} onClose={async () => (await save()) && onDone()}>
      <Form submit={t('Done')} onSubmit={save} onDone={onDone}>
        <TextField label={t('What was it about?')} maxLength={LONGEST_CARD} value={text} onChange={setTyped} />
        <Section title={t('Who played')}>
          <WhoPlayed view={view} played={played} />
        </Section>
      </Form>
    </Dialog>
  );
}

/** Afterwards, a scene can still be told who played it and what it was about. */
export function PlayedScenes({ view }: { view: OperatorView }): ReactNode {
  const [open, setOpen] = useState<number | null>(null);
  return (
    <Section title={t('Running order')}>
      <RunningOrder items={useRunPlace()?.order ?? []} onPick={setOpen} />
      <PlayedForm key={open} view={view} place={open} onDone={() => setOpen(null)} />
    </Section>
  );
}
