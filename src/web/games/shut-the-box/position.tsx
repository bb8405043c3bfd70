import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sortAscending, range, sum } from '../../../domain/numbers.js';
import { t } from '../../common/messages.js';
import { formatList } from '../../common/words.js';
import { MarkedMoves } from '../marked-moves.js';
import type { PositionEditorProps, PositionProps } from '../position.js';
import { Die } from '../../common/die.js';
import { describeMove } from './rules.js';
import type { ShutTheBox } from './shapes.js';
import { Tiles } from './tiles.js';
import './board.css';
import './position.css';

type TilesAndDice = { open?: number[]; dice?: number[] };

const getShutTiles = (move?: ShutTheBox['move']): number[] => (move?.type === 'shut' ? move.tiles : []);

const toggleTile = (tiles: number[], tile: number): number[] =>
  tiles.includes(tile) ? tiles.filter((other) => other !== tile) : sortAscending([...tiles, tile]);

const Felt = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="box">
    <div class="felt" dir="ltr">
      {children}
    </div>
  </div>
);

export function Position({ rules, position, chosen, best, choice }: PositionProps<ShutTheBox>): JSX.Element {
  const { open = rules.tiles, dice }: TilesAndDice = position;
  const [clicked, setClicked] = useState(getShutTiles(chosen));
  const picking = choice?.moves.some(({ type }) => type === 'shut');
  const picked = picking && !chosen ? clicked : getShutTiles(chosen);
  const findMove = (tiles: number[]): ShutTheBox['move'] | undefined =>
    choice?.moves.find((move) => tiles.length && String(sortAscending(getShutTiles(move))) === String(tiles));
  function pick(tile: number): void {
    // Where one tile is shut at a time, another takes its place.
    const tiles = rules.shutting === 'any-sum' ? toggleTile(picked, tile) : [tile];
    setClicked(tiles);
    choice!.onPick(findMove(tiles));
  }
  const describe = (move?: ShutTheBox['move']): string | undefined => move && describeMove(move);
  return (
    <div class="boxes position">
      <Felt>
        {dice && (
          <div
            class="row centred"
            role="img"
            aria-label={t('page.shut-the-box.event.rolled', {
              count: dice.length,
              dice: formatList(dice),
              total: sum(dice),
            })}
          >
            {dice.map((face, index) => (
              <Die index={index} face={face} sides={rules.dieSides} />
            ))}
          </div>
        )}
        <Tiles count={rules.tiles.length}>
          {rules.tiles.map((tile) => {
            const isOpen = open.includes(tile);
            const mayPick = Boolean(picking) && isOpen;
            return (
              <button
                key={tile}
                type="button"
                class={`tile ${isOpen ? '' : 'shut'} ${getShutTiles(best).includes(tile) ? 'best' : ''}`}
                aria-label={t('page.shut-the-box.board.tile', { tile, open: isOpen })}
                aria-pressed={picked.includes(tile) || (mayPick ? false : undefined)}
                aria-disabled={!mayPick}
                tabIndex={mayPick ? 0 : -1}
                onClick={({ detail }) => mayPick && detail < 2 && pick(tile)}
              >
                {tile}
              </button>
            );
          })}
        </Tiles>
      </Felt>
      {choice && !picking && (
        <div class="row">
          {choice.moves.map((move) => (
            <button
              type="button"
              class="choice"
              aria-pressed={describe(move) === describe(chosen)}
              onClick={() => choice.onPick(move)}
            >
              {describe(move)}
            </button>
          ))}
        </div>
      )}
      {picking && (
        <p role="status">
          {describe(chosen) ??
            t('page.shut-the-box.position.pick', { count: picked.length, tiles: formatList(picked) })}
        </p>
      )}
      {!choice && <MarkedMoves chosen={describe(chosen)} best={describe(best)} />}
    </div>
  );
}

export function PositionEditor({ rules, position, onChange }: PositionEditorProps<ShutTheBox>): JSX.Element {
  const { open = rules.tiles, dice = [] }: TilesAndDice = position;
  const setDice = (faces: number[]): void => onChange({ ...position, dice: faces.length ? faces : undefined });
  const turn = (die: number): void =>
    setDice(dice.map((face, index) => (index === die ? (face % rules.dieSides) + 1 : face)));
  return (
    <div class="boxes position">
      <Felt>
        {dice.length > 0 && (
          <div class="row centred">
            {dice.map((face, die) => (
              <button
                type="button"
                class="dice"
                aria-label={t('page.shut-the-box.position.die', { number: die + 1, face })}
                onClick={() => turn(die)}
              >
                <Die index={die} face={face} sides={rules.dieSides} />
              </button>
            ))}
          </div>
        )}
        <Tiles count={rules.tiles.length}>
          {rules.tiles.map((tile) => (
            <button
              key={tile}
              type="button"
              class={`tile ${open.includes(tile) ? '' : 'shut'}`}
              aria-label={t('page.shut-the-box.board.tile', { tile, open: open.includes(tile) })}
              onClick={() => onChange({ ...position, open: toggleTile(open, tile) })}
            >
              {tile}
            </button>
          ))}
        </Tiles>
      </Felt>
      <div class="row">
        {range(0, rules.diceCount).map((count) => (
          <button
            type="button"
            class="choice"
            aria-pressed={dice.length === count}
            onClick={() => setDice([...dice, 1, 1].slice(0, count))}
          >
            {t('page.shut-the-box.position.dice', { count })}
          </button>
        ))}
      </div>
      <p class="hint">{t('page.shut-the-box.position.edit')}</p>
    </div>
  );
}
