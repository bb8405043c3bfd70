import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { me } from '../../common/account.js';
import type { Schemas } from '../../common/api.js';
import { useAction, useLoad } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { catchFocus, Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { Rules } from '../../games/shapes.js';
import { planChosenGame, type NextGame } from '../next-game.js';
import { findSession } from '../own-sessions.js';
import { Table } from '../table.js';

/** A pupil's try of their own rules. It is kept in the tab, and not in the address, which may be holding a lesson's place. */
export interface Trial {
  preset: string;
  rules: Rules;
  /** As in a `Choice`. */
  company: string;
  sessionId?: string;
}

interface Props {
  game: Schemas['Game'];
  trial: Trial;
  /** Undefined goes back to the rules. */
  onChange: (trial?: Trial) => void;
}

/** It is practice, so leaving costs nothing, even if no rule was changed. */
function planGame(game: Schemas['Game'], { preset, rules, company }: Trial): NextGame {
  const { request, setting } = planChosenGame(game, { preset, rules, company, practice: true }, me.value!);
  // Players on one device would otherwise go at their own pace, but here the order of turns is part of the design.
  return { request: { ...request, rules } as NextGame['request'], setting: { ...setting, rules } };
}

async function openTable(sessionId?: string): Promise<Table> {
  const session = await findSession(sessionId);
  return session ? Table.resume(session) : new Table();
}

export function TrialGame({ game, trial, onChange }: Props): JSX.Element {
  const pages = getGamePages(game.id);
  const [restarts, setRestarts] = useState(0);
  const { data: table, refusal } = useLoad(() => openTable(trial.sessionId), [restarts]);
  const session = table?.session.value;
  useEffect(() => session && onChange({ ...trial, sessionId: session.id }), [session?.id]);
  // A game that was only walked away from would be offered again as unfinished.
  const leave = useAction(async (next?: Trial) => {
    await table?.leave(me.value!.id);
    onChange(next);
    setRestarts(restarts + 1);
  });
  const restart = (): void => leave.run({ ...trial, sessionId: undefined });
  const nextGame = planGame(game, trial);
  return (
    <div class="table stack" ref={catchFocus} tabIndex={-1}>
      <div class="row">
        <button onClick={() => leave.run()}>{t('play.workshop.back')}</button>
      </div>
      <p class="hint">{pages.describeRules(trial.rules)}</p>
      <Refusal text={refusal ?? leave.refusal} />
      {table && (
        <pages.Board
          key={restarts}
          scene={session ?? nextGame.setting}
          events={table.events.value}
          move={(move) => table.move(nextGame, move)}
          newGame={<button onClick={restart}>{t('play.new-game')}</button>}
          afterwards={
            session?.result && (
              <div class="row centred">
                <button class="primary" onClick={({ detail }) => detail < 2 && restart()}>
                  {t('play.again')}
                </button>
              </div>
            )
          }
        />
      )}
    </div>
  );
}
