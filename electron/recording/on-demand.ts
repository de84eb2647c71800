import type { CommandOf, TypeIn } from '../../shared/protocol/commands';
import { t } from '../../shared/words/words';
import type { Client } from '../stage/clients';
import { changingNoView, dispatch, type Handlers, type Outcome, refusal } from '../stage/handlers';
import type { Stage } from '../stage/stage';
import { indexOf, RECORDINGS } from './paths';

type Loaded = Handlers<'recording'>;
type Command = CommandOf<TypeIn<'recording'>>;
type Handler = (command: Command, client: Client) => Outcome | Promise<Outcome>;

const NOT_RECORDED = refusal(() => t('Nothing is being recorded.'));

/** The only part of recording that every evening loads. It fetches the rest when Record is ticked or a run has one. */
export async function setupRecording(stage: Stage): Promise<Loaded> {
  const { disk } = stage.store;
  let loading: Promise<Loaded> | undefined;
  let loaded: Loaded | undefined;
  function load(isRecovering = false): Promise<Loaded> {
    loading ??= import('./handlers').then(({ openStudio }) => {
      loaded = openStudio(stage, isRecovering);
      return loaded;
    });
    return loading;
  }

  let { live } = stage;
  const hasRecording = (): boolean => live !== null && disk.has(indexOf(live.run.header.id));
  if (hasRecording()) await load(true);
  stage.onPublish(() => {
    if (loading || live === stage.live) return;
    live = stage.live;
    if (hasRecording()) void load().then(() => stage.publish());
  });

  const pass = (handlers: Loaded, command: Command, client: Client): Outcome | Promise<Outcome> =>
    dispatch(handlers as Handlers, command, client);
  const loads: Handler = (command, client) =>
    loaded ? pass(loaded, command, client) : load().then((handlers) => pass(handlers, command, client));
  const ifLoaded: Handler = (command, client) => (loaded ? pass(loaded, command, client) : NOT_RECORDED);
  return {
    record: loads,
    forecastRecording: loads,
    exportRecording: loads,
    deleteRecording: loads,
    readRecording: (command, client) => (disk.has(indexOf(command.run)) ? loads(command, client) : { result: null }),
    surveyRecordings: (command, client) =>
      disk.has(RECORDINGS) ? loads(command, client) : { result: { count: 0, bytes: 0 } },
    stopRecording: ifLoaded,
    offerToCapture: ifLoaded,
    reportDevices: ifLoaded,
    reopenDevices: ifLoaded,
    recordPiece: changingNoView(ifLoaded),
    watch: ifLoaded,
    steerWatching: ifLoaded,
  };
}
