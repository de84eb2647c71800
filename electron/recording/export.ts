import { rm, stat } from 'node:fs/promises';
import { detailOf } from '../../shared/archive/runs';
import type { Answer } from '../../shared/protocol/messages';
import { type Chapter, lengthOfTakes } from '../../shared/recording/chapters';
import { RESERVE } from '../../shared/recording/room';
import { sum } from '../../shared/util/lists';
import { asFileName } from '../../shared/util/text';
import { isoDayOf } from '../../shared/util/time';
import { t } from '../../shared/words/words';
import { piecesOf } from '../media/pieces';
import { type Client, tell } from '../stage/clients';
import { refusal } from '../stage/handlers';
import type { Parts, Storing } from '../stage/parts';
import { causeOf } from '../storage/errors';
import { temporaryBeside } from '../storage/whole-file';
import { NO_ROOM } from './capture';
import { freeBytes, type Reel } from './reel';

type StageParts = Parts<Storing | 'clients'>;

const LONGEST_TITLE = 60;

function nameOf({ live, records, deleted, activities }: StageParts, run: string, scene: string): string {
  const shelf = [records, deleted].find((one) => one.ids().includes(run));
  const record = live?.run.header.id === run ? live.record : shelf?.get(run);
  const whole = typeof record === 'object' ? [detailOf(record, activities).title, isoDayOf(record.startedAt)] : [run];
  const words = [...whole, scene].filter(Boolean).map((part) => [...part].slice(0, LONGEST_TITLE).join(''));
  return `${asFileName(words.join(' - '))}.webm`;
}

async function* once(path: string): AsyncGenerator<Buffer> {
  yield* piecesOf(path);
  await rm(path, { force: true });
}

/** Joins the takes into one file, which waits beside them until the operator has fetched it. */
export function exportFrom(
  stage: StageParts,
  reel: Reel,
  { title, takes }: Omit<Chapter, 'id'>,
  client: Client,
): Promise<Answer> {
  const paths = takes.map((take) => reel.pathOf(take));
  const path = temporaryBeside(reel.pathOf({ id: 'export' }));
  let told = -1;
  function onProgress(done: number): void {
    const percent = Math.min(100, Math.floor((100 * done) / lengthOfTakes(takes)));
    if (percent > told && stage.clients.has(client)) tell(client, { type: 'exporting', percent });
    told = percent;
  }
  return reel.work.add(async () => {
    try {
      await reel.tidy();
      const bytes = sum(await Promise.all(paths.map(async (one) => (await stat(one)).size)));
      if ((await freeBytes(stage.store.disk)) < bytes + RESERVE / 2)
        return refusal(() => t('Nothing was exported: {cause}.', { cause: t(NO_ROOM) }));
      const { joinFiles } = await import('./webm');
      await joinFiles(paths, path, { onProgress });
      const name = nameOf(stage, reel.run, title);
      return { result: { name, zip: stage.media.downloads.add({ name, content: () => once(path) }) } };
    } catch (error) {
      return refusal(() => t('Nothing was exported: {cause}.', { cause: causeOf(error) }));
    }
  });
}
