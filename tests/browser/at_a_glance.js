() => {
  const faults = [];
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const PASSING = ".splash, .flyer, .notices, .tv:not([data-phase=lobby]) .sound-hint";
  const NOT_READ = `${PASSING}, .spoken-only, .unread, svg, script, option, .logo`;
  const isMeantToBeCovered = (element) =>
    element.closest(".phone:has(.ballot) .bar, .easel:has(.palette) .drawing-area");

  // What can be seen of an element's surroundings. A sheet may be scrolled up and down.
  const windowOf = (element) => {
    const seen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (let each = element; each !== top.parentElement; each = each.parentElement) {
      if (getComputedStyle(each).overflow === "visible" || each === document.body) continue;
      const box = each.getBoundingClientRect();
      seen.left = Math.max(seen.left, box.left);
      seen.right = Math.min(seen.right, box.right);
      if (each.matches(".sheet-body")) return { ...seen, top: -Infinity, bottom: Infinity };
      seen.top = Math.max(seen.top, box.top);
      seen.bottom = Math.min(seen.bottom, box.bottom);
    }
    return seen;
  };
  const isWithin = (a, b) =>
    a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  // The letters' own ink, without the space above and below a line.
  const linesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height * 0.25, bottom: bottom - height * 0.25 };
    });
  };

  const texts = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement;
    if (!node.data.trim() || element.closest(NOT_READ) || isMeantToBeCovered(element)) continue;
    const { visibility, clip } = getComputedStyle(element);
    if (visibility === "hidden" || clip === "rect(0px, 0px, 0px, 0px)") continue;
    const lines = linesOf(node), seen = windowOf(element);
    if (!lines.every((line) => isWithin(line, seen))) faults.push(`clipped: ${node.data}`);
    if (lines.length && parseFloat(getComputedStyle(element).fontSize) < 9)
      faults.push(`tiny: ${node.data}`);
    const box = element.closest(".button, .paper, .scores li")?.getBoundingClientRect();
    if (box && !lines.every((line) => isWithin(line, box))) faults.push(`spills: ${node.data}`);
    texts.push({ node, lines, layer: element.closest(".sheet-body") });
  }
  const controls = [...top.querySelectorAll("button, a, input, select, textarea")].filter(
    (control) => control.offsetWidth && !control.closest(NOT_READ) && !isMeantToBeCovered(control),
  );
  texts.forEach((one, place) => {
    for (const other of texts.slice(place + 1)) {
      const isTilted = one.node.parentElement.closest(".card, .blank-card, .my-card");
      if (one.layer !== other.layer || isTilted?.contains(other.node)) continue;
      if (one.lines.some((a) => other.lines.some((b) => overlap(a, b))))
        faults.push(`overlap: ${one.node.data} / ${other.node.data}`);
    }
    for (const control of controls) {
      const isApart = !control.contains(one.node) && control.closest(".sheet-body") === one.layer;
      if (isApart && one.lines.some((line) => overlap(line, control.getBoundingClientRect())))
        faults.push(`under a control: ${one.node.data}`);
    }
  });

  // Two names read the same if what is seen of them leaves the same pixels.
  const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 24 });
  const pen = canvas.getContext("2d"), readers = new Map();
  for (const { node } of texts) {
    const name = node.parentElement.closest(".name");
    const face = name?.parentElement.querySelector(".avatar")?.src.split("#")[0];
    if (!face) continue;
    const seen = windowOf(node.parentElement);
    const isSeen = (_, at) => linesOf(node, at, at + 1).every((line) => isWithin(line, seen));
    pen.clearRect(0, 0, 300, 24);
    pen.font = "14px Fredoka";
    pen.fillText(node.data.split("").filter(isSeen).join(""), 0, 18);
    const pixels = pen.getImageData(0, 0, 300, 24).data.filter((_, at) => at % 4 === 3).join();
    if ((readers.get(pixels) ?? face) !== face) faults.push(`reads the same: ${node.data}`);
    readers.set(pixels, face);
  }

  for (const control of controls) {
    const label = control.ariaLabel ?? control.textContent;
    if (control.closest(".sheet-body")) control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!isWithin(box, windowOf(control))) faults.push(`off the screen: ${label}`);
    else if (!control.contains(hit)) faults.push(`covered: ${label}`);
  }
  return faults;
}
