import { pathToFileURL } from 'node:url';
import { it } from 'vitest';
import { exec, expectWorkingInstall, newProject } from '@/tests/support/installed';

const INSTALL = ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline'];

it('works when installed from the tarball', async () => {
  const project = await newProject();
  const packed = await exec('.', ['npm', 'pack', '--pack-destination', project]);
  await exec(project, [...INSTALL, '--ignore-scripts', packed.trim().split('\n').at(-1)]);
  await expectWorkingInstall(project);
});

it('works when installed from a git URL', async () => {
  const project = await newProject();
  const commit = (await exec('.', ['git', 'rev-parse', 'HEAD'])).trim();
  await exec(project, [...INSTALL, `git+${pathToFileURL('.')}#${commit}`]);
  await expectWorkingInstall(project);
});
