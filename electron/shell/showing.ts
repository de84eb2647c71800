import { BrowserWindow } from 'electron';
import type { WindowSystem } from './window-system';

export const isFullscreen = (system: WindowSystem, window: BrowserWindow): boolean =>
  system.usesSimpleFullscreen ? window.isSimpleFullScreen() : window.isFullScreen();

/** Only a window on a display of its own is kept on top. On the operator's, it would bury the console. */
export function setFullscreen(system: WindowSystem, window: BrowserWindow, isOn: boolean, hasOwnDisplay = false): void {
  if (system.usesSimpleFullscreen) window.setSimpleFullScreen(isOn);
  else window.setFullScreen(isOn);
  // The lowest level that is above the taskbar, the Dock and the menu bar.
  if (system.hasBarsOverFullscreen) window.setAlwaysOnTop(isOn && hasOwnDisplay, 'pop-up-menu');
}

/** Openbox hands the keyboard to a window that goes fullscreen, where a space typed in a name would be GO. */
export function fillOwnDisplay(system: WindowSystem, window: BrowserWindow): void {
  const typedIn = BrowserWindow.getFocusedWindow();
  setFullscreen(system, window, true, true);
  typedIn?.focus();
}

/** Simple fullscreen hides the Dock for the whole app, and only leaving it brings the Dock back. */
export function prepareToClose(system: WindowSystem, window: BrowserWindow): void {
  if (!system.usesSimpleFullscreen || !window.isSimpleFullScreen()) return;
  window.hide();
  window.setSimpleFullScreen(false);
}

/** Shows a hidden window, where possible once it is drawn and without taking the keyboard. */
export function reveal(system: WindowSystem, window: BrowserWindow, onShown: () => void): void {
  // Under Wayland a hidden window may never be drawn.
  if (!system.canPlace) return void window.show();
  window.once('ready-to-show', () => {
    if (window.isDestroyed()) return;
    window.showInactive();
    onShown();
  });
}
