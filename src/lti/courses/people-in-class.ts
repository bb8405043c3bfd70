import { v7 as uuid } from 'uuid';
import { enrol } from '../../classes/enrolment.js';
import { withClassLocked } from '../../classes/locking.js';
import type { Clock } from '../../platform/clock.js';
import type { Database } from '../../platform/database/database.js';
import { newPlayer } from '../../players/players.service.js';
import { queueGradesForSending } from '../grades/due.js';
import type { Person } from '../people.js';

export type KnownPerson = Person & { playerId: string; nickname: string };

/** Each person's player, made with a nickname if they are new. */
export async function findOrCreatePlayers(
  db: Database,
  clock: Clock,
  siteId: string,
  people: Person[],
): Promise<KnownPerson[]> {
  const data = people.map(({ sub }) => ({ ...newPlayer(clock), siteId, externalId: sub }));
  await db.player.createMany({
    data: data.sort((a, b) => (a.externalId < b.externalId ? -1 : 1)),
    skipDuplicates: true,
  });
  const players = await db.player.findMany({ where: { siteId, externalId: { in: people.map(({ sub }) => sub) } } });
  const bySub = new Map(players.map((player) => [player.externalId, player]));
  return people.flatMap((person) => {
    const player = bySub.get(person.sub);
    return player ? { ...person, playerId: player.id, nickname: player.name } : [];
  });
}

/** Gives these people the places in a class that the platform says they have, and no others. */
export function placeInClass(db: Database, classId: string, people: KnownPerson[]): Promise<void> {
  const idsOf = (some: { playerId: string }[]): string[] => some.map(({ playerId }) => playerId);
  const but = (role: Person['role']): object => ({
    classId,
    playerId: { in: idsOf(people.filter((one) => one.role !== role)) },
  });
  const teachers = people.filter(({ role }) => role === 'teacher');
  const pupils = people.filter(({ role }) => role === 'pupil');
  return withClassLocked(db, classId, idsOf(people), async (tx, locked) => {
    await tx.teacher.deleteMany({ where: but('teacher') });
    await tx.member.deleteMany({ where: but('pupil') });
    const data = teachers.map(({ playerId, name }) => ({ classId, playerId, name, place: uuid() }));
    if (data.length) await tx.teacher.createMany({ data, skipDuplicates: true });

    const members = await tx.member.findMany({ where: { classId, playerId: { in: idsOf(pupils) } } });
    const names = new Map(members.map(({ playerId, name }) => [playerId, name]));
    for (const { playerId, name } of pupils)
      if (name && name !== (names.get(playerId) ?? name))
        await tx.member.updateMany({ where: { classId, playerId }, data: { name } });
    const newcomers = pupils.filter(({ playerId }) => !names.has(playerId));
    if (!newcomers.length) return;
    await enrol(
      tx,
      locked,
      newcomers.map(({ playerId, name, nickname }) => ({ playerId, name: name ?? nickname })),
    );
    // One who comes back may have a mark that was never sent.
    const unsent = await tx.ltiGrade.findMany({ where: { playerId: { in: idsOf(newcomers) }, link: { classId } } });
    await queueGradesForSending(tx, unsent);
  });
}
