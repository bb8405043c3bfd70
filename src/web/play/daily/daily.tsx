import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { useLoad } from '../../common/hooks.js';
import { loadAllWords } from '../../common/language.js';
import { lazy } from '../../common/lazy.js';
import { Refusal, WaitingTitle } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import { getGivenFields } from '../place.js';
import { Table } from '../table.js';
import { DailyRoom } from './daily-room.js';
import { findDailyGame, readOwnTry } from './reads.js';

interface Props {
  games: Schemas['Game'][];
}

/** The server knows the player's game of today, so a reload, another tab and another device all open the same one. */
function DailyPage({ games }: Props): JSX.Element {
  const [opening, setOpening] = useState(0);
  const game = games.find(({ id }) => id === getGivenFields().game) ?? findDailyGame(games)!;
  const path = { game: game.id, preset: getGivenFields().preset ?? game.starterPreset };
  const { data, refusal } = useLoad(async () => {
    const [{ day, session }] = await Promise.all([readOwnTry(path), getGamePages(game.id).Board.preload()]);
    return { day, opening, table: session ? await Table.resume(session) : new Table() };
  }, [opening]);
  if (data) {
    const reopen = (): void => setOpening(opening + 1);
    return (
      <DailyRoom key={data.opening} game={game} path={path} firstDay={data.day} table={data.table} reopen={reopen} />
    );
  }
  return (
    <>
      <WaitingTitle hasFailed={Boolean(refusal)} />
      <Refusal text={refusal} />
    </>
  );
}

/** Today's challenge. Its sentences are not among those that /play loads first. */
export const Daily = lazy<Props>(async () => {
  await loadAllWords();
  return DailyPage;
});
