import { type Reason, worded } from '../../shared/engine/ruling';
import type { Answer, ClockReading, StageMessage } from '../../shared/protocol/messages';
import type { Viewer } from '../../shared/protocol/views';
import { sortBy } from '../../shared/util/lists';
import type { Language } from '../../shared/words/languages';
import { inLanguage } from '../../shared/words/words';
import type { Watcher } from './views/views';

export interface Client extends Watcher {
  /** The one that its browser asked for. */
  language?: Language | undefined;
  /** A console in one-screen mode, which the room reads. */
  facesRoom?: boolean;
  send(text: string): void;
}

export const tell = (client: Client, message: StageMessage): void => client.send(JSON.stringify(message));

const isRoom = ({ viewer }: Client): boolean => viewer.role === 'audience' || viewer.role === 'screen';

interface Shown {
  run: string | undefined;
  language: Language;
  view: string;
  revision: number;
}

/** The open links, and what each was last shown. */
export class Clients {
  private readonly shown = new Map<Client, Shown | null>();

  constructor(private readonly languageOf: (client: Client) => Language) {}

  get all(): Client[] {
    return [...this.shown.keys()];
  }

  add(client: Client): void {
    this.shown.set(client, null);
  }

  has(client: Client): boolean {
    return this.shown.has(client);
  }

  remove(client: Client): boolean {
    return this.shown.delete(client);
  }

  inRole(role: Viewer['role']): Client[] {
    return this.all.filter(({ viewer }) => viewer.role === role);
  }

  /** Words something for one reader. */
  wordFor<Result>(client: Client, word: () => Result): Result {
    return inLanguage(this.languageOf(client), word);
  }

  answer(client: Client, id: string, answer: Answer): void {
    this.wordFor(client, () => tell(client, { type: 'answer', id, ...answer }));
  }

  notifyOperators(news: Reason): void {
    for (const operator of this.inRole('operator'))
      tell(operator, { type: 'notice', text: this.wordFor(operator, () => worded(news)) });
  }

  /** A view is sent only when it changes, so the last one that was sent is still the present. */
  isCurrent(client: Client, seen: number): boolean {
    return this.shown.get(client)?.revision === seen;
  }

  /** Sends each view that has changed, the room's first and the console's, which is the largest, last. A shared view is built once. */
  show(
    all: Client[],
    viewOf: (client: Client) => unknown,
    revision: number,
    clock: ClockReading,
    run: string | undefined,
  ): void {
    const built = new Map<string, string>();
    const ending = `,"revision":${revision},"clock":${JSON.stringify(clock)}}`;
    for (const client of sortBy(all, (one) => [isRoom(one) ? 0 : 1, one.viewer.role === 'operator' ? 1 : 0])) {
      const language = this.languageOf(client);
      const key = isRoom(client) ? 'room' : JSON.stringify([client.viewer, client.peek, language]);
      const view = built.get(key) ?? inLanguage(language, () => JSON.stringify(viewOf(client)));
      built.set(key, view);
      // A new run restarts the clock, even for a viewer whose view is the same.
      const last = this.shown.get(client);
      if (last && last.run === run && last.view === view && last.language === language) continue;
      this.shown.set(client, { run, language, view, revision });
      client.send(`{"type":"view","view":${view},"language":"${language}"${ending}`);
    }
  }
}
