type WithKeyboard = Navigator & { keyboard?: { lock(keys: string[]): Promise<void> } };

/** Fills the screen in a browser, where it will. Esc is Hold, so the browser is asked to pass it on. */
export function setBrowserFullscreen(isOn: boolean): void {
  if (!isOn) {
    if (document.fullscreenElement) void document.exitFullscreen();
    return;
  }
  // A television's browser may have no fullscreen to give, and the picture then fills its window.
  // Not translated: a key’s code.
  document.documentElement
    .requestFullscreen?.()
    .then(() => (navigator as WithKeyboard).keyboard?.lock(['Escape']))
    .catch(() => {});
}
