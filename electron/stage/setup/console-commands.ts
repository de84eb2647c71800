import type { Format } from '../../../shared/documents/format';
import { editableFormats, type LibraryDocument, ONLY, setupFormat, shelvesOf } from '../../../shared/documents/library';
import { guestsOf } from '../../../shared/evening/guests';
import { isHost } from '../../../shared/evening/host';
import { parseInput } from '../../../shared/protocol/parse-input';
import { t } from '../../../shared/words/words';
import { shelveCopies } from '../../library/shelving';
import { codeOf, whyNotOpened } from '../../storage/errors';
import { type Client, tell } from '../clients';
import { type Handlers, type Outcome, refusal } from '../handlers';
import type { Parts, Storing } from '../parts';
import { changeSettings } from '../settings';
import { changingTroupe } from './chosen-troupe';
import { gamesMessage } from './guest-games';
import { setupOf } from './setups';

type StageParts = Parts<Storing | 'alerts' | 'clients' | 'fault' | 'isInPlay' | 'languages' | 'messages'>;

/** Moving between home, set-up and runs, and editing the library. */
export function consoleHandlers(stage: StageParts): Handlers<'console'> {
  const { activities, navigation, library } = stage;
  const formats = editableFormats(activities);
  const guestKinds = activities
    .flatMap((host) => guestsOf(host, activities))
    .flatMap(({ shelves }) => shelves.map(({ kind }) => kind));
  /** The page that made an edit already shows it, and an echo would undo the next letter typed. */
  let shown: (LibraryDocument & { client: Client }) | null = null;

  library.onChange((document) => {
    const { kind, id, data } = document;
    if (formats.every((format) => format.kind !== kind)) return;
    const editor = shown?.kind === kind && shown.id === id && shown.data === data && shown.client;
    const games = guestKinds.includes(kind) && gamesMessage(library, activities);
    for (const operator of stage.clients.inRole('operator')) {
      if (operator !== editor) tell(operator, { type: 'library', documents: [document], isWhole: false });
      if (games) tell(operator, games);
    }
  });

  stage.languages.onConsoleChange(() => {
    for (const operator of stage.clients.inRole('operator')) tell(operator, gamesMessage(library, activities));
  });

  function edit(kind: string, change: (format: Format) => Outcome): Outcome {
    const format = formats.find((one) => one.kind === kind);
    if (!format) return refusal(() => t('The library keeps nothing called “{kind}”.', { kind }));
    return changingTroupe(stage, () => {
      try {
        return change(format);
      } finally {
        shown = null;
      }
    });
  }

  return {
    setUp({ activity: id, evening }, { viewer }) {
      // The remote offers this only between runs, so the tap was made on a screen that has gone.
      if (viewer.role === 'remote' && stage.isInPlay) return refusal(() => t('A run is on. Go Home first.'));
      const activity = activities.find((one) => one.id === id);
      if (!activity) return refusal(() => t('There is no activity called “{id}”.', { id }));
      if (evening && isHost(activity)) {
        const setup = setupOf(library, activity);
        const turned = activity.turnedTo(evening, setup, library);
        if (turned.planId !== setup.planId || setup.runs !== 'plan') library.save(setupFormat(activity), ONLY, turned);
      }
      navigation.goTo({ at: 'setup', activity });
    },
    goHome() {
      navigation.goTo({ at: 'home' });
      stage.messages = {};
    },
    async resume({ run }, { viewer }) {
      if (stage.live?.run.header.id === run) return;
      const place = navigation.describe();
      if (viewer.role === 'remote' && (place.at !== 'home' || place.unfinished?.id !== run))
        return refusal(() => t('The remote can pick up only the run that Home offers.'));
      // A run that was only just left may still be on its way to the archive.
      await stage.store.writer.settled();
      try {
        navigation.reopen(run);
      } catch (error) {
        return refusal(() =>
          codeOf(error) === 'ENOENT'
            ? t('That run’s journal is not in the data folder, so it cannot be resumed.')
            : t('That run’s journal {problem}|the problem ends the sentence, as in: is damaged.', {
                problem: whyNotOpened(error),
              }),
        );
      }
    },
    save: ({ kind, id, data }, client) =>
      edit(kind, (format) => {
        const parsed = parseInput(format.schema, data);
        if (parsed.problem) return refusal(() => t('That was not saved. {problem}', { problem: parsed.problem }));
        shown = { kind, id, data: parsed.data, client };
        const shelving = { library, shelves: shelvesOf(activities), isOldData: false };
        library.save(format, id, shelveCopies(parsed.data, shelving));
      }),
    discard: ({ kind, id }, client) =>
      edit(kind, (format) => {
        shown = { kind, id, data: null, client };
        library.discard(format, id);
      }),
    changeSettings: ({ changes }) => changingTroupe(stage, () => void changeSettings(library, changes)),
    dismissAlert: ({ text }, sender) => void stage.clients.wordFor(sender, () => stage.alerts.dismiss(text)),
    reportFault: ({ text }) => void stage.fault(text),
  };
}
