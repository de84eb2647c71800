import { app, session } from 'electron';

/** Copying a playbill, and listing and choosing loudspeakers. */
const GRANTED = ['clipboard-sanitized-write', 'speaker-selection'];

export function setupSecurity(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(GRANTED.includes(permission)));
  // Loudspeakers are named only to a page that passes the `media` check. A request to record is still denied above.
  defaultSession.setPermissionCheckHandler((_, permission) => permission === 'media' || GRANTED.includes(permission));
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([]);

  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
