import { app } from 'electron';
import { languageFor } from '../shared/words/languages';
import { withCodeCache } from './code-cache';
import { startDesktop } from './shell/desktop';
import { type Clock, systemClock } from './stage/clock';

// Electron's own locale is the app's language, which is often American English far from America.
const clock: Clock = {
  ...systemClock,
  region: () => app.getLocaleCountryCode(),
  language: () => languageFor(app.getPreferredSystemLanguages()),
};

void withCodeCache(__dirname, () => startDesktop({ clock, built: __dirname }));
