import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { scratchFolder } from './scratch';

const ANY_PORT = ['--port', '0'];

/** The built `make-haste serve`, in a process of its own. `command` is the program and its first arguments. */
export function spawnHost(
  folder,
  { args = ANY_PORT, command = [process.execPath, resolve('out/cli.cjs')], cwd, home } = {},
) {
  const [program, ...first] = command;
  const env = { ...process.env, MAKE_HASTE_DATA: folder, ...(home && { HOME: home }) };
  return spawn(program, [...first, 'serve', '--no-open', ...args], { cwd, env });
}

/** Resolves once it has printed its addresses, or has ended. */
export async function serve(args = ANY_PORT, folder = scratchFolder(), options = {}) {
  const child = spawnHost(folder, { ...options, args });
  const exited = once(child, 'close');
  const served = { child, folder, exited, output: '', errors: '', urls: {} };
  served.stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  child.stderr.on('data', (text) => {
    served.errors += text;
  });
  const printed = new Promise((done) =>
    child.stdout.on('data', (text) => {
      served.output += text;
      served.urls = Object.fromEntries(
        [...served.output.matchAll(/^(\w+): (\S+)\n/gm)].map(([, name, url]) => [name.toLowerCase(), url]),
      );
      if (served.urls[args.includes('--phones') ? 'join' : 'audience']) done();
    }),
  );
  await Promise.race([printed, exited]);
  return served;
}

/** Rejects with what it said, if it will not start. */
export async function startHost(folder, options) {
  const { child, urls, errors, stop } = await serve(ANY_PORT, folder, options);
  if (!urls.audience) throw new Error(`It ended with ${child.exitCode}: ${errors}`);
  return { child, operatorUrl: urls.operator, audienceUrl: urls.audience, stop };
}
