import '../styles/base.css';
import './operator.css';
// It must be listening when the library is sent, which is as soon as the link opens.
import './kit/guest-games';
import './kit/library';
import { createRoot } from 'react-dom/client';
import { inHours } from '../../shared/util/time';
import { guardAgainstDoublePresses } from '../components/double-press';
import { loadFonts } from '../components/fonts';
import { reportUncaughtErrors } from '../link/faults';
import { connect, isDesktop, sendQuietly } from '../link/link';
import { App } from './app';
import { setupKeyboard } from './frame/keyboard';

connect();
if (isDesktop) {
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) void sendQuietly({ type: 'consoleDrawn' });
  }).observe({ type: 'paint', buffered: true });
}
setupKeyboard();
guardAgainstDoublePresses();
reportUncaughtErrors();
// A file dropped beside its target would otherwise replace the page.
for (const type of ['dragover', 'drop']) window.addEventListener(type, (event) => event.preventDefault());
// The first view waits for the stage to load. Meanwhile, the slowest things that Home needs: faces and dates.
loadFonts();
inHours(Date.now(), 12);
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
