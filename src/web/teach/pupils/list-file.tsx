import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../common/messages.js';
import { Field, Refusal } from '../../common/parts.js';
import { LIST_LIMITS, parseSheet } from './class-list.js';
import { WORKBOOK_LIMITS } from './workbook-limits.js';
import type { Worksheet } from './workbook.js';

const ENCODINGS = ['utf-8', 'windows-1252', 'windows-1250', 'windows-1251', 'windows-1256'] as const;

type Reading =
  | { kind: 'text'; text: string; file: File; encoding: string }
  | { kind: 'workbook'; text: string; sheets: Worksheet[]; sheet: number }
  | { kind: 'unreadable' | 'too-large' | 'not-loaded' };

/** The browser obeys a byte-order mark, as UTF-16 has. For the rest, the teacher says what the encoding is. */
function readText(file: File, encoding: string): Promise<Reading> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      const text = reader.result as string | null;
      resolve(text && !text.includes('\0') ? { kind: 'text', text, file, encoding } : { kind: 'unreadable' });
    };
    // Enough bytes to be over the limit in any encoding.
    reader.readAsText(file.slice(0, 4 * LIST_LIMITS.characters + 8), encoding);
  });
}

async function readSheets(file: File): Promise<Reading> {
  const reader = await import('./workbook.js').catch(() => undefined);
  if (!reader) return { kind: 'not-loaded' };
  try {
    const sheets = await reader.readWorkbook(file);
    // An export may begin with a cover sheet, so the first with a heading for names is shown first.
    const sheet = Math.max(
      0,
      sheets.findIndex(({ text }) => parseSheet(text).heading >= 0),
    );
    return sheets[sheet] ? { kind: 'workbook', text: sheets[sheet].text, sheets, sheet } : { kind: 'unreadable' };
  } catch (error) {
    return { kind: error instanceof reader.WorkbookTooLarge ? 'too-large' : 'unreadable' };
  }
}

/** A workbook is a zip archive. Its name proves nothing, since some school systems call a CSV file ".xlsx". */
async function readFile(file: File): Promise<Reading> {
  const start = await file.slice(0, 4).text().catch(String);
  return start === 'PK\x03\x04' ? readSheets(file) : readText(file, 'utf-8');
}

function describeFault(reading?: Reading): string | undefined {
  if (reading?.kind === 'unreadable') return t('teach.list.unreadable');
  if (reading?.kind === 'too-large') return t('teach.list.workbook-too-large', WORKBOOK_LIMITS);
  if (reading?.kind === 'not-loaded') return t('teach.list.reader-not-loaded');
}

/** Reads a chosen workbook or CSV file, as the text that pasting its cells would give. */
export function ListFile({ onRead }: { onRead: (text: string) => void }): JSX.Element {
  const [reading, setReading] = useState<Reading>();
  const latest = useRef<unknown>(undefined);
  async function show(next: Reading | Promise<Reading>): Promise<void> {
    latest.current = next;
    const result = await next;
    // A slow workbook must not replace a file that was chosen after it.
    if (latest.current !== next) return;
    setReading(result);
    if ('text' in result) onRead(result.text);
  }
  return (
    <>
      <Field label={t('teach.list.file')}>
        <input
          type="file"
          accept=".xlsx,.csv,.tsv,.txt"
          // Or the same file, saved afresh, could not be chosen again.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ currentTarget: { files } }) => files?.[0] && void show(readFile(files[0]))}
        />
      </Field>
      <Refusal text={describeFault(reading)} />
      {reading?.kind === 'text' && (
        <Field label={t('teach.list.encoding')}>
          <select
            value={reading.encoding}
            onChange={({ currentTarget }) => void show(readText(reading.file, currentTarget.value))}
          >
            {ENCODINGS.map((encoding) => (
              <option value={encoding}>{t(`teach.list.encoding.${encoding}`)}</option>
            ))}
          </select>
        </Field>
      )}
      {reading?.kind === 'workbook' && reading.sheets.length > 1 && (
        <Field label={t('teach.list.sheet')}>
          <select
            value={reading.sheet}
            onChange={({ currentTarget: { selectedIndex: sheet } }) =>
              void show({ ...reading, sheet, text: reading.sheets[sheet]!.text })
            }
          >
            {reading.sheets.map(({ name }, at) => (
              <option value={at}>{name}</option>
            ))}
          </select>
        </Field>
      )}
    </>
  );
}
