import { DEFAULT_SETTINGS } from '../../shared/documents/settings';
import { HANDS_ON } from '../../shared/people/hands-free';

/** What the stage would build its views from, for a run that is played without one. */
export const snapshotOf = (run, games = run.games) => ({
  place: { at: 'run', run: Object.assign(Object.create(run), { games }), holdCause: null },
  roster: games.host.activity.roster(games.host.state),
  goMeaning: 'nextMove',
  handsFree: HANDS_ON,
  troupe: [],
  show: {},
  showTitle: '',
  face: {},
  messages: {},
  overlay: { isBlackout: false, message: null, card: null },
  settings: DEFAULT_SETTINGS,
  status: { door: null },
});
