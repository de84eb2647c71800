import type { Language } from '../../../shared/words/languages';
import { language } from '../../../shared/words/words';
// Types alone come from the troupe's format, which keeps zod out of the console's first scripts.

import type { Troupe } from '../../../shared/documents/troupe';
import type { OperatorView } from '../../../shared/protocol/views';
import { useView } from '../../link/link';
import { useShelf } from './library';
import { useStageView } from './stage-view';

/** The chosen troupe, which has no document until its first name is typed. */
export function useTroupe(): { id: string; troupe: Troupe | undefined } {
  const id = useStageView().settings.troupe ?? '';
  return { id, troupe: useShelf<Troupe>({ kind: 'troupe' }).find((one) => one.id === id)?.data };
}

export const namedIn = (troupe: Troupe | undefined): Troupe['people'] =>
  troupe?.people.filter(({ name }) => name.trim() !== '') ?? [];

/** It may be asked before the first view. */
export function useRoomsLanguage(): Language {
  const id = useView<OperatorView>()?.settings.troupe;
  return useShelf<Troupe>({ kind: 'troupe' }).find((one) => one.id === id)?.data.language ?? language();
}
