import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const hasStopped = (child) => child.exitCode !== null || child.signalCode !== null;

export async function stopProcess(child, signal = 'SIGTERM') {
  if (hasStopped(child)) return;
  const exited = once(child, 'exit');
  child.kill(signal);
  await exited;
}

/** Resolves with the match once the process has printed it, and rejects with all that it said if it ends first. */
export function printed(child, pattern) {
  let said = '';
  return new Promise((found, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        said += text;
        if (pattern.test(said)) found(pattern.exec(said));
      });
    }
    child.once('error', failed).once('close', (code) => failed(new Error(`It ended with ${code}: ${said}`)));
  });
}

/** `make-haste serve` in a process of its own, on loopback. `command` is the program and its first arguments. */
export function spawnHost(folder, { command = [process.execPath, resolve('out/cli.cjs')], cwd } = {}) {
  const [program, ...args] = command;
  const env = { ...process.env, MAKE_HASTE_DATA: folder };
  return spawn(program, [...args, 'serve', '--port', '0', '--no-open'], { cwd, env });
}

/** Rejects with what it said, if it will not start. */
export async function startHost(folder, options) {
  const child = spawnHost(folder, options);
  const [, operatorUrl, audienceUrl] = await printed(child, /Operator: (\S+)\nAudience: (\S+)\n/);
  return { child, operatorUrl, audienceUrl, stop: (signal) => stopProcess(child, signal) };
}
