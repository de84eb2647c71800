import { resolve } from 'node:path';
import { startUp } from '../../electron/start-up';
import { realDisk } from '../../electron/storage/disk';
import { Inbox } from './inbox';
import { movableClock } from './movable-clock';
import { scratchFolder } from './scratch';

/** The whole stage on real files, with no pages: tests stand where a link would. */
export async function openBareStage({
  folder = scratchFolder(),
  clock = movableClock(),
  disk = realDisk(folder),
} = {}) {
  const services = await startUp({ clock, disk, pages: resolve('out/pages') });
  const { stage } = services;

  function watch(viewer, language) {
    const watcher = new Inbox();
    watcher.client = stage.connect(viewer, (text) => watcher.receive(text), language);
    watcher.send = (command) => stage.command(watcher.client, command);
    return watcher;
  }

  const operator = watch({ role: 'operator' });
  const audience = watch({ role: 'audience' });
  return {
    ...services,
    folder,
    clock,
    watch,
    operator,
    audience,
    act: (command) => operator.send({ type: 'act', activity: operator.view.place.activity.id, command }),
    async go(times = 1) {
      for (let press = 0; press < times; press++) {
        clock.advance(400);
        const { ruling } = await operator.send({ type: 'go' });
        if (ruling) throw new Error(ruling.reason);
      }
    },
    get sounds() {
      return operator.heard.flatMap(({ sounds = [] }) => sounds);
    },
  };
}

/** From the home screen, GO sets Cardenio up, begins it, shows the first card and starts the scene. */
export const PRESSES_TO_SCENE_ONE = 4;
