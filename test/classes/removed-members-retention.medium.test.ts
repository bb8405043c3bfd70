import { expect, test } from '@jest/globals';
import { client, ok, signUp } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { newClass } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

test("a removed pupil's name is forgotten after 90 days", async () => {
  const first = await startServer();
  const teacher = await signUp(undefined, first);
  const maths = await newClass(teacher, first);
  for (const daysAgo of ['89', '91'])
    await ok(teacher.delete(`${maths.path}/members/${(await maths.addPupil(daysAgo)).id}`));
  await first.stop();
  await runSql(first.settings, `UPDATE removed_members SET removed_at = removed_at - name::int * interval '1 day'`);

  const again = client(teacher.token, await startServer(first.settings));
  const listRemoved = async () => (await ok(again.get(`${maths.path}/removed-members`))).items;
  await until(async () => (await listRemoved()).length < 2);
  expect(await listRemoved()).toMatchObject([{ name: '89' }]);
});
