import type { JSX } from 'preact';
import { t } from '../../common/messages.js';
import type { ListQuestion } from './class-list.js';

/** The table marks every row, so a sentence need not name more than these. */
const MOST_NAMED = 10;

/** The first of these rows, each by its name, or by its first cell if it has none. */
export function nameRows(rows: ListQuestion['rows']): string {
  const names = rows.slice(0, MOST_NAMED).map(({ name, cells }) => (name || cells.find(Boolean)!).slice(0, 60));
  // Each name is isolated, so that Arabic and Latin names keep their order.
  return [...names.map((name) => `\u2068${name}\u2069`), ...(rows.length > MOST_NAMED ? ['…'] : [])].join(' · ');
}

interface Props {
  question: ListQuestion;
  onAnswer: (confirmed: boolean) => void;
}

/** Something that the teacher must confirm before a list is added. */
export function ListQuestionCard({ question: { kind, rows, confirmed }, onAnswer }: Props): JSX.Element {
  return (
    <div class="card warning">
      <p class="who">
        {kind === 'names' ? t('teach.list.unsure') : t(`teach.list.question.${kind}`, { names: nameRows(rows) })}
      </p>
      <label class="check">
        <input type="checkbox" checked={confirmed} onChange={() => onAnswer(!confirmed)} />
        {kind === 'names' ? t('teach.list.checked') : t(`teach.list.answer.${kind}`)}
      </label>
    </div>
  );
}
