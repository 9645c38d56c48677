/** Runs in the page, and says what is cut off or overlaps there. */
export function findClipping(): string[] {
  const found = new Set<string>();
  const say = (fault: string, element: Element) =>
    found.add(
      `${fault}: ${element.localName}.${element.getAttribute('class') ?? ''} “${element.textContent.slice(0, 50)}”`,
    );
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const box = (element: Element) => element.getBoundingClientRect();
  const leaves = (inner: DOMRect, outer: DOMRect, slack = 1.5) =>
    inner.left < outer.left - slack ||
    inner.right > outer.right + slack ||
    inner.top < outer.top - slack ||
    inner.bottom > outer.bottom + slack;
  // A line of text is boxed with some room above and below its letters.
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.35 * Math.min(a.height, b.height);

  const spokenOnly = '.bare label, .unseen';
  for (const element of all(`html, body *:not(svg, svg *, input, select, textarea, .stage, ${spokenOnly})`)) {
    const { overflowX, overflowY, display } = getComputedStyle(element);
    if (display === 'inline' || element.clientWidth === 0) continue;
    const mayScroll = element.matches('.sideways, .drawing, .band-chart, .sample, .preview');
    // A sample of a file's cells is shortened on purpose, with an ellipsis.
    if (element.closest('.sample') || !element.textContent) continue;
    if (!mayScroll && element.scrollWidth > element.clientWidth + 4)
      say(overflowX === 'visible' ? 'Spills' : 'Too wide', element);
    if (overflowY === 'hidden' && element.scrollHeight > element.clientHeight + 2) say('Cut short', element);
  }
  for (const layer of all('[role=dialog], [role=menu], .toast, .slide')) {
    if (leaves(box(layer), new DOMRect(0, 0, innerWidth, innerHeight))) say('Leaves the window', layer);
  }
  for (const chart of all('.chart svg')) {
    const labels = all('text', chart)
      .filter((label) => label.textContent)
      .map((label) => ({ label, at: box(label) }));
    const grid = all('.grid-lines, .recharts-cartesian-grid', chart)[0];
    for (const [index, { label, at }] of labels.entries()) {
      if (leaves(at, box(chart), 2)) say('Leaves its chart', label);
      if (grid && label.matches('.name') && at.right > box(grid).left) say('Runs into the plot', label);
      if (labels.slice(0, index).some((other) => meet(at, other.at))) say('Overlaps a label', label);
    }
  }
  return [...found];
}
