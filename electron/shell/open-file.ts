import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { EXTENSIONS_OPENED } from '../../shared/archive/share-file';

type Receiver = (path: string) => unknown;

/** Some Linux file managers pass an address in place of a path. */
function sharesIn(args: readonly string[], folder: string): string[] {
  return args
    .filter((arg) => !arg.startsWith('-') && EXTENSIONS_OPENED.some((end) => arg.toLowerCase().endsWith(end)))
    .map((arg) => (arg.startsWith('file://') ? fileURLToPath(arg) : resolve(folder, arg)));
}

/**
 * Listens for files that the system asks the app to open. macOS sends one before the app is ready,
 * so this comes first, and keeps them until the function that it returns is told where they go.
 */
export function listenForFiles(): (receiver: Receiver) => void {
  const early = sharesIn(process.argv, process.cwd());
  let receive: Receiver = (path) => early.push(path);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    receive(path);
  });
  app.on('second-instance', (_, args, folder) => {
    for (const path of sharesIn(args, folder)) receive(path);
  });
  return (receiver) => {
    receive = receiver;
    for (const path of early) receiver(path);
  };
}
