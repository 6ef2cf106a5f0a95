import { expect, it } from '@jest/globals';
import { setScene } from './scene.ts';

it('jev doctor knows the pinned agents as the tested ones, and finds the plugin active', async () => {
  const { user } = await setScene();
  await user.jev(['plugin', 'install']);
  const { code, stdout } = await user.jev(['doctor']);
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/ok +Plugin +active/) });
  expect(stdout.match(/^ok .* version \d/gm)).toHaveLength(5);
});
