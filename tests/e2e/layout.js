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
    // The viewer's strip scrolls sideways.
    const reach = control.closest(".strip")?.getBoundingClientRect() ?? box;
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
    // What people typed may be cut short or broken anywhere; a label may not.
    if (parent.closest("bdi, .whole-clue, .line")) continue;
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    const holder = parent.closest("button, label, li, .slip, .sheet, main, .notice") ?? top;
    const room = holder.getBoundingClientRect();
    const [left, right] = parent.closest(".strip") ? [-Infinity, Infinity] : [0, width];
    if (box.left < Math.max(left, room.left) - 2 || box.right > Math.min(right, room.right) + 2) {
      faults.push(`Overflows: ${name(parent)}`);
    }
    for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1)
        faults.push(`Broken word: ${word[0]} in ${name(parent)}`);
    }
  }
  return faults;
};
