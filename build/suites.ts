import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { onPath } from './find-browser';
import { findElectron, hasDisplay } from './find-electron';

/** Its output is piped, so that a suite writes whole lines and does not redraw another's. */
export async function passes(command: string, { givesWay = false } = {}): Promise<boolean> {
  const child = spawn(command, { stdio: ['ignore', 'pipe', 'pipe'], shell: true });
  if (givesWay && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  const [status] = await once(child, 'close');
  return status === 0;
}

export const canRecordSound = (): boolean =>
  process.platform === 'linux' && ['pulseaudio', 'pactl', 'parec'].every(onPath);

interface DesktopRig {
  /** Why the desktop tests cannot run here, if they cannot. */
  obstacle: string | undefined;
  hasTwoScreens: boolean;
  /** The command, on two screens of its own where they can be made. */
  onScreens(command: string): string;
}

export function desktopRig(): DesktopRig {
  const hasTwoScreens =
    process.platform === 'linux' && process.getuid?.() === 0 && ['Xorg', 'xrandr', 'openbox'].every(onPath);
  return {
    obstacle: hasTwoScreens || hasDisplay() ? findElectron().obstacle : 'There is no display',
    hasTwoScreens,
    onScreens: (command) => (hasTwoScreens ? `bash tests/support/two-screens ${command}` : command),
  };
}
