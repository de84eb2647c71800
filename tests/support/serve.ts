import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { scratchFolder } from './scratch';

/** Runs the built `make-haste serve`. Resolves once it has printed its addresses, or has ended. */
export async function serve(args = ['--port', '0'], folder = scratchFolder()) {
  const child = spawn(process.execPath, ['out/cli.cjs', 'serve', '--no-open', ...args], {
    env: { ...process.env, MAKE_HASTE_DATA: folder },
  });
  const exited = once(child, 'close');
  const served = { child, folder, exited, output: '', errors: '', urls: {} };
  served.stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  child.stderr.on('data', (text) => {
    served.errors += text;
  });
  const printed = new Promise((resolve) =>
    child.stdout.on('data', (text) => {
      served.output += text;
      served.urls = Object.fromEntries(
        [...served.output.matchAll(/^(\w+): (\S+)\n/gm)].map(([, name, url]) => [name.toLowerCase(), url]),
      );
      if (served.urls[args.includes('--phones') ? 'join' : 'audience']) resolve();
    }),
  );
  await Promise.race([printed, exited]);
  return served;
}
