import type { CommandsOf } from '../../../engine/move';
import { rosterMoves } from '../../../people/roster-moves';
import type { Courtroom } from '../context';
import { reseated } from '../seating';
import { arguing } from './arguing';
import { betting } from './betting';
import { presiding } from './presiding';

const roster = rosterMoves<Courtroom>((context, event) => ({ roster: reseated(context, event) }));

export const moves = { ...roster, ...betting, ...arguing, ...presiding };
export type MoveCommand = CommandsOf<typeof moves>;
