import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startUp } from '../../../electron/start-up';
import { realDisk } from '../../../electron/storage/disk';
import { Inbox } from '../../support/inbox';
import { movableClock } from '../../support/movable-clock';
import { scratchFolder } from '../../support/scratch';

export const NAMES = ['Ines', 'Tomasz', 'Priya', 'Yusuf', 'Wren', 'Zoë'];

export const troupeOf = (names, name = 'Our troupe') => ({
  name,
  people: names.map((one, index) => ({ id: `p${index + 1}`, name: one, isHere: true })),
});

/** Every file in a folder, by its path. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

/** The whole stage on a real folder, driven as the operator's page drives it. */
export class Theatre {
  constructor({ folder = scratchFolder(), startsAt = Date.UTC(2026, 0, 10, 18) } = {}) {
    this.folder = folder;
    this.inbox = new Inbox();
    this.clock = movableClock({ startsAt });
  }

  async open(disk = realDisk(this.folder)) {
    this.backstage = await startUp({ clock: this.clock, disk, pages: '' });
    this.stage = this.backstage.stage;
    this.operator = this.stage.connect({ role: 'operator' }, (text) => this.inbox.receive(text));
    return this;
  }

  get view() {
    return this.inbox.view;
  }

  close() {
    return this.backstage.close();
  }

  attempt(type, fields = {}) {
    return this.stage.command(this.operator, { type, ...fields });
  }

  /** The command must be taken. Resolves with its result. */
  async order(type, fields) {
    const { ruling, result } = await this.attempt(type, fields);
    if (ruling && ruling.kind !== 'advice') throw new Error(`${type}: ${ruling.reason}`);
    return result;
  }

  save(kind, id, data) {
    return this.order('save', { kind, id, data });
  }

  act(command, more = {}) {
    return this.order('act', { activity: this.view.place.activity.id, command, ...more });
  }

  async go(wait = 3000) {
    this.clock.advance(wait);
    await this.order('go');
  }

  async goUntil(label, wait) {
    for (let press = 0; this.view.transport.go && !(label && this.view.transport.go.match(label)); press++) {
      if (press > 400) throw new Error(`GO never reached ${label ?? 'the end'}.`);
      await this.go(wait);
    }
  }

  /** Resolves with the run's id. */
  async begin(activity) {
    await this.order('setUp', { activity });
    await this.go();
    return this.view.place.id;
  }

  /** A short Cardenio, to its end and home again. */
  async play({ title = 'The Lost Play', line = 'The goat knows too much', note } = {}) {
    await this.save('cardenio-setup', 'current', { title, plannedScenes: 2 });
    const id = await this.begin('cardenio');
    await this.goUntil('Signal the wrap');
    if (note) await this.order('note', { text: note });
    await this.goUntil('Curtain call');
    await this.act({ type: 'remember', player: this.view.place.roster[0].id, text: line });
    await this.goUntil();
    await this.order('goHome');
    return id;
  }

  find(query = {}) {
    return this.order('findRuns', { words: '', activity: null, isDeleted: false, most: 50, ...query });
  }

  async titles(query) {
    return (await this.find(query)).rows.map(({ title }) => title);
  }

  async preview({ name, text }) {
    await this.order('openShare', { name, text });
    return this.view.place.archive.incoming;
  }

  async take(file, choices = {}) {
    await this.preview(file);
    await this.order('takeShare', { choices });
  }
}
