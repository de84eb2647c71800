import { app, session, systemPreferences, type WebContents } from 'electron';
import type { Devices } from '../../shared/recording/format';

/** Copying a playbill, and listing and choosing loudspeakers. */
const GRANTED = ['clipboard-sanitized-write', 'speaker-selection'];

let devicesFor: (page: WebContents) => Devices | null | undefined = () => null;

/** Names the one page that may use the camera and the microphone, and says which it may have just now. */
export function allowCapture(own: WebContents, allowed: () => Devices | null | undefined): void {
  devicesFor = (page) => (page === own ? allowed() : null);
}

async function mayCapture(page: WebContents, asked: readonly string[]): Promise<boolean> {
  const devices = devicesFor(page);
  // A request with neither is for the screen.
  if (!devices || asked.length === 0 || (asked.includes('video') && devices.camera === null)) return false;
  if (process.platform !== 'darwin') return true;
  const answers = asked.map((type) => systemPreferences.askForMediaAccess(type === 'video' ? 'camera' : 'microphone'));
  return (await Promise.all(answers)).every(Boolean);
}

export function setupSecurity(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler(async (page, permission, answer, details) => {
    const asked = ('mediaTypes' in details && details.isMainFrame && details.mediaTypes) || [];
    answer(permission === 'media' ? await mayCapture(page, asked) : GRANTED.includes(permission));
  });
  // Loudspeakers are named only to a page that passes the `media` check. A request to record is still judged above.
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
