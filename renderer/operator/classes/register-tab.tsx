import { type ReactNode, useState } from 'react';
import { type Register, registerToCsv } from '../../../shared/archive/register';
import { troupeFormat } from '../../../shared/documents/troupe';
import { type Correction, type Mark, withCorrection } from '../../../shared/people/corrections';
import { isolated } from '../../components/in-english';
import { useAnswer } from '../archive/queries';
import { Nothing, TwoPanes } from '../archive/two-panes';
import { Action } from '../kit/action';
import { Dialog } from '../kit/dialog';
import { scrollable } from '../kit/focus';
import { saveDocument } from '../kit/library';
import { downloadFile } from '../kit/paper/download';
import { PrintActions } from '../kit/paper/print';
import { useChosenTroupe } from './chosen-troupe';
import { dayInWords, MARK_WORDS, RegisterPages, RegisterTable } from './register-table';
import './register.css';

const MARK_NAMES: Record<Mark, string> = { present: 'Here', absent: 'Away', blank: 'Blank' };

interface Cell extends Correction {
  name: string;
  recorded: Mark;
}

type OnCorrect = (cell: Cell, mark: Mark | null) => void;

function Correcting({ cell, onCorrect, onClose }: { cell: Cell; onCorrect: OnCorrect; onClose(): void }): ReactNode {
  const { name, day, mark, recorded } = cell;
  const choose = (chosen: Mark | null) => (): void => {
    onCorrect(cell, chosen);
    onClose();
  };
  const others = (Object.keys(MARK_NAMES) as Mark[]).filter((one) => one !== mark && one !== recorded);
  return (
    <Dialog title={`${isolated(name)}, ${dayInWords(day)}`} onClose={onClose}>
      <div className="stack">
        <p>
          {mark === recorded ? 'Marked' : 'Corrected to'} “{MARK_NAMES[mark]}”. A blank day is left out of their total.
        </p>
        <div className="row">
          {mark !== recorded && <Action label={`Put back “${MARK_NAMES[recorded]}”`} onPress={choose(null)} />}
          {others.map((one) => (
            <Action key={one} label={`Change to “${MARK_NAMES[one]}”`} onPress={choose(one)} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function Marks({ register, onCorrect }: { register: Register; onCorrect: OnCorrect }): ReactNode {
  const [open, setOpen] = useState<Cell | null>(null);
  return (
    <div className="register" {...scrollable}>
      <RegisterTable
        register={register}
        days={register.days}
        cell={({ id, name, marks, recorded: all }, place, day) => {
          const [mark = 'blank', recorded = 'blank'] = [marks[place], all[place]];
          return (
            <button
              type="button"
              aria-label={`${name}, ${dayInWords(day)}: ${MARK_NAMES[mark]}${mark === recorded ? '' : ', corrected'}`}
              data-corrected={mark !== recorded || undefined}
              onClick={() => setOpen({ person: id, name, day, mark, recorded })}
            >
              {MARK_WORDS[mark]}
            </button>
          );
        }}
      />
      {open && <Correcting cell={open} onCorrect={onCorrect} onClose={() => setOpen(null)} />}
    </div>
  );
}

export function RegisterTab(): ReactNode {
  const { id, troupe, fields } = useChosenTroupe();
  const register = useAnswer({ type: 'readRegister', troupe: id }, troupe);
  if (!troupe) return <Nothing>Add your people’s names, and who came each day is listed here.</Nothing>;
  const name = troupe.name.trim() || 'Class';
  const correct: OnCorrect = (cell, mark) => saveDocument(troupeFormat, id, withCorrection(troupe, cell, mark));
  const side = (
    <>
      {fields}
      <p className="hint">
        Someone came if they were there for any of the playing, even late or sitting out. Days before they joined or
        after they left are blank.
      </p>
      <p className="hint">Press any mark to correct it. A corrected one has a dashed edge.</p>
      {register && register.days.length > 0 && (
        <>
          <Action label="Export as CSV" onPress={() => downloadFile(`${name} register.csv`, registerToCsv(register))} />
          <PrintActions name={`${name} register`} pages={() => <RegisterPages name={name} register={register} />} />
        </>
      )}
    </>
  );
  return (
    <TwoPanes side={side}>
      {register &&
        (register.days.length > 0 ? (
          <Marks register={register} onCorrect={correct} />
        ) : (
          <Nothing>The class has not met yet this term.</Nothing>
        ))}
    </TwoPanes>
  );
}
