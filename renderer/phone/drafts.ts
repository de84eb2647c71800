import { useState } from 'react';
import type { Answers, Offer } from '../../shared/engine/offer';
import type { PhoneView } from '../../shared/protocol/views';
import { answersTo, type Draft, keyOf, withAnswer, worthKeeping } from '../components/answers';
import { currentView } from '../link/link';
import { keptSignal } from './memory';

/** The latest draft for each offer's id, and the game and offer that it was begun for. */
const drafts = keptSignal<Record<string, { of: string; draft: Draft | undefined }>>('make-haste-drafts', {});

/** An offer's answers as they stand. `change` returns them as they then are, and with no field forgets the draft. */
export function useAnswers(offer: Offer): [Answers, change: (field?: string, answer?: unknown) => Answers] {
  const view = currentView<PhoneView>();
  const of = `${offer.activity && view && 'game' in view && view.game} ${keyOf(offer)}`;
  const kept = drafts.get()[offer.id];
  const [draft, setDraft] = useState(kept?.of === of ? kept.draft : undefined);
  function change(field?: string, answer?: unknown): Answers {
    const changed = field ? withAnswer(offer, draft, field, answer) : undefined;
    setDraft(changed);
    drafts.set({ ...drafts.get(), [offer.id]: { of, draft: changed && worthKeeping(offer, changed) } });
    return answersTo(offer, changed);
  }
  return [answersTo(offer, draft), change];
}
