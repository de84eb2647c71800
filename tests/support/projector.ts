import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';

// The second of the displays that `two-screens` makes.
const xrandr = (...args) => execFileSync('xrandr', ['--output', 'DUMMY1', ...args]);
export const unplug = () => xrandr('--off');
export const plugIn = (mode = 'projector') => xrandr('--mode', mode, '--right-of', 'DUMMY0');
export const audienceOf = async (show) =>
  (await show.windows()).filter(({ title, isVisible }) => title.includes('Audience') && isVisible);
export const onProjector = (width) => [
  expect.objectContaining({
    isFullscreen: true,
    isOnPrimary: false,
    bounds: expect.objectContaining({ x: 1368, width }),
  }),
];
