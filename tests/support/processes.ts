import { once } from 'node:events';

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
