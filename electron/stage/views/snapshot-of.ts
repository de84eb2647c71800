import type { Activity } from '../../../shared/engine/activity';
import { goMeaningIn } from '../../../shared/evening/stage-chart';
import type { Library } from '../../storage/library';
import type { Clock } from '../clock';
import type { Languages } from '../languages';
import type { Navigation } from '../navigation';
import type { Pages } from '../notes/pages';
import type { Evening } from '../run/evening';
import type { Pacer } from '../run/pacer';
import { settingsIn } from '../settings';
import { currentTroupe, handsFreeIn } from '../setup/company';
import { presetChoices, todaysWeeks } from '../setup/presets';
import type { Soundboard } from '../sound/soundboard';
import type { Recorded, Snapshot } from './snapshot';

interface Sources extends Pick<Snapshot, 'messages' | 'status'> {
  activities: readonly Activity[];
  clock: Clock;
  evening: Evening;
  languages: Languages;
  library: Library;
  navigation: Navigation;
  pacer: Pacer;
  pages: Pages;
  soundboard: Soundboard;
  studio: { view: Recorded | undefined } | null;
}

/** In the present language, so each language that is being read has its own. */
export function snapshotOf(stage: Sources): Snapshot {
  const { navigation, evening, library, pacer, soundboard } = stage;
  const { show } = navigation;
  const troupe = currentTroupe(library);
  return {
    place: navigation.describe(),
    roster: navigation.roster,
    troupe: troupe.people,
    nextTime: troupe.nextTime ?? [],
    presets: () => presetChoices(stage, navigation.settingUp),
    todaysWeeks: () => todaysWeeks(stage),
    show,
    pictures: soundboard.projector.pictures,
    sound: soundboard.view(show),
    recorded: stage.studio?.view,
    goMeaning: goMeaningIn(evening.state),
    handsFree: handsFreeIn(library),
    countdown: pacer.countdown,
    tapsFor: (seat) => pacer.tapsFor(seat),
    pageFor: stage.pages.forPhones,
    showTitle: navigation.showTitle,
    face: troupe.face ?? {},
    messages: stage.messages,
    roomsLanguage: stage.languages.room,
    overlay: evening.overlay,
    settings: settingsIn(library, stage.clock.region()),
    status: stage.status,
  };
}
