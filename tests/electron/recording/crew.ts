import { readFileSync } from 'node:fs';
import { afterEach } from 'vitest';
import { chaptersOf } from '../../../shared/recording/chapters';
import { NAMES, Theatre, troupeOf } from '../archive/theatre';

/** About two seconds, as Electron's recorder wrote them: no length, no index, and a torn end. */
const RAW_TAKE = readFileSync('tests/support/media-samples/raw-take.webm');

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((crew) => crew.close())));

/** A theatre whose operator stands in for the capturing page. */
export class Crew extends Theatre {
  async open(disk) {
    opened.push(await super.open(disk));
    return this;
  }

  get taking() {
    return this.view.recording?.order?.take ?? null;
  }

  get run() {
    return this.view.place.id;
  }

  async start(activity, { setup, unrecorded } = {}) {
    await this.save('troupe', 'ours', { ...troupeOf(NAMES), unrecorded });
    if (setup) await this.save(`${activity}-setup`, 'current', setup);
    await this.order('setUp', { activity });
    await this.order('record', { isOn: true });
    await this.order('offerToCapture', { page: 'ours' });
    this.forecast = (await this.order('forecastRecording')).left;
    await this.go();
    return this;
  }

  send(take, fields = {}) {
    const piece = {
      take,
      place: 0,
      elapsed: 2000,
      hasPicture: true,
      isLast: false,
      base64: RAW_TAKE.toString('base64'),
    };
    return this.order('recordPiece', { ...piece, ...fields });
  }

  /** Two seconds of whatever is on. */
  async film() {
    this.clock.advance(200);
    const take = this.taking;
    this.clock.advance(2000);
    if (take) await this.send(take);
    return take;
  }

  /** Stops recording, and reads what was kept. */
  async takes(run = this.run) {
    if (this.view.recording) await this.order('stopRecording');
    return (await this.order('readRecording', { run }))?.takes ?? [];
  }

  async chapters(run) {
    return Object.fromEntries(
      chaptersOf(await this.takes(run)).map(({ title, takes }) => [title, takes.map(({ id }) => id)]),
    );
  }
}

export const recording = async (activity = 'cardenio', options = {}) =>
  (await new Crew().open()).start(activity, options);

export async function inSceneOne(options) {
  const crew = await recording('cardenio', options);
  await crew.goUntil('Signal the wrap', 400);
  return crew;
}
