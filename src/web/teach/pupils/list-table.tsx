import type { JSX } from 'preact';
import { t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { paragraph } from '../../common/words.js';
import type { Choices, Pupil, Row } from './class-list.js';
import { USES, type Use } from './headings.js';

interface Props {
  rows: Row[];
  choices: Choices & { uses: Use[] };
  choose: (changes: Choices) => void;
  removed: Pupil[];
  findFault: (row: Row) => string | undefined;
}

/** The list as it came, beside the name that each row would add. */
export function ListTable({
  rows,
  choices: { uses, ticks, corrections },
  choose,
  findFault,
  removed,
}: Props): JSX.Element {
  function pick(column: number, use: Use): void {
    const others = uses.map((other) => (other === 'reference' && use === 'reference' ? 'unused' : other));
    choose({ uses: others.map((other, at) => (at === column ? use : other)) });
  }
  return (
    <div class="scrolls class-list" role="group" aria-label={t('teach.list.check')}>
      <table>
        <thead>
          <tr>
            <th>{t('teach.pupils.name')}</th>
            {uses.map((use, column) => (
              <td>
                <select
                  aria-label={t('teach.list.column', { number: column + 1 })}
                  value={use}
                  onChange={({ currentTarget }) => pick(column, currentTarget.value as Use)}
                >
                  {USES.map((each) => (
                    <option value={each}>{t(`teach.list.use.${each}`)}</option>
                  ))}
                </select>
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => {
            const { key, name, ticked, tick } = row;
            const member = row.similar.find((pupil) => !removed.includes(pupil));
            const remarks = paragraph(
              member && row.present && t('teach.list.present'),
              member && !row.present && t('teach.list.similar', { name: member.name }),
              !member && row.similar[0] && t('teach.list.removed', { name: row.similar[0].name }),
              row.mayBeMissed && !row.similar.length && t('teach.list.may-be-pupil'),
              row.repeated && t('teach.list.namesake'),
              ticked && row.doubtful && t('teach.list.doubtful'),
            );
            return (
              <tr key={key} class={ticked ? undefined : 'left-out'}>
                <td>
                  <div class="check">
                    <input
                      type="checkbox"
                      aria-label={t('teach.list.row', { number: at + 1 })}
                      checked={ticked}
                      onChange={() => choose({ ticks: { ...ticks, [tick]: !ticked } })}
                    />
                    <input
                      dir="auto"
                      autocomplete="off"
                      spellcheck={false}
                      aria-label={t('teach.list.name', { number: at + 1 })}
                      aria-invalid={Boolean(findFault(row))}
                      value={name}
                      onInput={({ currentTarget }) =>
                        choose({ corrections: { ...corrections, [key]: currentTarget.value } })
                      }
                    />
                  </div>
                  {remarks && <p class="hint">{remarks}</p>}
                  <Refusal text={findFault(row)} />
                </td>
                {row.cells.map((cell, column) => (
                  <td class={uses[column]}>
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
