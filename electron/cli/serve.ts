// Not translated, in this file: the command's output is always English.

import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { inLanguage } from '../../shared/words/words';
import { rescueUnsaved } from '../archive/rescue';
import { readCataloguesIn } from '../catalogues';
import { type BrowserMode, serveBrowserMode } from '../links/browser-mode';
import { listenOrFallBack, portObstacle } from '../links/ports';
import { systemClock } from '../stage/clock';
import { startUp } from '../start-up';
import { onStopSignal } from '../stop-signals';
import { dataFolder } from '../storage/data-folder';
import { realDisk } from '../storage/disk';

type StageParts = Parameters<typeof serveBrowserMode>[0];

const USUAL_PORT = 8340;
const OBSTACLES = { inUse: 'is in use by another program', reserved: 'is reserved by the system' };

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  };
  const [command = 'xdg-open', ...args] = openers[process.platform] ?? [];
  // With no browser to open, the printed address is the way in.
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

function readPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new Error(`--port takes a number from 0 to 65535, not “${text}”.`);
  return Number(text);
}

async function listen(stage: StageParts, pages: string, port: number | undefined): Promise<BrowserMode> {
  const listenAt = (tried: number): Promise<BrowserMode> => serveBrowserMode(stage, pages, tried);
  if (port === undefined) return (await listenOrFallBack(USUAL_PORT, listenAt)).server;
  return listenAt(port).catch((error: unknown) => {
    const obstacle = portObstacle(error);
    throw obstacle
      ? new Error(`Port ${port} ${OBSTACLES[obstacle]}. Choose another with --port, or --port 0 for any free one.`)
      : error;
  });
}

/** `make-haste serve`. It resolves once it is serving, and the process then lives until it is stopped. */
export async function serveCommand(args: string[], pages: string): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string' },
      'no-open': { type: 'boolean' },
      phones: { type: 'boolean' },
      host: { type: 'string' },
    },
  });
  const port = readPort(values.port);
  if (values.host !== undefined && !values.phones)
    throw new Error('--host is the address for phones, so it needs --phones.');
  readCataloguesIn(dirname(pages));
  const services = await startUp({ clock: systemClock, disk: realDisk(dataFolder()), pages });
  const { stage } = services;
  const server = await listen(stage, pages, port).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });

  process.on('uncaughtException', (error) => stage.fault(error));
  onStopSignal(
    () =>
      void services
        .close()
        .then(() => rescueUnsaved(stage))
        .finally(() => process.exit()),
  );
  const { ruling } = values.phones ? await services.phones.open(values.host) : { ruling: undefined };
  if (ruling) {
    console.error(inLanguage('en', () => ruling.reason));
    stage.alerts.add(() => ruling.reason);
  }
  // The addresses hold tokens, which must still work after a crash.
  await stage.store.writer.settled();
  console.log(`Operator: ${server.operatorUrl}\nAudience: ${server.audienceUrl}`);
  if (stage.status.door) console.log(`Join: ${stage.status.door.join.url}`);
  if (!values['no-open']) openInBrowser(server.operatorUrl);
}
