import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { legalMoves } from '../../../domain/games/deal-or-no-deal/play.js';
import { start, view } from '../../../domain/games/deal-or-no-deal/state.js';
import { api, must } from '../../common/api.js';
import { Confetti } from '../../common/confetti.js';
import { Disclosure } from '../../common/disclosure.js';
import { Hint } from '../../common/hint.js';
import { useAction, useLoad } from '../../common/hooks.js';
import { lazy } from '../../common/lazy.js';
import { t } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { defineBoard, type BoardProps } from '../board.js';
import { playSounds, useSounds } from '../sound.js';
import type { Sound } from '../tunes.js';
import { Boxes } from './boxes.js';
import { Cases } from './cases.js';
import {
  describeHistory,
  findLastOpened,
  describeHint,
  listUnrevealed,
  describeLastEvent,
  describeNextStep,
} from './lines.js';
import type { Loss } from './loss.js';
import type { DealOrNoDeal } from './shapes.js';
import './board.css';
import './cases.css';
import './boxes.css';
import './suspense.css';
import './slide.css';

const Caution = lazy(async () => (await import('./caution.js')).Reasoning);

const LOSS_SOUNDS: Record<Loss, Sound> = { top: 'disaster', big: 'bad', middle: 'click', small: 'good' };

function Stage({ scene, events, move, advise, newGame, afterwards }: BoardProps<DealOrNoDeal>): JSX.Element {
  const { rules, state, result, unrankedReasons } = scene;
  const [looked, setLooked] = useState(false);
  // A class's game is on many screens. Nobody may be there to look into the box, and it is nobody's money.
  const isClassGame = unrankedReasons.includes('class-game');
  const unveiled = Boolean(result) && (looked || isClassGame || rules.openDeclines || !result!.winners.length);
  const showsBank = unveiled && !isClassGame;
  const bank = useLoad(async () => (showsBank ? must(api.GET('/v1/players/me/bank')) : undefined), [showsBank]).data;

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

  const lastOpened = findLastOpened(scene, events);
  const wonBig = Boolean(result) && result!.scores[0]! >= rules.prizes[Math.floor(rules.prizes.length / 2)]!;
  const endSound = wonBig ? 'win' : 'bad';
  useSounds(events, () => {
    if (unveiled) return [endSound];
    const sound = lastOpened ? LOSS_SOUNDS[lastOpened.loss] : 'click';
    return state.phase === 'offer' ? [sound, 'phone'] : [sound];
  });
  function unveil(): void {
    setLooked(true);
    playSounds([endSound]);
  }

  const controls = { scene, play: run, busy, lastOpened };
  const hint = advise && !result && (
    <Hint ask={() => advise(0)} words={describeHint} position={String(Math.max(1, events.length))} />
  );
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
            <span>
              {lastOpened && (
                <em key={lastOpened.box} class={`reaction loss-${lastOpened.loss}`}>
                  {t(`page.deal-or-no-deal.loss.${lastOpened.loss}`)}
                </em>
              )}{' '}
              {describeLastEvent(scene, events)}
            </span>{' '}
            <span key={state.offers.length} class="next">
              {describeNextStep(scene, unveiled)}
            </span>{' '}
            {bank && (
              <span>
                {t('page.deal-or-no-deal.board.bank', { ranked: !unrankedReasons.length, balance: bank.balance })}
              </span>
            )}
          </strong>
        </p>
        <Refusal text={refusal} />
        {rules.openDeclines ? (
          <>
            <Cases {...controls} newGame={newGame} />
            {hint}
          </>
        ) : (
          <>
            <Boxes {...controls} unveiled={unveiled} unveil={unveil} />
            <div class="row foot">
              {hint}
              {newGame}
            </div>
          </>
        )}
        {lastOpened && <div key={lastOpened.box} class={`flash loss-${lastOpened.loss}`} />}
      </section>
      {advise && !result && state.offer !== null && (
        <Disclosure class="card" summary={t('page.deal-or-no-deal.caution.title')}>
          <Caution rules={rules} position={{ unrevealed: listUnrevealed(scene), offer: state.offer }} />
        </Disclosure>
      )}
      <p class="hint centred small-print">
        {!rules.openDeclines && describeHistory(scene, unveiled)} {t('page.deal-or-no-deal.board.rounding')}
      </p>
      {unveiled && wonBig && <Confetti />}
      {unveiled && afterwards}
    </>
  );
}

export const Board = defineBoard(Stage, { start, view, legalMoves });
