// Keeps the address true to whoever is signed in, and brings a frame's back after its host's reload.

import { framed } from '../common/page-config.js';
import { readHistoryState, readQueryParam } from '../common/router.js';
import { canRemember, recallJson, rememberJson } from '../common/storage.js';
import { GAME_IDS } from '../games/registry.js';
import { readQueryParams, queryParam, bare, setQueryParams } from './query-params.js';
import { FIELDS, GAME_FIELDS, clearFields, type Fields } from './fields.js';
import type { Address } from './which-game.js';

/** Kept with each entry of the history, so it outlasts a reload and comes back with Back. */
interface Entry {
  /** The fields as the link or the host gave them. */
  given: Fields;
  playerId?: string;
}

/** Where a player was in a frame. Its `name` is made of the player and what the host gave. */
interface Place {
  name: string;
  /** Tells identical frames on one page apart. The first has none. */
  copy?: number;
  fields?: Fields;
  session?: string;
}

const STORAGE_KEY = 'oddsbox-frames';
const MOST_PLACES = 50;

/** `<oddsbox-game>` numbers identical frames from the second on. */
const copy = Number(readQueryParam('copy')) || undefined;

const readEntry = (): Entry => readHistoryState<Entry>() ?? { given: readQueryParams(FIELDS) };

/** What the link or the host asked for, wherever the player has been since. */
export const getGivenFields = (): Fields => readEntry().given;

/** A host page that chose a game is not second-guessed. */
export const isFixed = (): boolean => framed && Boolean(getGivenFields().game ?? getGivenFields().assignment);

/** Makes the address this player's, or nobody's. Nothing that an earlier player chose or played stays in it. */
export function claimAddress(playerId: string | undefined): void {
  const { given, playerId: last } = readEntry();
  if (last === playerId) return setQueryParams({}, { given, playerId });
  // A host's code and view are for each of its users. A link's were for the one who followed it.
  const afresh = last && {
    ...clearFields(FIELDS),
    ...given,
    ...clearFields(['session', 'step', 'question', 'practice', 'rules']),
    ...(!framed && clearFields(['join', 'view'])),
  };
  const kept = playerId && framed && findPlace(playerId)?.fields;
  setQueryParams({ ...afresh, ...(kept && { ...clearFields(GAME_FIELDS), ...kept }) }, { given, playerId });
}

/** Where a player goes for a game: to the version, players and dice that their link or host set for it, if any. */
export function toGameQuery(game: string, session?: string): Fields {
  const { game: set = GAME_IDS[0], preset, players, dice } = getGivenFields();
  return { ...clearFields(GAME_FIELDS), ...(game === set && { preset, dice }), game, players, session };
}

/** Where a pupil goes once their class is known: to what their link or host set, or else to its assignments. */
export function toClassQuery(): Fields {
  const { assignment } = getGivenFields();
  return { join: undefined, session: undefined, assignment, view: assignment || bare ? undefined : 'classes' };
}

/** Notes what a frame shows. A game that is not the host's own holds the frame only while it is under way. */
export function savePlace(playerId: string): void {
  if (!framed) return;
  const { game = queryParam('game'), assignment } = getGivenFields();
  const strayed =
    isFixed() && (queryParam('assignment') !== assignment || (!assignment && queryParam('game') !== game));
  const fields = strayed ? findPlace(playerId)?.fields : readQueryParams(GAME_FIELDS);
  const here = { name: namePlace(playerId), copy, fields, session: queryParam('session') };
  const rest = readPlaces().filter((place) => !isHere(place, playerId));
  rememberJson(STORAGE_KEY, [here, ...rest].slice(0, MOST_PLACES));
}

export const findLastShownSession = (playerId: string): string | undefined =>
  framed ? findPlace(playerId)?.session : undefined;

/** What a frame last showed counts only on `arriving`, and not once the player has gone elsewhere in it. */
export function readAddress(playerId: string, arriving: boolean): Address {
  const address = { ...readQueryParams(FIELDS), bare, copy };
  if (!framed) return address;
  if (!canRemember()) return { ...address, frame: 'forgetful' };
  const own = findLastShownSession(playerId);
  const elsewhere = readPlaces().filter(({ session }) => session && session !== own);
  const others = elsewhere.map(({ session }) => session!);
  const ofCopies = elsewhere.filter(({ name }) => name === namePlace(playerId)).map(({ session }) => session!);
  return { ...address, frame: { own: arriving ? own : undefined, others, ofCopies } };
}

/** A change to this list would lose every frame's stored place, so a later field joins the name only where it is given. */
const NAMING_FIELDS = ['game', 'assignment', 'preset', 'players', 'practice', 'rules'] as const;

// A code is not stored, but tells one frame from another by its last letters.
function namePlace(playerId: string): string {
  const { join, dice } = getGivenFields();
  const fields = NAMING_FIELDS.map((field) => getGivenFields()[field]);
  return JSON.stringify([playerId, bare, join?.slice(-3), ...fields, ...(dice ? [dice] : [])]);
}

const isHere = (place: Place, playerId: string): boolean => place.name === namePlace(playerId) && place.copy === copy;

const findPlace = (playerId: string): Place | undefined => readPlaces().find((place) => isHere(place, playerId));

const readPlaces = (): Place[] => recallJson<Place[]>(STORAGE_KEY, []);
