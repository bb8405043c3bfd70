import type { JSX } from 'preact';
import { Die } from '../../common/die.js';
import { leftToRight, numeral, t } from '../../common/messages.js';
import { Field } from '../../common/parts.js';
import { downloadCsv, type CsvTable } from './csv.js';

export const AMOUNTS = [1, 10, 100, 1000];

interface AddButtonsProps {
  /** What a press adds, such as "Roll more". */
  label: string;
  amounts?: number[];
  count: number;
  limit: number;
  busy?: boolean;
  onAdd: (amount: number) => void;
  onClear: () => void;
}

/** Every press counts, so a double click adds twice. */
export function AddButtons({
  label,
  amounts = AMOUNTS,
  count,
  limit,
  busy,
  onAdd,
  onClear,
}: AddButtonsProps): JSX.Element {
  const isFull = count >= limit;
  return (
    <>
      <div class="row centred add-buttons" role="group" aria-label={label}>
        <strong aria-hidden="true">{label}</strong>
        {amounts.map((amount) => (
          <button
            class="primary"
            aria-disabled={isFull}
            aria-busy={busy}
            onClick={() => isFull || onAdd(Math.min(amount, limit - count))}
          >
            {leftToRight(`+${numeral(amount)}`)}
          </button>
        ))}
        <button onClick={onClear}>{t('play.lab.start-again')}</button>
      </div>
      {isFull && (
        <p class="centred" role="alert">
          {t('play.lab.full', { limit })}
        </p>
      )}
    </>
  );
}

interface TrayProps {
  /** A die with no face has yet to be rolled. */
  faces: (number | undefined)[];
  /** The dice tumble whenever this changes. */
  rolls: number;
  /** How many more dice there were than the tray has room for. */
  unseen?: number;
}

export const DiceTray = ({ faces, rolls, unseen = 0 }: TrayProps): JSX.Element => (
  <div class="dice-tray" dir="ltr" key={rolls}>
    {faces.map((face, index) => (
      <Die face={face} sides={6} index={faces.length === 2 ? index : 0} />
    ))}
    {unseen > 0 && <strong aria-hidden="true">+{numeral(unseen)}</strong>}
  </div>
);

/** A figure that has no value yet is a dash, so that the buttons stay where they are. */
type Figure = [label: string, value: string | undefined];

export const Figures = ({ figures }: { figures: (Figure | false)[] }): JSX.Element => (
  <div role="status">
    <dl class="lab-figures">
      {figures.map(
        (figure) =>
          figure && (
            <div>
              <dt>{figure[0]}</dt> <dd>{figure[1] ?? '–'}</dd>
            </div>
          ),
      )}
    </dl>
  </div>
);

interface MenuProps {
  label: string;
  value: string | number;
  options: [value: string | number, label: string][];
  onChange: (value: string) => void;
}

export const Menu = ({ label, value, options, onChange }: MenuProps): JSX.Element => (
  <Field label={label}>
    <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([id, name]) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  </Field>
);

interface ComparisonProps {
  title: string;
  headings: string[];
  /** The first cell names the row. */
  rows: (string | undefined)[][];
}

export const Comparison = ({ title, headings, rows }: ComparisonProps): JSX.Element => (
  <div class="card scrolls" tabIndex={0} role="group" aria-label={title}>
    <strong>{title}</strong>
    <table>
      <tr>
        {headings.map((heading, column) => (
          <th class={column ? 'number' : ''}>{heading}</th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr>
          {row.map((cell, column) => (
            <td class={column ? 'number' : ''}>{cell ?? '–'}</td>
          ))}
        </tr>
      ))}
    </table>
  </div>
);

/** `name` is the file's, less its ending. */
export const DownloadButton = ({ name, list }: { name: string; list: () => CsvTable }): JSX.Element => (
  <div class="row">
    <button onClick={() => downloadCsv(list(), name)}>{t('play.lab.download')}</button>
  </div>
);

export const formatDecimal = (value: number): string => numeral(value, { maximumFractionDigits: 2 });
