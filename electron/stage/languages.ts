import * as z from 'zod';
import { de, en, es, fr } from 'zod/locales';
import { ONLY } from '../../shared/documents/library';
import { settingsFormat } from '../../shared/documents/settings';
import { unique } from '../../shared/util/lists';
import type { Language } from '../../shared/words/languages';
import { inLanguage, language, setLanguage } from '../../shared/words/words';
import type { Library } from '../storage/library';
import type { Client } from './clients';
import { currentTroupe } from './setup/company';

/** Zod's own words, for input that a schema has no sentence for. */
const ZOD_WORDS: Partial<Record<Language, typeof en>> = { fr, es, de };
z.config({ localeError: (issue) => (ZOD_WORDS[language()] ?? en)().localeError(issue) });

/** Who reads which language. */
export class Languages {
  private followed: Language | undefined;
  private readonly listeners = new Set<() => void>();

  /** `preferred` is the system's, until a console's browser says otherwise. */
  constructor(
    private readonly library: Library,
    public preferred: Language,
  ) {}

  get console(): Language {
    return this.library.get(settingsFormat, ONLY)?.language ?? this.preferred;
  }

  get room(): Language {
    return currentTroupe(this.library).language ?? this.console;
  }

  /** Makes the console's language the usual one on the host. It comes before each round of views. */
  follow(): void {
    const before = this.followed;
    this.followed = this.console;
    setLanguage(this.followed);
    if (before && before !== this.followed) for (const listener of this.listeners) listener();
  }

  /** Some names in each language that a desk may know them in: English first, then the room's and the console's. */
  forDesk<Names>(word: () => Names): Names[] {
    return unique<Language>(['en', this.room, this.console]).map((one) => inLanguage(one, word));
  }

  /** Returns the way to stop listening. */
  onConsoleChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Of its views. A program is always told English. */
  of({ viewer, facesRoom, language: own }: Client): Language {
    if (viewer.role === 'control') return 'en';
    if (viewer.role === 'operator') return facesRoom ? this.room : this.console;
    return (['player', 'visitor', 'remote'].includes(viewer.role) && own) || this.room;
  }
}
