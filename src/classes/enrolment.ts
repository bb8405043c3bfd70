import { v7 as uuid } from 'uuid';
import type { Prisma } from '../generated/prisma/client.js';
import type { Database } from '../platform/database/database.js';
import { DEADLOCK, retrying } from '../platform/database/errors.js';
import { keepWithin } from '../platform/problem.js';
import { MOST_MEMBERS } from './classes.dto.js';

export interface Pupil {
  playerId: string;
  name: string;
}

/** Adds all of these pupils or none, first making any who are new players. Those already in the class stay as they are. */
export const enrol = (
  db: Database,
  classId: string,
  pupils: Pupil[],
  newPlayers: Prisma.PlayerCreateManyInput[] = [],
): Promise<void> =>
  retrying([DEADLOCK], () =>
    db.$transaction(async (tx) => {
      // Players before the class, in the order that erasure takes them.
      await tx.$executeRaw`SELECT FROM players WHERE id = ANY (${pupils.map(({ playerId }) => playerId)}::uuid[]) FOR KEY SHARE`;
      // One at a time, or two could each see room for themselves.
      await tx.$executeRaw`SELECT FROM classes WHERE id = ${classId}::uuid FOR NO KEY UPDATE`;
      if (newPlayers.length) await tx.player.createMany({ data: newPlayers });
      const data = pupils.map((pupil) => ({ ...pupil, classId, place: uuid(), joinedAt: new Date() }));
      await tx.member.createMany({ data, skipDuplicates: true });
      keepWithin(MOST_MEMBERS, await tx.member.count({ where: { classId } }), 'limit.members');
    }),
  );
