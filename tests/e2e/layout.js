/* What is wrong with the layout of the page as it stands, as a list of sentences. */
() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  const name = (element) =>
    `${element.className || element.tagName} "${element.textContent.slice(0, 40)}"`;
  const isShown = (element) => {
    for (let up = element; up; up = up.parentElement) {
      if (getComputedStyle(up).clipPath.startsWith("inset(50%")) return false;
    }
    return element.checkVisibility({ visibilityProperty: true });
  };

  if (document.documentElement.scrollWidth > width) faults.push("The page scrolls sideways.");
  for (const control of top.querySelectorAll("button, input, select, textarea")) {
    if (!isShown(control)) continue;
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`Too small: ${name(control)}`);
    // The viewer's strip and a long shelf of decks scroll sideways.
    const reach = control.closest(".strip, .covers")?.getBoundingClientRect() ?? box;
    if (reach.left < -1 || reach.right > width + 1) faults.push(`Off the page: ${name(control)}`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of top.querySelectorAll(":placeholder-shown")) {
    const style = getComputedStyle(field);
    if (!isShown(field) || (field.matches("textarea") && style.whiteSpace !== "nowrap")) continue;
    const hint = getComputedStyle(field, "::placeholder");
    ruler.font = `${hint.fontStyle} ${hint.fontWeight} ${hint.fontSize} ${hint.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (ruler.measureText(field.placeholder).width > room + 1)
      faults.push(`Clipped hint: ${field.placeholder}`);
  }

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("svg, script, option, textarea") || !isShown(parent))
      continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 15)
      faults.push(`Tiny text: ${name(parent)}`);
    // A clue or a file's name may be cut short or broken anywhere; a name or a label may not.
    if (parent.closest("q bdi, [data-cause] bdi, .whole-clue, .line")) continue;
    range.selectNodeContents(text);
    // A name may lose its end to its own box, if it is very long or the phone is very small.
    const mayBeCut = parent.matches("bdi") && getComputedStyle(parent).textOverflow === "ellipsis";
    const box = (mayBeCut ? parent : range).getBoundingClientRect();
    const isCut = mayBeCut && parent.scrollWidth > parent.clientWidth + 1;
    if (isCut && width >= 390 && !parent.matches("bdi > bdi"))
      faults.push(`Shortened name: ${name(parent)}`);
    if (parent.matches("bdi")) {
      let line = parent.parentElement;
      while (/^(inline|contents)$/.test(getComputedStyle(line).display)) line = line.parentElement;
      if (box.width > line.getBoundingClientRect().width + 2)
        faults.push(`No room for name: ${name(line)}`);
      for (let up = parent.parentElement; up !== top; up = up.parentElement) {
        const { overflowX } = getComputedStyle(up);
        if (overflowX === "auto") break;
        if (overflowX === "visible") continue;
        const { left, right } = up.getBoundingClientRect();
        if (box.left < left - 1 || box.right > right + 1) faults.push(`Cut name: ${name(up)}`);
      }
    }
    const holder = parent.closest("button, label, li, .slip, .sheet, main, .notice") ?? top;
    const room = holder.getBoundingClientRect();
    const [left, right] = parent.closest(".strip, .covers") ? [-Infinity, Infinity] : [0, width];
    if (box.left < Math.max(left, room.left) - 2 || box.right > Math.min(right, room.right) + 2) {
      faults.push(`Overflows: ${name(parent)}`);
    }
    // Chinese and Japanese have no spaces, and their lines may end after any sign.
    for (const word of text.data.matchAll(/[\p{L}--[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]]{2,}/gv)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...others] = range.getClientRects();
      if (others.some((part) => part.top > first.top + first.height / 2))
        faults.push(`Broken word: ${word[0]} in ${name(parent)}`);
    }
  }
  return faults;
};
