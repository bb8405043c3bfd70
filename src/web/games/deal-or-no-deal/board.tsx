import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { legalMoves } from '../../../domain/games/deal-or-no-deal/play.js';
import { start, view } from '../../../domain/games/deal-or-no-deal/state.js';
import { api, must } from '../../common/api.js';
import { Confetti } from '../../common/confetti.js';
import { Hint } from '../../common/hint.js';
import { useAction, useLoad } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { boardOf, type BoardProps } from '../board.js';
import { Boxes } from './boxes.js';
import { Cases } from './cases.js';
import { hintFor, whatHappened, whatNext } from './lines.js';
import type { DealOrNoDeal } from './shapes.js';
import './board.css';

function Stage({ scene, events, move, advise, newGame, afterwards }: BoardProps<DealOrNoDeal>): JSX.Element {
  const { rules, state, result, unrankedReasons } = scene;
  const [looked, setLooked] = useState(false);
  const unveiled = Boolean(result) && (looked || rules.openDeclines || !result!.winners.length);
  const bank = useLoad(async () => (unveiled ? must(api.GET('/v1/players/me/bank')) : undefined), [unveiled]).data;

  const line = useRef<HTMLParagraphElement>(null);
  const pressed = useRef<Element | null>(null);
  const { run, busy, refusal } = useAction((chosen: DealOrNoDeal['move']) => {
    pressed.current = document.activeElement;
    return move(chosen);
  });
  // What was pressed is now disabled or gone. Focus goes on to the next box, or to the question that waits.
  useLayoutEffect(() => {
    if (looked) return moveFocus(line.current);
    if (!pressed.current || events.length < 2) return;
    const sealed = [...line.current!.parentElement!.querySelectorAll<HTMLElement>('.cases button:enabled')];
    const next =
      sealed.find((box) => pressed.current!.compareDocumentPosition(box) & Node.DOCUMENT_POSITION_FOLLOWING) ??
      sealed[0];
    if (state.phase === 'opening') moveFocus(next, { preventScroll: true });
    else moveFocus(line.current);
  }, [events.length, looked]);

  const controls = { scene, play: run, busy, newGame };
  return (
    <>
      <section
        class={`stage stack ${rules.openDeclines ? 'small' : 'large'}`}
        aria-label={t('page.deal-or-no-deal.board.title')}
      >
        <p
          ref={line}
          class={`status ${unveiled ? 'over' : state.phase === 'offer' ? 'bid' : ''}`}
          role="status"
          tabIndex={-1}
        >
          <strong>
            <span>{whatHappened(scene, events)}</span> {whatNext(scene, unveiled)}{' '}
            {bank && (
              <span>
                {t('page.deal-or-no-deal.board.bank', { ranked: !unrankedReasons.length, balance: bank.balance })}
              </span>
            )}
          </strong>
        </p>
        <Refusal text={refusal} />
        {rules.openDeclines ? (
          <Cases {...controls} />
        ) : (
          <Boxes {...controls} unveiled={unveiled} unveil={() => setLooked(true)} />
        )}
        <p class="hint centred">{t('page.deal-or-no-deal.board.rounding')}</p>
        {advise && !result && (
          <Hint ask={() => advise(0)} words={hintFor} position={String(Math.max(1, events.length))} />
        )}
      </section>
      {unveiled && result!.scores[0]! >= rules.prizes[Math.floor(rules.prizes.length / 2)]! && <Confetti />}
      {unveiled && afterwards}
    </>
  );
}

export const Board = boardOf(Stage, { start, view, legalMoves });
