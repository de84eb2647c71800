import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { activities } from '../../shared/activities';
import { workshop } from '../../shared/activities/workshop';
import { seal } from '../../shared/documents/format';
import { journalFormat, sealEntry } from '../../shared/documents/journal';
import { recordFormat } from '../../shared/documents/record';
import { diceFrom, seedRandom } from '../../shared/engine/random';
import { IN_GENERAL } from '../../shared/evening/notebook';
import { scenesOf } from '../../shared/evening/scenes';
import { Rehearsal } from '../support/rehearsal';
import { frozenRuns } from './frozen-runs';
import { probeFor, takeRandomStep } from './random-play';
import { readJournal } from './replay-text';

/** What a journal's line is an example of: `undo`, `cardenio death`, `raven as a guest`. */
export function kindsOf(entry, header) {
  if (entry.type === 'note' && entry.scene) return [`${header.activity} note under a scene`];
  if (!entry.activity) return [entry.type];
  const name = `${entry.activity} ${entry.command?.type ?? entry.name}`;
  const place = entry.activity === 'score' ? 'beside a run' : 'as a guest';
  return [
    name,
    ...(entry.allowed ? ['breach'] : []),
    ...(entry.activity === header.activity
      ? []
      : [`${entry.activity} ${place}`, ...(entry.activity === 'score' ? [`${name} ${place}`] : [])]),
  ];
}

function giveNotes(rehearsal) {
  const { games, header, notebook } = rehearsal.run;
  const scenes = scenesOf(games);
  const scene = scenes.at(-1) ?? IN_GENERAL;
  const note = notebook.notes.length;
  const players = header.players.slice(0, 1).map(({ id, name }) => ({ id, name }));
  rehearsal
    .notate({ type: 'note', during: scene.title, text: '', scene })
    .notate({ type: 'note', during: scene.title, text: 'Never mind', scene })
    .notate({ type: 'noteChange', note, text: 'Slower', scene: scenes[0], players, isNextTime: true })
    .notate({ type: 'noteChange', note: note + 1, isDeleted: true })
    .notate({ type: 'walk', scene: (scenes[0] ?? scene).id, shown: note })
    .notate({ type: 'walk', scene: null });
}

/** Seeded play with a header as the stage writes it. Odd seeds stop part-way. */
export function playToFreeze(activity, seed, openingOf = probeFor(activity).opening) {
  const dice = diceFrom(seedRandom(seed));
  const rulesOf = (guest) => {
    const setup = guest.setupSchema.parse(probeFor(guest).opening(dice).setup);
    return [guest.id, { rulesVersion: guest.rulesVersion, setup }];
  };
  const guests = activity.invitation ? activities.filter((one) => one.id !== activity.id).map(rulesOf) : [];
  const { players, setup } = openingOf(dice);
  const history = () => ({ stageTime: dice.between(0, 9), turns: dice.between(0, 3), holds: dice.between(0, 2) });
  const rehearsal = new Rehearsal(activity, {
    seed,
    setup,
    players: players.map((player) => (seed % 4 < 2 ? player : { ...player, history: history() })),
    guests: Object.fromEntries(guests),
  });
  for (let step = 0; step < (seed % 2 ? 150 : 400) && !rehearsal.run.hasEnded; step++) {
    takeRandomStep(rehearsal, dice);
    if (step === 40) rehearsal.note('Louder').mark();
    if (step % 10 === 9) rehearsal.hold(20_000).resume();
  }
  giveNotes(rehearsal);
  return rehearsal;
}

export function journalText({ run, entries }) {
  return [seal(journalFormat, run.header), ...entries.map(sealEntry)]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
}

const kindsIn = ({ header, entries }) => new Set(entries.flatMap((entry) => kindsOf(entry, header)));

/** Adds a few runs for each activity that has none in this folder, or has a kind of entry that none of them holds. */
export function freezeRuns(folder) {
  mkdirSync(folder, { recursive: true });
  const here = frozenRuns().filter(({ path }) => path.startsWith(folder));
  const seen = new Set(here.flatMap(({ text }) => [...kindsIn(readJournal(text))]));
  for (const activity of activities) {
    const pool = Array.from({ length: 60 }, (_, seed) => playToFreeze(activity, seed));
    const { hostOpening } = probeFor(activity);
    if (hostOpening) pool.push(...pool.slice(0, 20).map((_, seed) => playToFreeze(workshop, seed, hostOpening)));
    const kinds = new Map(pool.map((one) => [one, kindsIn({ header: one.run.header, entries: one.entries })]));
    const fresh = (rehearsal) => [...kinds.get(rehearsal)].filter((kind) => !seen.has(kind));
    for (;;) {
      const [best] = pool.toSorted((one, other) => fresh(other).length - fresh(one).length);
      if (fresh(best).length === 0) break;
      for (const kind of fresh(best)) seen.add(kind);
      const path = join(folder, `${activity.id}-${readdirSync(folder).length / 2 + 1}`);
      // Fixtures are only ever added to.
      writeFileSync(`${path}.jsonl`, journalText(best), { flag: 'wx' });
      writeFileSync(`${path}.json`, `${JSON.stringify(seal(recordFormat, best.run.record(best.run.lastTime)))}\n`);
    }
  }
}
