import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printed, stopProcess } from '../processes';
import { scratchFolder } from '../scratch';

export const SCREEN = { width: 1600, height: 1000 };

/** An X server whose picture is a file, so that a test can see what a person would. */
export async function openXScreen() {
  const folder = scratchFolder();
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-fbdir', folder, '-screen', '0', size]);
  const [, number] = await printed(server, /^(\d+)\n/m);
  return {
    display: `:${number}`,
    /** How many pixels have this colour, given as 0xRRGGBB. */
    count(colour) {
      const pixels = readFileSync(join(folder, 'Xvfb_screen0')).subarray(-4 * SCREEN.width * SCREEN.height);
      let count = 0;
      for (let at = 0; at < pixels.length; at += 4) if (pixels.readUIntLE(at, 3) === colour) count += 1;
      return count;
    },
    close: () => stopProcess(server),
  };
}
