import { useEffect, useState } from 'react';
import type { StageCommand } from '../../shared/protocol/commands';
import type { HomePage, PageNote, Proofs } from '../../shared/protocol/pages';
import { t } from '../../shared/words/words';
import { sendQuietly, useView } from '../link/link';

export interface Proof {
  id: string;
  /** With the notes that are ticked. */
  page: HomePage;
  /** Every note that names them. */
  notes: (PageNote & { isTicked: boolean })[];
  status: string;
}

interface Proofing {
  /** Null until the stage has answered. */
  proofs: Proof[] | null;
  /** The page with nobody's name on it. */
  common: Proofs['common'] | undefined;
  problem: string | undefined;
  /** Null when every phone has what is ticked. */
  sending: StageCommand | null;
  hasPhones: boolean;
  tick(note: string, isTicked: boolean): void;
  /** For after a change that the view does not show. */
  refresh(): void;
}

function statusOf(ticked: PageNote[], onPhone: string[] | null, isSent: boolean): string {
  const count =
    ticked.length > 0 ? t('{count, plural, one {# note} other {# notes}}', { count: ticked.length }) : t('No notes');
  if (!onPhone) return `${count} · ${t('no phone')}`;
  if (!isSent) return `${count} · ${t('not sent|notes')}`;
  return ticked.length > 0 ? `${count} · ${t('sent|notes')}` : count;
}

/** What each player will get, for the console and the remote. Without `run`, of the run that has just ended. */
export function useProofs(run?: string): Proofing {
  const [answer, setAnswer] = useState<{ result?: Proofs | undefined; problem?: string | undefined }>({});
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [asked, setAsked] = useState(0);
  const view = useView();
  // biome-ignore lint/correctness/useExhaustiveDependencies: any new view may come of a change in the notes or the seats
  useEffect(() => {
    let isWanted = true;
    void sendQuietly({ type: 'readPages', run }).then(({ ruling, result }) => {
      if (isWanted) setAnswer({ result: result as Proofs | undefined, problem: ruling?.reason });
    });
    return () => {
      isWanted = false;
    };
  }, [run, view, asked]);

  const { result, problem } = answer;
  const isTicked = ({ id }: PageNote): boolean => ticks[id] ?? !result?.leftOut.includes(id);
  const rows = result?.players.map(({ id, name, played, notes, onPhone }) => {
    const ticked = notes.filter(isTicked);
    const isSent = !onPhone || ticked.map((note) => note.id).join() === onPhone.join();
    return {
      id,
      isSent,
      page: { ...result.common, name, played, notes: ticked },
      notes: notes.map((note) => ({ ...note, isTicked: isTicked(note) })),
      status: statusOf(ticked, onPhone, isSent),
    };
  });
  const leftOut = rows?.flatMap(({ notes }) => notes.flatMap((note) => (note.isTicked ? [] : note.id))) ?? [];
  return {
    proofs: rows ?? null,
    common: result?.common,
    problem,
    sending:
      result && rows?.some(({ isSent }) => !isSent) ? { type: 'sendNotes', edition: result.edition, leftOut } : null,
    hasPhones: result?.players.some(({ onPhone }) => onPhone) ?? false,
    tick: (note, isOn) => setTicks({ ...ticks, [note]: isOn }),
    refresh: () => setAsked((count) => count + 1),
  };
}
