import { setBrowserFullscreen } from '../components/fullscreen';
import { isReloadKey, transportKeyOf } from '../components/transport-keys';
import { isDesktop, send } from '../link/link';

function toggleFullscreen(): void {
  if (isDesktop) void send({ type: 'fullscreen' });
  else setBrowserFullscreen(!document.fullscreenElement);
}

/** A clicker works whichever window has the focus. Keys that belong to the console are passed on to it. */
export function setupKeys(): void {
  window.addEventListener('dblclick', toggleFullscreen);
  window.addEventListener('keydown', (event) => {
    const action = transportKeyOf(event);
    const isForConsole = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!action && !isForConsole && !isReloadKey(event) && event.key !== 'F11') return;
    event.preventDefault();
    if (event.repeat) {
      if (action === 'go') void send({ type: 'forwardKey', key: 'Repeat' });
    } else if (action) void send({ type: action });
    else if (event.key === 'F11') toggleFullscreen();
    else if (isForConsole) void send({ type: 'forwardKey', key: event.key });
  });
}
