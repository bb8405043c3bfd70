import type { ComponentChildren, JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { Title } from '../../common/parts.js';
import type { Setup } from '../../games/shapes.js';
import { Printable, PrintButton } from '../paper/printable.js';
import { SolvedQuestions } from '../paper/questions.js';
import { useGames } from '../queries.js';
import { Objectives } from './objectives.js';

/** A ready-made lesson's notes, followed by its questions with their solutions. `children` go beside the button that prints. */
export const Notes = ({ unit, children }: { unit: Schemas['ReadyUnit']; children: ComponentChildren }): JSX.Element => (
  <Printable kind="notes">
    <Title as="h2">{unit.title}</Title>
    <div class="row">
      {children}
      <PrintButton label={t('teach.units.print')} />
    </div>
    <p>{unit.summary}</p>
    <section>
      <h3>{t('teach.units.objectives')}</h3>
      <Objectives objectives={unit.objectives} />
    </section>
    {unit.notes.map(({ heading, minutes, paragraphs }) => (
      <section>
        <h3>
          {heading} {minutes !== null && <span class="badge">{t('teach.units.minutes', { minutes })}</span>}
        </h3>
        {paragraphs.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </section>
    ))}
    {unit.assignments.map((assignment) => (
      <LessonQuestions assignment={assignment} />
    ))}
  </Printable>
);

function LessonQuestions({
  assignment,
}: {
  assignment: Schemas['ReadyUnit']['assignments'][number];
}): JSX.Element | null {
  const game = useGames().data?.find(({ id }) => id === assignment.game);
  if (!game) return null;
  const preset = game.presets.find(({ id }) => id === assignment.preset)!;
  const setup = { game: game.id, preset: preset.id, rules: { ...preset.rules, ...assignment.rules } } as Setup;
  return <SolvedQuestions game={game} setup={setup} questions={assignment.questions ?? []} />;
}
