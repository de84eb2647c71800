import { advise, breach, refuse } from '../../../engine/ruling';
import { addTimeMove } from '../../../engine/time-move';
import { idSchema, nameIn, presentIn } from '../../../people/roster';
import { askOne } from '../../../stagecraft/questions';
import { sheepskinCalled } from '../../../stagecraft/sheepskin';
import { delayWave } from '../../../stagecraft/trickle-in';
import { lengthenWrap } from '../../../stagecraft/wrap';
import { msg, t } from '../../../words/words';
import { withEveryone } from '../casting/roles';
import { gravest, heldLastScene, reviewRole } from '../casting/rules';
import {
  type Cardenio,
  characterName,
  holderOf,
  lastScene,
  move,
  nameOnStage,
  roleOnStage,
  rolesOnStage,
} from '../context';
import { characterMayHold } from '../holding';
import { comingWave, enter, enterCall, exit, waveTimer } from '../scenes';
import { playersIn, wholeCast } from './questions';

export const entrances = {
  enter: move({
    isRare: true,
    fields: { player: idSchema, character: idSchema },
    label: ({ context }, { character }) => enterCall([nameOnStage(context, character)]),
    ruling({ context }, { player, character }) {
      if (roleOnStage(context, player)?.character === character) return refuse(() => t('They are already on stage.'));
      const name = characterName(context, character);
      const isHolder = holderOf(context)?.player === player;
      const heldLast = isHolder && !characterMayHold({ ...context, scenes: context.scenes.slice(0, -1) }, character);
      const changesHands = lastScene(context)?.appearances.some(
        (role) => role.character === character && role.player !== player,
      );
      return gravest([
        reviewRole(context, { player, character }, rolesOnStage(context)),
        heldLast ? breach(() => heldLastScene(context, name)) : null,
        changesHands
          ? advise(() => t('{character} is best left with one player for the whole scene.', { character: name }))
          : null,
      ]);
    },
    effect: (context, { player, character, ...event }) => enter(context, [{ player, character }], event),
    offers({ context }) {
      const roles = withEveryone(context, [...rolesOnStage(context), ...context.wings]);
      const players = presentIn(context.roster).map(({ id: value, name }) => ({
        value,
        label: roleOnStage(context, value) ? t('{player} (on stage)', { player: name }) : name,
        brings: { character: roles.find(({ player }) => player === value)?.character },
      }));
      const present = players.find(({ value }) => !roleOnStage(context, value))?.value;
      const asks = [
        askOne('player', t('Player'), players, { present, hint: t('One who is on stage changes character.') }),
        askOne('character', t('Character|in a play'), wholeCast(context)),
      ];
      return [{ label: t('An entrance'), key: 'E', submit: t('Enter|send them on stage'), asks }];
    },
  }),

  exit: move({
    isRare: true,
    fields: { player: idSchema },
    label: ({ context }, { player }) => t('Exit {player}|stage direction', { player: nameIn(context.roster, player) }),
    ruling({ context }, { player }) {
      if (!roleOnStage(context, player)) return refuse(() => t('They are not on stage.'));
      const isHolder = holderOf(context)?.player === player;
      return isHolder
        ? refuse(() =>
            t(
              'The holder stays on until the scene ends or {sheet, select, usual {the Sheepskin} other {the {sheetName}}} passes.',
              sheepskinCalled(context.setup),
            ),
          )
        : null;
    },
    effect: (context, event) => ({ scenes: exit(context, event) }),
    offers: ({ context }) => [
      { label: t('An exit'), asks: [askOne('player', t('Who goes off?'), playersIn(context, rolesOnStage(context)))] },
    ],
  }),

  sendInWave: move({
    label: ({ context }) => enterCall(comingWave(context).map((role) => nameOnStage(context, role.character))),
    effect: (context, event) => ({
      ...enter(context, comingWave(context), event),
      nextWave: waveTimer(context, event.at, context.isHurried),
    }),
  }),

  addTime: addTimeMove<Cardenio>({
    label: (_, { seconds }) => (seconds < 0 ? t('Take time off') : t('Add time')),
    notNow: msg('A scene’s clock counts up, so there is no time to change.'),
    effect: (context, change) => (context.wrap ? lengthenWrap : delayWave)(context, change),
  }),
};
