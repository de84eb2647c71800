import { DEFAULT_SETTINGS } from '../../shared/documents/settings';

/** What the stage would build its views from, for a run that is played without one. */
export const snapshotOf = (run, games = run.games) => ({
  place: { at: 'run', run: Object.assign(Object.create(run), { games }), holdCause: null },
  roster: games.host.activity.roster(games.host.state),
  goMeaning: 'nextMove',
  troupe: [],
  show: {},
  showTitle: '',
  face: {},
  messages: {},
  overlay: { isBlackout: false, message: null, card: null },
  settings: DEFAULT_SETTINGS,
  status: { door: null },
});
