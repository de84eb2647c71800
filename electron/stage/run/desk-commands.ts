import type { Game } from '../../../shared/engine/game';
import type { Destination } from '../../../shared/engine/move';
import { asHost, isHost } from '../../../shared/evening/host';
import { nameKey } from '../../../shared/util/text';
import { type Handlers, refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { wholeSetupOf } from '../setup/setups';
import { NO_RUN, press, startSideTimer } from './presses';

type StageParts = Parts<Pressing | 'activities' | 'library' | 'navigation'>;

/** A title comes before a number, since a block may be called `3`. Of two with one title, the one to come is meant. */
function blockNamed({ activity, state }: Game, wanted: string): Destination | undefined {
  const blocks = activity.destinations(state);
  const titled = blocks.filter(({ title }) => nameKey(title) === nameKey(wanted));
  return titled.find((block) => block.with) ?? titled[0] ?? blocks.find(({ number }) => number === Number(wanted));
}

/** What a show-control desk asks for by name or length, where a screen would pick from an offer. */
export function deskHandlers(stage: StageParts): Handlers<'desk'> {
  return {
    startBlock({ block: wanted }, sender) {
      const games = stage.live?.run.games;
      if (!games) return NO_RUN;
      for (const game of [games.host, games.guest ?? []].flat()) {
        const block = blockNamed(game, wanted);
        if (block?.with)
          return press(stage, { activity: game.activity.id, command: { ...block.with, type: 'jump' } }, sender);
        if (block) return refusal(`“${block.title}” has been opened already. Undo goes back to it.`);
      }
      return refusal(`There is no block “${wanted}” in what is running.`);
    },
    startTimer({ seconds, rounds = 1 }, sender) {
      const { live, navigation, evening } = stage;
      if (seconds === null) return void evening.send({ type: 'endTimer' });
      if (!live || live.run.hasEnded) {
        const activity = stage.activities.find(isHost);
        if (!activity) return NO_RUN;
        navigation.beginWith(activity, activity.quickTimer.setup(wholeSetupOf(stage, activity), { rounds, seconds }));
        return;
      }
      const { activity } = live.run.games.host;
      const command = asHost(activity)?.quickTimer.command({ rounds, seconds });
      return command
        ? press(stage, { activity: activity.id, command }, sender)
        : startSideTimer(evening, { rounds, seconds });
    },
  };
}
