import { type ReactNode, useState } from 'react';
import { type Register, registerToCsv } from '../../../shared/archive/register';
import { troupeFormat } from '../../../shared/documents/troupe';
import { type Correction, type Mark, withCorrection } from '../../../shared/people/corrections';
import { type Message, msg, t } from '../../../shared/words/words';
import { isolated } from '../../components/direction';
import { useAnswer } from '../archive/queries';
import { Nothing, TwoPanes } from '../archive/two-panes';
import { Action } from '../kit/action';
import { Dialog } from '../kit/dialog';
import { scrollable } from '../kit/focus';
import { saveDocument } from '../kit/library';
import { downloadFile } from '../kit/paper/download';
import { PrintActions } from '../kit/paper/print';
import { useChosenTroupe } from './chosen-troupe';
import { dayInWords, markInWords, RegisterPages, RegisterTable } from './register-table';
import './register.css';

const MARK_NAMES: Record<Mark, Message> = {
  present: msg('Here|in the register'),
  absent: msg('Away|in the register'),
  blank: msg('Blank|in the register'),
};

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
  const shown = { mark: t(MARK_NAMES[mark]) };
  const others = (Object.keys(MARK_NAMES) as Mark[]).filter((one) => one !== mark && one !== recorded);
  return (
    <Dialog title={`${isolated(name)}, ${dayInWords(day)}`} onClose={onClose}>
      <div className="stack">
        <p>
          {mark === recorded ? t('Marked “{mark}”.', shown) : t('Corrected to “{mark}”.', shown)}{' '}
          {t('A blank day is left out of their total.')}
        </p>
        <div className="row">
          {mark !== recorded && (
            <Action label={t('Put back “{mark}”', { mark: t(MARK_NAMES[recorded]) })} onPress={choose(null)} />
          )}
          {others.map((one) => (
            <Action key={one} label={t('Change to “{mark}”', { mark: t(MARK_NAMES[one]) })} onPress={choose(one)} />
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
          const values = { name, day: dayInWords(day), mark: t(MARK_NAMES[mark]) };
          return (
            <button
              type="button"
              aria-label={
                mark === recorded ? t('{name}, {day}: {mark}', values) : t('{name}, {day}: {mark}, corrected', values)
              }
              data-corrected={mark !== recorded || undefined}
              onClick={() => setOpen({ person: id, name, day, mark, recorded })}
            >
              {markInWords(mark)}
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
  if (!troupe) return <Nothing>{t('Add your people’s names, and who came each day is listed here.')}</Nothing>;
  const name = troupe.name.trim() || t('Class|of students');
  const correct: OnCorrect = (cell, mark) => saveDocument(troupeFormat, id, withCorrection(troupe, cell, mark));
  const side = (
    <>
      {fields}
      <p className="hint">
        {t(
          'Someone came if they were there for any of the playing, even late or sitting out. Days before they joined or after they left are blank.',
        )}
      </p>
      <p className="hint">{t('Press any mark to correct it. A corrected one has a dashed edge.')}</p>
      {register && register.days.length > 0 && (
        <>
          <Action
            label={t('Export as CSV')}
            onPress={() => downloadFile(`${t('{name} register', { name })}.csv`, registerToCsv(register))}
          />
          <PrintActions
            name={t('{name} register', { name })}
            pages={() => <RegisterPages name={name} register={register} />}
          />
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
          <Nothing>{t('The class has not met yet this term.')}</Nothing>
        ))}
    </TwoPanes>
  );
}
