import type { BrowserWindow } from 'electron';
import type { Linking, Parts } from '../stage/parts';
import type { Display } from './placement';
import { fillOwnDisplay, prepareToClose, reveal } from './showing';
import { linkWindow } from './window-links';
import { openWindow, windowSystem } from './windows';

const ORDINARY_SIZE = { width: 800, height: 450 };

const keyOf = (display: Display | undefined): string => JSON.stringify([display?.id, display?.bounds]);

/** The performers' screen: on the display that was chosen for it, or in an ordinary window that was asked for. */
export class PerformersWindow {
  window: BrowserWindow | null = null;
  display: Display | undefined;
  private readonly system = windowSystem();

  constructor(
    private readonly stage: Parts<Linking>,
    private readonly preload: string,
    private readonly operator: BrowserWindow,
  ) {}

  /** With no display, a window that filled one goes. */
  fill(display: Display | undefined): void {
    if (keyOf(display) === keyOf(this.display)) return;
    this.display = display;
    this.close();
    if (display) this.open();
  }

  /** A new window opens in front, even where we may not raise one. */
  show(): void {
    if (this.display) return;
    this.close();
    this.open();
  }

  private close(): void {
    const old = this.window;
    this.window = null;
    if (old) prepareToClose(this.system, old);
    old?.destroy();
  }

  private open(): void {
    const { display, system } = this;
    const bounds = display?.workArea ?? ORDINARY_SIZE;
    const fresh = openWindow(this.preload, 'performers', { show: false, ...bounds });
    this.window = fresh;
    linkWindow(this.stage, fresh, 'performers');
    fresh.removeMenu();
    reveal(system, fresh, () => display && fillOwnDisplay(system, fresh));
    fresh.on('close', () => prepareToClose(system, fresh));
    fresh.on('closed', () => {
      if (this.window !== fresh) return;
      this.window = null;
      // On a display of its own it was closed by accident.
      if (display && !this.operator.isDestroyed()) this.open();
    });
  }
}
