import type { ComponentChildren, JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { useAction } from '../../common/hooks.js';
import { Refusal } from '../../common/parts.js';
import { toggleItem } from '../../common/toggle-item.js';
import { changePace } from './pace.js';

interface Props {
  assignmentId: string;
  questionId: string;
  pace: Schemas['Pace'];
  /** Its name for a screen reader, where its words are only a number. */
  label?: string;
  title?: string;
  children: ComponentChildren;
}

/** Shows one question's solution to those who have answered it, or hides it again. */
export function RevealButton({ assignmentId, questionId, pace, label, title, children }: Props): JSX.Element {
  const isRevealed = pace.revealed.includes(questionId);

  const toggle = useAction(() => changePace(assignmentId, { revealed: toggleItem(pace.revealed, questionId) }));
  return (
    <>
      <button class="choice" aria-pressed={isRevealed} aria-label={label} title={title} onClick={() => toggle.run()}>
        {children}
      </button>
      <Refusal text={toggle.refusal} />
    </>
  );
}
