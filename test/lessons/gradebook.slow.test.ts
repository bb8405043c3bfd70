import { expect, test } from '@jest/globals';
import { ok, signUp } from '../support/api/client.js';
import { GOLF } from '../support/scenarios/play.js';
import { newClass } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';

const text = (length: number) => '🎲'.repeat(length);
const options = Array.from({ length: 12 }, (_, index) => index + text(198));
const questions = Array(20).fill({ kind: 'choice', prompt: text(2000), explanation: text(2000), options, answer: 0 });

test('a gradebook is read on a heap that could not hold its assignments', async () => {
  const roomy = await startServer();
  const teacher = await signUp(undefined, roomy);
  const maths = await newClass(teacher, roomy);
  await maths.addPupil('Alpha');
  // Each is half a megabyte.
  const unit = { version: 1, title: 'Long', assignments: Array(3).fill({ ...GOLF, title: 'Long', questions }) };
  for (let count = 0; count < 50; count++) await ok(teacher.post(`${maths.path}/unit`, unit));
  await roomy.stop();

  const { url } = await startServer({ ...roomy.settings, NODE_OPTIONS: '--max-old-space-size=128' });
  const response = await fetch(`${url}${maths.path}/gradebook`, {
    headers: { authorization: `Bearer ${teacher.token}` },
  });
  expect((await response.json()).items[0].marks).toHaveLength(150);
});
