import { type BrowserWindow, screen } from 'electron';
import type { Handlers } from '../stage/handlers';
import type { Linking, Parts } from '../stage/parts';
import { onSettingChange, settingsIn } from '../stage/settings';
import { PerformersWindow } from './performers-window';
import { type Display, describeDisplay, type Placement, placeAudience, placePerformers } from './placement';
import { fillOwnDisplay, isFullscreen, prepareToClose, reveal, setFullscreen } from './showing';
import { linkWindow } from './window-links';
import { openWindow, windowSystem } from './windows';

type StageParts = Parts<Linking | 'library' | 'report' | 'status'>;

/** A change of displays comes as a burst of events, with the system moving windows about in between. */
const SETTLING = 150;

/** How long the audience window waits for a console that is slow to draw. */
const LONGEST_HEAD_START = 3000;

type WindowHandlers = Pick<
  Handlers,
  'showAudience' | 'showPerformers' | 'fullscreen' | 'consoleDrawn' | 'focusOperator'
>;

const keyOf = (placement: Placement): string =>
  placement.kind === 'fullscreen' ? JSON.stringify([placement.display.id, placement.display.bounds]) : placement.kind;

/** Keeps the audience window on the projector, and off the operator, as displays come and go. */
export function setupAudienceWindow(stage: StageParts, preload: string, operator: BrowserWindow): WindowHandlers {
  const system = windowSystem();
  let window: BrowserWindow | null = null;
  const performers = new PerformersWindow(stage, preload, operator);
  let placed = '';
  let hadProjector = false;
  let settling: NodeJS.Timeout | undefined;

  const displayOfOperator = (): Display => screen.getDisplayMatching(operator.getBounds());

  /** A window is replaced, not moved: window managers disagree on how a fullscreen one changes display. */
  function replaceWindow(placement: Placement): void {
    const old = window;
    window = null;
    if (old) prepareToClose(system, old);
    old?.destroy();
    if (placement.kind === 'unplugged') return;
    const isFull = placement.kind === 'fullscreen';
    const bounds = isFull ? placement.display.workArea : placement.bounds;
    const fresh = openWindow(preload, 'audience', {
      show: false,
      backgroundColor: '#000',
      ...bounds,
    });
    window = fresh;
    linkWindow(stage, fresh, 'audience');
    fresh.removeMenu();
    reveal(system, fresh, () => (isFull ? fillOwnDisplay(system, fresh) : operator.moveTop()));
    if (!system.canPlace) fresh.on('enter-full-screen', placeSoon).on('leave-full-screen', placeSoon);
    fresh.on('close', () => prepareToClose(system, fresh));
    fresh.on('closed', () => {
      if (window !== fresh) return;
      window = null;
      // Someone with one screen may well want it gone. On a projector it was an accident.
      if (isFull) placeAgain();
      else placeSoon();
    });
  }

  function place(): void {
    if (operator.isDestroyed()) return;
    const mine = displayOfOperator();
    // A fullscreen window that we cannot place could land on the operator.
    const displays = system.canPlace ? screen.getAllDisplays() : [mine];
    performers.fill(placePerformers(displays, mine, settingsIn(stage.library)));
    const free = displays.filter(({ id }) => id !== performers.display?.id);
    const placement = placeAudience(free, mine, settingsIn(stage.library).display, hadProjector);
    hadProjector ||= placement.kind === 'fullscreen';
    if (keyOf(placement) !== placed) replaceWindow(placement);
    placed = keyOf(placement);
    const choices = displays.map((display) => ({
      display: describeDisplay(display),
      hasAudience: placement.kind === 'fullscreen' && placement.display.id === display.id,
      hasOperator: display.id === mine.id,
    }));
    const isFilledByHand = !system.canPlace && window?.isFullScreen();
    const audience = isFilledByHand ? 'fullscreen' : placement.kind;
    stage.report({
      performersDisplay: performers.display?.id ?? null,
      desktop: { audience, displays: choices, isPlacedByHand: !system.canPlace },
    });
  }

  function placeAgain(): void {
    placed = '';
    place();
  }

  function placeSoon(): void {
    if (stage.status.desktop?.audience === 'starting') return;
    clearTimeout(settling);
    settling = setTimeout(place, SETTLING);
  }

  /** Sending the audience to the operator's own display swaps the two windows. */
  function followChoice(): void {
    const mine = displayOfOperator();
    const other = screen.getAllDisplays().find(({ id }) => id !== mine.id && id !== performers.display?.id);
    if (system.canPlace && other && settingsIn(stage.library).display?.id === mine.id) {
      operator.unmaximize();
      operator.setBounds(other.workArea);
    }
    placeSoon();
  }

  screen.on('display-added', placeSoon);
  screen.on('display-metrics-changed', placeSoon);
  screen.on('display-removed', (_, { id }) => {
    // At once, before the system drops a fullscreen window on top of the operator.
    if (performers.display?.id === id) performers.fill(undefined);
    if (placed.startsWith(`[${id},`)) {
      replaceWindow({ kind: 'unplugged' });
      placed = 'unplugged';
    } else if (!system.canPlace) window?.setFullScreen(false);
    placeSoon();
  });
  operator.on('move', placeSoon);
  onSettingChange(stage.library, 'display', followChoice);
  onSettingChange(stage.library, 'performersDisplay', placeSoon);

  // The operator's window gets the processor first.
  stage.report({ desktop: { audience: 'starting', displays: [] } });
  followChoice();
  setTimeout(place, LONGEST_HEAD_START);

  return {
    showAudience() {
      hadProjector = false;
      // A window that we cannot raise is replaced, since a new one opens in front.
      if (!window || (!system.canPlace && !window.isFullScreen())) placeAgain();
      else if (placed === 'window') window.show();
    },
    showPerformers: () => void performers.show(),
    fullscreen({ isOn }, { viewer }) {
      const target = viewer.role === 'audience' ? window : viewer.role === 'performers' ? performers.window : operator;
      const hasOwnDisplay = target === window && stage.status.desktop?.audience === 'fullscreen';
      if (target) setFullscreen(system, target, isOn ?? !isFullscreen(system, target), hasOwnDisplay);
    },
    consoleDrawn: () => void place(),
    focusOperator: () => void operator.focus(),
  };
}
