// `npm run check` compiles this file. Each line under a directive is a mistake that must not compile.
import * as z from 'zod';
import { raven } from '../../shared/activities/raven';
import { move, type Raven } from '../../shared/activities/raven/context';
import { moves } from '../../shared/activities/raven/moves';
import { audienceView } from '../../shared/activities/raven/views/house';
import { operatorView } from '../../shared/activities/raven/views/operator';
import { phoneView } from '../../shared/activities/raven/views/phone';
import { chartWords } from '../../shared/engine/statechart';
import { msg } from '../../shared/words/words';

const { cue, go, takes } = chartWords<Raven, typeof moves>(moves);

// @ts-expect-error The room would be sent the operator's view.
raven.audienceView = operatorView;
// @ts-expect-error A phone would be.
raven.phoneView = operatorView;
// @ts-expect-error The console would be sent the room's.
raven.operatorView = audienceView;
// @ts-expect-error The room would be sent a phone's.
raven.audienceView = (state, moment) => phoneView(state, moment, 'seat');
// @ts-expect-error A misspelt cue.
cue('story-strat', 'begin');
// @ts-expect-error A misspelt move.
takes('trun');
// @ts-expect-error A misspelt move on GO.
go('trun');
// @ts-expect-error A move without a label.
move({ effect: () => ({}) });
// @ts-expect-error A move with fields that does not say how it is offered.
move({ label: msg('Shout'), fields: { word: z.string() } });
