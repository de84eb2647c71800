import { beforeEach } from 'vitest';
import { wholeCatalogue } from '../../build/words/catalogues';
import { readCataloguesFrom, setLanguage } from '../../shared/words/words';

readCataloguesFrom(wholeCatalogue);
// Test files share one process, and a stage leaves its console's language behind.
beforeEach(() => setLanguage('en'));
