import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, launchApp, runCli, test } from './app';
import { findClipping } from './clipping';
import { button, headline } from './window';

const ODD_NAMES = ['<b>Bold</b>', 'R&D "one"', '=cmd|calc', `Very ${'long-'.repeat(30)}name`];
const TWELVE = [...ODD_NAMES, ...'Alder Birch Cedar Elm Fir Hazel Larch Maple'.split(' ')];

/** Analyses boards on which the options score from 85% down, with the last one in use. */
function analyze(folder, names, boardCount, ...outputs) {
  const boards = Array.from({ length: boardCount }, (_, n) => {
    const rows = names.map(
      (name, at) => `"${name.replaceAll('"', '""')}",${85 - at * 5 - n},${400 + n},${at + 1}`,
    );
    writeFileSync(join(folder, `board-${n}.csv`), ['model,score,tasks,cost per task', ...rows].join('\n'));
    return ['--board', `board-${n}.csv`];
  });
  const flags = [
    ...boards.flat(),
    ...names.slice(0, -1).flatMap((name) => ['--model', name]),
    ...['--current', names.at(-1), '--monthly-spend', '12000'],
    ...outputs.flatMap((name) => ['--out', name]),
  ];
  const { status, stderr } = runCli(['analyze', ...flags], { cwd: folder });
  expect(status, stderr).toBe(0);
}

function slidesIn(path) {
  const files = unzipSync(readFileSync(path));
  return Object.keys(files)
    .filter((name) => /^ppt\/slides\/slide\d+\.xml$/.test(name))
    .sort()
    .map((name) => strFromU8(files[name]));
}

/** Runs in the page: the smallest type in points, and any words that leave their box or stretch their row. */
function measureSlide() {
  const box = (element) => element.getBoundingClientRect();
  const words = [...document.querySelectorAll('.slide :is(h1, p)')];
  const spilt = words.filter((each) => box(each).bottom > box(each.parentElement).bottom + 1);
  const stretched = [...document.querySelectorAll('.slide table')].filter(
    (table) => box(table).height > parseFloat(table.style.height) + 1,
  );
  return {
    smallest: Math.min(...words.map((each) => parseFloat(getComputedStyle(each).fontSize))) * 0.75,
    faults: [...spilt, ...stretched].map((each) => each.textContent),
  };
}

/** Goes through every slide at both sizes, and gives the lengths of the talk and its appendix. */
async function checkSlides(page) {
  const counter = page.locator('footer .number');
  const counts = [];
  await button(page, 'Present').click();
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await page.locator('.slide').boundingBox()).height)
      .toBeCloseTo(height - 48, 0);
    await page.keyboard.press('Home');
    for (const [part, label] of ['', 'Appendix '].entries()) {
      await expect(counter).toHaveText(new RegExp(`^${label}1 of`));
      counts[part] = Number(/\d+$/.exec(await counter.innerText())[0]);
      for (let at = 1; at <= counts[part]; at++) {
        await expect(counter).toHaveText(`${label}${at} of ${counts[part]}`);
        const { smallest, faults } = await page.evaluate(measureSlide);
        const where = `${label}${at} at ${width}`;
        expect.soft(smallest, where).toBeGreaterThanOrEqual(18);
        expect.soft([...faults, ...(await page.evaluate(findClipping))], where).toEqual([]);
        await page.keyboard.press('ArrowRight');
      }
    }
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeVisible();
  return counts;
}

test('the example’s talk fits the screen, and exports as PowerPoint and PDF', async ({
  app,
  page,
  folder,
}) => {
  await button(page, 'Open the example').click();
  await expect(button(page, 'Present')).toBeVisible();
  const action = await headline(page).innerText();
  expect((await checkSlides(page))[0]).toBe(6);

  for (const [name, item] of [
    ['talk.pptx', 'Talk as PowerPoint'],
    ['talk.pdf', 'Talk as PDF'],
  ]) {
    await app.answerSave(join(folder, name));
    await button(page, 'Export').click();
    await page.getByRole('menuitem', { name: item }).click();
    await expect(page.getByText(`Saved ${name}.`)).toBeVisible({ timeout: 20_000 });
  }
  const slides = slidesIn(join(folder, 'talk.pptx'));
  expect(slides).toHaveLength(6);
  expect(slides[0]).toContain(`<a:t>${action}</a:t>`);
  expect(slides[0]).toContain('prst="ellipse"');
  expect(slides[0]).toContain('Approve a trial');
  const pages = readFileSync(join(folder, 'talk.pdf'), 'latin1').match(/\/MediaBox \[.*?\]/g);
  expect(pages).toEqual(Array(6).fill('/MediaBox [0 0 960 540]'));
});

test('twelve oddly named options on ten boards still fit', async ({ folder }) => {
  analyze(folder, TWELVE, 10, 'many.carryover');
  const app = await launchApp({ args: [join(folder, 'many.carryover')] });
  try {
    const [talk, appendix] = await checkSlides(app.page);
    expect(talk).toBeLessThanOrEqual(6);
    expect(appendix).toBe(10);
    expect(app.errors).toEqual([]);
  } finally {
    await app.close();
  }
});

test('the command line writes PowerPoint with text, real tables and nothing under 18 pt', ({ folder }) => {
  analyze(folder, TWELVE, 1, 'one.carryover', 'direct.pptx');
  expect(runCli(['export', 'one.carryover', '--out', 'saved.pptx'], { cwd: folder }).status).toBe(0);
  const slides = slidesIn(join(folder, 'direct.pptx'));
  expect(slidesIn(join(folder, 'saved.pptx'))).toEqual(slides);

  const [, boards, money] = slides;
  expect(boards.match(/<a:tr /g)).toHaveLength(13);
  // A board's reader takes the tags out of its names, so the option typed with tags has no row and no dot.
  expect(boards.match(/prst="ellipse"/g)).toHaveLength(11);
  for (const name of ['&lt;b&gt;Bold&lt;/b&gt;', 'R&amp;D &quot;one&quot;', '=cmd|calc'])
    expect(boards).toContain(`<a:t>${name}</a:t>`);
  // The second option costs $2 a task, against today's $12: $2,000, in a band from half to twice that.
  expect(money).toContain('<a:t>$1,000 to $4,000</a:t>');
  const all = slides.join('');
  expect(all).not.toContain('<p:pic>');
  expect(all.match(/<a:rPr (?![^>]*sz=)/g)).toBeNull();
  expect(Math.min(...Array.from(all.matchAll(/ sz="(\d+)"/g), ([, size]) => Number(size)))).toBe(1800);
});
