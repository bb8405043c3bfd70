import type { JSX } from 'preact';
import { useAction } from '../../common/hooks.js';
import { Refusal } from '../../common/parts.js';
import { download } from '../../common/download.js';

const AS_CSV = { headers: { accept: 'text/csv' }, parseAs: 'blob' } as const;

interface Props {
  label: string;
  /** The file's, less its ending. */
  name: string;
  read: (asCsv: typeof AS_CSV, locale: string) => Promise<Blob>;
}

/** Downloads a CSV file in the browser's locale, since the same computer's spreadsheet will open it. */
export function CsvButton({ label, name, read }: Props): JSX.Element {
  const save = useAction(async () => download(await read(AS_CSV, navigator.language), `${name}.csv`));
  return (
    <>
      <button aria-busy={save.busy} onClick={() => save.run()}>
        {label}
      </button>
      <Refusal text={save.refusal} />
    </>
  );
}
