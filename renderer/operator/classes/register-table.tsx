import type { ReactNode } from 'react';
import { daysPresent, type Register } from '../../../shared/archive/register';
import type { Mark } from '../../../shared/people/corrections';
import { dateInWords } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { dayOf } from '../archive/dates';
import { Page } from '../kit/paper/print';

type Person = Register['people'][number];

export const markInWords = (mark: Mark): string =>
  ({ present: `✓ ${t('Here|in the register')}`, absent: t('Away|in the register'), blank: '' })[mark];
/** A tick alone, since eight columns of “✓ Présence” leave no room for the names. */
const markOnPaper = (mark: Mark): string => (mark === 'present' ? '✓' : markInWords(mark));
const DAYS_TO_A_PAGE = 8;

const noonOn = (day: string): number => Date.parse(`${day}T12:00`);
export const dayInWords = (day: string): string => dayOf(noonOn(day));

interface TableProps {
  register: Register;
  /** Those of the register's days that have a column here. */
  days: string[];
  cell(person: Person, place: number, day: string): ReactNode;
}

export function RegisterTable({ register, days, cell }: TableProps): ReactNode {
  return (
    <table className="register-table">
      <thead>
        <tr>
          <th scope="col">{t('Name')}</th>
          <th scope="col">{t('Came')}</th>
          {days.map((day) => (
            <th key={day} scope="col">
              {dateInWords(noonOn(day), { day: 'numeric', month: 'short' })}{' '}
              <span className="register-year">{day.slice(0, 4)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {register.people.map((person) => (
          <tr key={person.id}>
            <th scope="row">
              <bdi>{person.name}</bdi>
            </th>
            <td className="digits">
              {t('{came} of {total}|days', {
                came: daysPresent(person.marks),
                total: person.marks.filter((mark) => mark !== 'blank').length,
              })}
            </td>
            {days.map((day) => {
              const place = register.days.indexOf(day);
              return (
                <td key={day} data-mark={person.marks[place]}>
                  {cell(person, place, day)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A long term goes on over several sheets, each with the names and the term's totals. */
export function RegisterPages({ name, register }: { name: string; register: Register }): ReactNode {
  return register.days.map(
    (day, first) =>
      first % DAYS_TO_A_PAGE === 0 && (
        <Page key={day} title={name} subtitle={t('Register|of attendance')}>
          <RegisterTable
            register={register}
            days={register.days.slice(first, first + DAYS_TO_A_PAGE)}
            cell={({ marks }, place) => markOnPaper(marks[place] ?? 'blank')}
          />
        </Page>
      ),
  );
}
