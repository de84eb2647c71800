import { app } from 'electron';
import { languageFor } from '../shared/words/languages';
import { startDesktop } from './shell/desktop';
import { systemClock } from './stage/clock';

// Electron's own locale is the app's language, which is often American English far from America.
void startDesktop({
  clock: {
    ...systemClock,
    region: () => app.getLocaleCountryCode(),
    language: () => languageFor(app.getPreferredSystemLanguages()),
  },
  built: __dirname,
});
