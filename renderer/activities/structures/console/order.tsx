import { type ReactNode, useState } from 'react';
import type { Move } from '../../../../shared/activities/structures/moves';
import type { OperatorView, PlayedView } from '../../../../shared/activities/structures/views/operator';
import { LONGEST_CARD } from '../../../../shared/util/limits';
import { RunningOrder, type RunningOrderItem, Section } from '../../../operator/kit/console';
import { Dialog, Form } from '../../../operator/kit/dialog';
import { sendMove } from '../../../operator/kit/feedback';
import { TextField } from '../../../operator/kit/fields';
import { headingOf } from '../heading';
import { WhoPlayed } from './who-played';

function PlayedForm({ view, played, onDone }: { view: OperatorView; played: PlayedView; onDone(): void }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? played.jot;
  const save = async (): Promise<boolean> =>
    text === played.jot || sendMove<Move>({ type: 'jot', scene: played.place, text });
  // A name counts as soon as it is tapped, so closing keeps the words too.
  return (
    <Dialog title={played.title} onClose={async () => (await save()) && onDone()}>
      <Form submit="Done" onSubmit={save} onDone={onDone}>
        <TextField label="What was it about?" maxLength={LONGEST_CARD} value={text} onChange={setTyped} />
        <Section title="Who played">
          <WhoPlayed view={view} played={played} />
        </Section>
      </Form>
    </Dialog>
  );
}

/** The running order. A scene that has begun opens, to say who played it and what it was about. */
export function Order({ view }: { view: OperatorView }): ReactNode {
  const { phase, scene, played, ahead } = view;
  const [open, setOpen] = useState<number | null>(null);
  const opened = played.find(({ place }) => place === open);
  const isPlaces = scene && !['playing', 'voting', 'counted', 'revealing'].includes(phase);
  const items: RunningOrderItem[] = [
    ...played.map(({ place, title, cast, jot, length }) => ({
      title,
      detail: [cast, jot].filter(Boolean).join(' · '),
      length,
      clock: length === null ? view.clock : null,
      isNow: scene !== null && !isPlaces && place === played.length - 1,
      onPress: () => setOpen(place),
    })),
    ...(isPlaces ? [{ title: headingOf(scene), detail: 'Places', isNow: true }] : []),
    ...(phase === 'ended' ? [] : ahead).map(({ title, isSkipped }) => ({ title, detail: isSkipped ? 'Skipped' : '' })),
  ];
  return (
    <div className="beat-order">
      <Section title="Running order">
        <RunningOrder items={items} />
        {played.length > 0 && <p className="hint">Click a scene to say who played it, and what it was about.</p>}
      </Section>
      {opened && <PlayedForm view={view} played={opened} onDone={() => setOpen(null)} />}
    </div>
  );
}
