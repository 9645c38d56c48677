import { createServer } from 'node:http';
import { gitRepo, lines, pythonRepo } from '../testing/git-repo';
import { expect, launchApp, test } from './app';
import { button, goTo, headline, type } from './window';

const catalog = (page) => page.getByRole('region', { name: 'The catalog' }).getByRole('listitem');

test('a repository and a few names bring in the boards that have them', async ({ app, page }) => {
  await app.answerOpen(pythonRepo());
  await button(page, 'Choose a repository…').click();
  await expect(page.getByRole('region', { name: 'Your work' })).toContainText('Mostly Python');
  await page.getByLabel('In use today').focus();
  await expect(page.locator('option[value="Claude Opus 5"]').first()).toBeAttached();
  await type(page.getByLabel('In use today'), 'Claude Sonnet 5 (high)');
  await type(page.getByLabel('Add a model'), 'Claude Opus 5, GPT-5.6 Sol, Claude Opos 9');
  await expect(page.getByRole('region', { name: 'Your decision' })).toContainText('no Claude Opos 9');
  await button(page, 'Remove Claude Opos 9').click();
  await button(page, 'See the decision').click();
  await expect(headline(page)).toHaveText('Trial Claude Opus 5 and GPT-5.6 Sol against Claude Sonnet 5');

  const navigation = page.getByRole('navigation');
  for (const name of ['DeepSWE 1.1', 'Terminal-Bench 4.1', 'Arena agent'])
    await expect(navigation).toContainText(name);
  await expect(navigation).not.toContainText('Aider');

  await goTo(page, 'More boards');
  await expect(catalog(page).first()).toContainText(/DeepSWE 1\.1.*Has all your options/);
  const aider = catalog(page).filter({ hasText: 'Aider polyglot' });
  await expect(aider).toContainText('Has none of your options');
  await button(aider, 'Add').click();
  await expect(navigation).toContainText('Aider polyglot');
});

test('today’s model is suggested from commit trailers, and is used only when accepted', async ({
  app,
  page,
}) => {
  await expect(headline(page)).toHaveText('Should you move to another model, and what will it cost?');
  const message = 'Fix\n\nCo-Authored-By: Claude Opus 5 <noreply@anthropic.com>';
  await app.answerOpen(gitRepo([1, 2, 3].map((n) => ({ files: { 'a.py': lines(n) }, message }))));
  await button(page, 'Choose a repository…').click();
  await expect(page.getByRole('region', { name: 'Your options' })).toContainText(
    'named in the trailers of 3 commits in project, last on 1 Jan 2025.',
  );
  await expect(page.getByLabel('In use today')).toHaveValue('');
  await button(page, 'Use Claude Opus 5').click();
  await expect(page.getByLabel('In use today')).toHaveValue('Claude Opus 5');
  await expect(button(page, 'Use Claude Opus 5')).toBeHidden();
});

test('an update that fails keeps every board, and says why', async () => {
  // Every request goes to this proxy, which refuses it.
  const proxy = createServer().on('connect', (_request, socket) =>
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'),
  );
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  const app = await launchApp({ args: [`--proxy-server=127.0.0.1:${proxy.address().port}`] });
  try {
    await button(app.page, 'Update boards').click();
    const dialog = app.page.getByRole('dialog');
    await expect(dialog).toContainText(
      /No board was updated.*keep their last figures.*Aider polyglot.*proxy/s,
    );
    await app.page.keyboard.press('Escape');
    await button(app.page, 'See the decision').click();
    await expect(app.page.getByRole('navigation')).toContainText('DeepSWE 1.1');
  } finally {
    await app.close();
    proxy.close();
  }
});
