import { join } from 'node:path';
import { scenesOf } from '../../shared/evening/scenes';
import { chapterOf, clipOfNote, clipOfScene } from '../../shared/recording/chapters';
import { rehearse } from '../../shared/recording/forecast';
import type { Take } from '../../shared/recording/format';
import type { RecordingAnswers } from '../../shared/recording/views';
import { sum } from '../../shared/util/lists';
import { t } from '../../shared/words/words';
import { advice, type Handlers, refusal } from '../stage/handlers';
import { notesReviewIn } from '../stage/notes/review';
import { newRun } from '../stage/run/new-run';
import { currentTroupe } from '../stage/setup/company';
import type { Stage } from '../stage/stage';
import { causeOf } from '../storage/errors';
import { listFolder } from '../storage/folders';
import { exportFrom } from './export';
import { RECORDINGS } from './paths';
import { bytesIn, freeBytes, type Reel } from './reel';
import { Screening } from './screening';
import { Studio } from './studio';
import { unrecordedIn } from './unrecorded';

const NOT_KEPT = refusal(() => t('That was not recorded.'));
const ONLY_IN_NOTES = refusal(() => t('A recording goes on the projector only while notes are being given.'));

/** How many of the set-up's scenes could be captured, when someone who is here is marked Do not record. */
async function scenesLeft(stage: Stage): Promise<RecordingAnswers['forecastRecording']['left']> {
  const { navigation, library, clock } = stage;
  const { settingUp: activity, roster } = navigation;
  const place = navigation.describe();
  const unrecorded = unrecordedIn(library, currentTroupe(library).people, roster);
  if (!activity || unrecorded.here.length === 0 || (place.at === 'setup' && place.problem)) return null;
  const steps = rehearse(newRun(activity, stage, { ...clock, seed: () => 1 }), unrecorded);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await new Promise(setImmediate);
  }
}

/** Gives the stage its studio, and returns all the commands about recordings. */
export function openStudio(stage: Stage, isRecovering: boolean): Handlers<'recording'> {
  const studio = new Studio(stage, isRecovering);
  stage.studio = studio;
  stage.followers.push(studio);
  const { disk } = stage.store;

  /** With all that has been captured so far ready to play. */
  async function upToDate(run: string): Promise<Reel> {
    const reel = studio.reelOf(run);
    if (reel === studio.reel) await studio.capture?.nextTake();
    await reel.settled();
    return reel;
  }

  /** A take has its scenes' titles as the room saw them. Those of the run that is on can be had in the console's language. */
  function retitled(run: string, takes: Take[]): Take[] {
    const { live } = stage;
    const titles = new Map(
      live?.run.header.id === run ? scenesOf(live.run.games).map(({ id, title }) => [id, title]) : [],
    );
    return takes.map((take) => ({
      ...take,
      scenes: take.scenes.map(({ id, title }) => ({ id, title: titles.get(id) ?? title })),
    }));
  }

  return {
    record({ isOn, devices }) {
      if (!isOn) return void studio.turnOff();
      studio.follow();
      if (studio.reel?.problem) return refusal(studio.reel.problem);
      if (!studio.reel && stage.navigation.at !== 'setup')
        return refusal(() => t('Tick Record at the set-up, before a run.'));
      studio.turnOn(devices);
    },
    stopRecording: () => void studio.turnOff(),
    forecastRecording: async () => ({ result: { freeBytes: await freeBytes(disk), left: await scenesLeft(stage) } }),
    offerToCapture: ({ page }, client) => void studio.offerPage(page, client),
    reportDevices: (report, client) => void studio.noteDevices(report, client),
    reopenDevices: () => void studio.reopen(),
    recordPiece: (piece, client) => void studio.addPiece(piece, client),

    async readRecording({ run }) {
      const { takes, folder, problem } = await upToDate(run);
      return { result: { takes: retitled(run, takes), problem, bytes: await bytesIn(folder) } };
    },
    async exportRecording({ run, scene }, client) {
      const reel = await upToDate(run);
      const part = scene === undefined ? { title: '', takes: reel.takes } : chapterOf(retitled(run, reel.takes), scene);
      return part?.takes.length ? exportFrom(stage, reel, part, client) : NOT_KEPT;
    },
    async deleteRecording({ run, scene }) {
      if (scene === undefined && studio.reel?.run === run) studio.turnOff();
      const reel = await upToDate(run);
      const chapter = scene === undefined ? undefined : chapterOf(reel.takes, scene);
      if (scene !== undefined && !chapter) return NOT_KEPT;
      studio.stopScreening();
      try {
        await (chapter ? reel.remove(chapter.takes) : reel.removeAll());
        return advice(() => t('The recording is deleted.'));
      } catch (error) {
        return refusal(() => t('The recording was not all deleted: {cause}.', { cause: causeOf(error) }));
      } finally {
        stage.navigation.noteArchiveChange();
      }
    },
    async surveyRecordings() {
      const runs = listFolder(stage.store, RECORDINGS);
      const sizes = await Promise.all(runs.map((run) => bytesIn(join(disk.root, RECORDINGS, run))));
      return { result: { count: runs.length, bytes: sum(sizes) } };
    },

    async watch({ note: id }) {
      await studio.reel?.settled();
      const { live } = stage;
      const review = live && notesReviewIn(live.run);
      if (!live || !review) return ONLY_IN_NOTES;
      const takes = studio.reel?.takes ?? [];
      const note = live.run.notebook.kept.find((one) => one.id === id);
      const clip = id === undefined ? clipOfScene(takes, review.scene.id) : note && clipOfNote(takes, note);
      if (!clip) return NOT_KEPT;
      studio.stopScreening();
      studio.screening = new Screening(stage, live.run.header.id, clip, review);
    },
    steerWatching({ action }) {
      if (action === 'stop') studio.stopScreening();
      else studio.screening?.steer(action);
    },
  };
}
