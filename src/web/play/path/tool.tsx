import type { JSX } from 'preact';
import type { Tool } from '../../../domain/lessons/tools.js';
import type { Schemas } from '../../common/api.js';
import { Disclosure } from '../../common/disclosure.js';
import { lazy } from '../../common/lazy.js';
import { t } from '../../common/messages.js';
import type { Setup } from '../../games/shapes.js';
import { Workshop } from '../workshop/workshop.js';

const Lab = lazy(async () => (await import('../lab/lab.js')).Lab);

interface Props {
  opens: Tool;
  game: Schemas['Game'];
  assignment: Schemas['Assignment'];
}

/** The lab or the workshop, under a question that opens it. It does not depend on what other assignments hide. */
export const QuestionTool = (props: Props): JSX.Element => (
  <Disclosure
    class="question-tool"
    summary={props.opens === 'workshop' ? t('play.path.open-workshop') : t('play.path.open-lab')}
  >
    <div class="stack">
      <OpenTool {...props} />
    </div>
  </Disclosure>
);

function OpenTool({ opens, game, assignment: { preset, rules, showTheory } }: Props): JSX.Element {
  const shared = { games: [game], setup: { game: game.id, preset, rules } as Setup };
  return opens === 'workshop' ? (
    <Workshop {...shared} inLesson />
  ) : (
    <Lab {...shared} only={opens} showsTheory={showTheory} />
  );
}
