import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { archivedPath, livePath } from '../../electron/storage/run-files';
import { activities } from '../../shared/activities';
import { ONLY } from '../../shared/documents/library';
import { nextStep, onStage } from '../../shared/evening/host-and-guest';
import { Run } from '../../shared/evening/run';
import { pick } from '../support/pick';
import { asShow } from './shows';

const probes = Object.fromEntries(
  await Promise.all(activities.map(async ({ id }) => [id, (await import(`../contract/probes/${id}.ts`)).probe])),
);

/** The whole lines of a run's journal: its header, then its entries. */
export function journalOf(folder, id) {
  const path = [livePath(id), archivedPath(id)].map((one) => join(folder, one)).find(existsSync);
  return readFileSync(path, 'utf8').split('\n').slice(0, -1);
}

/** Chooses commands, legal or not, for each activity in turn. It follows the journal, since views keep secrets. */
export class RandomOperator {
  played = new Set();
  /** Once it has some, every other run is a show. */
  media = null;
  hasScoredAShow = false;
  #runs = 0;
  #serial = 0;
  #queue = [];
  #stepsLeft = 0;

  constructor(dice, folder, { longestRun }) {
    Object.assign(this, { dice, folder, longestRun });
  }

  next({ place, transport }) {
    if (this.#queue.length > 0) return this.#queue.shift();
    if (this.dice.between(1, 8) === 1) return this.#libraryEdit();
    if (place.at === 'setup') return place.problem ? { type: 'goHome' } : { type: 'go' };
    if (place.at === 'home') return this.#open(place);
    if (transport.isHeld && transport.go) return { type: 'go' };
    this.played.add(place.activity.id);
    return place.keepsake || this.#stepsLeft-- <= 0 ? { type: 'goHome' } : this.#step(place);
  }

  #open({ unfinished }) {
    const { dice } = this;
    this.#stepsLeft = dice.between(this.longestRun / 4, this.longestRun);
    if (unfinished && this.#runs > activities.length && dice.between(1, 5) === 1)
      return { type: 'resume', run: unfinished.id };
    const [place, round] = [this.#runs % activities.length, Math.floor(this.#runs / activities.length)];
    this.#runs++;
    const { id } = activities[place];
    const { players, setup: plain } = probes[id].opening(dice);
    const setup = this.media && (place + round) % 2 === 0 ? asShow(plain, this.media, dice) : plain;
    const troupe = { name: 'The company', people: players.map((player) => ({ ...player, isHere: true })) };
    this.#queue = [
      { type: 'save', kind: 'troupe', id: 'company', data: troupe },
      { type: 'save', kind: `${id}-setup`, id: ONLY, data: setup },
      { type: 'setUp', activity: id },
    ];
    return { type: 'changeSettings', changes: { troupe: 'company' } };
  }

  #libraryEdit() {
    const document = { kind: 'troupe', id: `spare-${this.dice.between(1, 4)}` };
    return pick(this.dice, [
      { type: 'save', ...document, data: { name: `Troupe ${this.#serial++}`, people: [] } },
      { type: 'save', ...document, data: { name: `Troupe ${this.#serial++}`, people: [] } },
      { type: 'discard', ...document },
      { type: 'changeSettings', changes: { volume: this.dice.between(0, 1000) / 1000 } },
    ]);
  }

  #step({ id, roster }) {
    const { dice } = this;
    const { games, header, lastTime } = this.follow(id);
    const roll = dice.between(1, 100);
    if (roll <= 5) return { type: 'undo' };
    if (roll <= 8) return { type: 'redo' };
    if (roll <= 12) return { type: 'note', text: `Note ${this.#serial++}` };
    if (roll <= 14) {
      const late = { id: `late${this.#serial}`, name: `Latecomer ${this.#serial++}` };
      const command =
        roll === 13 ? { type: 'arrive', person: late } : { type: 'leave', player: pick(dice, roster)?.id };
      return { type: 'act', activity: header.activity, command };
    }
    const step = roll <= 50 && nextStep(games, { now: lastTime, wall: Date.now(), phones: [] });
    if (step) return { type: 'act', activity: step.activity, command: step.command };
    const isForScore = games.score && (roll > 90 || !this.hasScoredAShow);
    this.hasScoredAShow ||= Boolean(isForScore);
    const { activity, state } = isForScore ? games.score : onStage(games);
    const command = pick(dice, probes[activity.id].commands(state, dice));
    return { type: 'act', activity: activity.id, command, allowAnyway: dice.between(0, 3) === 0 };
  }

  follow(id) {
    const [header, ...entries] = journalOf(this.folder, id);
    if (this.run?.header.id !== id) Object.assign(this, { run: new Run(JSON.parse(header).data, activities), read: 0 });
    for (const line of entries.slice(this.read)) this.run.apply(JSON.parse(line));
    this.read = entries.length;
    return this.run;
  }
}
