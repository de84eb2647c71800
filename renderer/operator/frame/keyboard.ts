import type { OperatorView } from '../../../shared/protocol/views';
import { t } from '../../../shared/words/words';
import { plainKeyOf } from '../../components/key-name';
import { isSoundKey, soundKeyOf } from '../../components/sound-keys';
import { isReloadKey, type TransportKey, transportKeyOf } from '../../components/transport-keys';
import { currentView, onMessage } from '../../link/link';
import { notify, send } from '../kit/feedback';
import { isDialogOpen } from '../kit/focus';
import { type Binding, bindingFor, PRIVACY_KEY } from '../kit/keys';

const TEXT_FIELD = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=file])';
/** Space, arrows and letters mean something of their own in these. `data-own-keys` marks any other such part. */
// Not translated: a selector.
const WIDGET = 'input, select, summary, [data-own-keys]';
/** Page Down types nothing into these, so a clicker still works from them. */
const FIGURE_FIELD = 'input[type=number], input[type=time]';

/** By the key's place, since it types something else once Shift or AltGr is let go. */
const held = new Map<string, Binding>();

const ignoreRepeat = (): void => notify(t('GO is being held down, and counts once.'));

/** The keys that give points have no offer after the result, and a press must not seem to have counted. */
function sayIfScoreIsClosed(key: string): void {
  if (/^F[1-4]$/.test(key) && !bindingFor(key) && currentView<OperatorView>()?.room.score?.isOver)
    notify(t('The result has been given, so the score is closed. Undo opens it again.'));
}

export function sendTransport(action: TransportKey): void {
  const view = currentView<OperatorView>();
  if (action === 'go') void send({ type: 'go', target: view?.transport.step ?? undefined });
  else if (action === 'blackout' || view?.place.at === 'run') void send({ type: action });
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  const hasDialog = isDialogOpen();
  const action = transportKeyOf(event);
  if (isReloadKey(event)) event.preventDefault();
  if (event.defaultPrevented || (key === 'Escape' && hasDialog)) return;

  // A clicker's keys work wherever the focus is, and a call to stop works even in a text field.
  const isClicker = key === 'PageDown' || key === 'PageUp';
  const soundKey = soundKeyOf(event);
  const worksAnywhere = soundKey || plainKeyOf(event) === PRIVACY_KEY;
  const belongsToFocus = isClicker
    ? isIn(TEXT_FIELD) && !isIn(FIGURE_FIELD)
    : isIn(TEXT_FIELD) || (!worksAnywhere && (hasDialog || isIn(WIDGET)));
  if (key === 'Escape' && isIn(TEXT_FIELD)) (target as HTMLElement).blur();
  if (belongsToFocus && action !== 'hold') return;

  const binding = action ? undefined : bindingFor(soundKey ?? plainKeyOf(event));
  sayIfScoreIsClosed(key);
  if (!action && !binding) return;
  event.preventDefault();
  if (repeat) {
    if (action === 'go') ignoreRepeat();
  } else if (action) sendTransport(action);
  else if (binding) {
    held.set(event.code, binding);
    binding.press();
  }
}

function onKeyUp(event: KeyboardEvent): void {
  (held.get(event.code) ?? bindingFor(plainKeyOf(event)))?.release();
  held.delete(event.code);
}

export function setupKeyboard(): void {
  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('keyup', onKeyUp);
  // From the audience window and the menu.
  onMessage('key', ({ key }) => {
    sayIfScoreIsClosed(key);
    if (key === 'Repeat') ignoreRepeat();
    else if (!isDialogOpen() || isSoundKey(key) || key === PRIVACY_KEY) bindingFor(key)?.press();
  });
}
