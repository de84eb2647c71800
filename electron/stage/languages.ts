import { ONLY } from '../../shared/documents/library';
import { settingsFormat } from '../../shared/documents/settings';
import type { Language } from '../../shared/words/languages';
import type { Library } from '../storage/library';
import type { Client } from './clients';
import { currentTroupe } from './setup/company';

/** Who reads which language. */
export class Languages {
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

  /** Of its views. A program is always told English. */
  of({ viewer, facesRoom, language }: Client): Language {
    if (viewer.role === 'control') return 'en';
    if (viewer.role === 'operator') return facesRoom ? this.room : this.console;
    return (['player', 'visitor', 'remote'].includes(viewer.role) && language) || this.room;
  }
}
