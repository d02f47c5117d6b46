// Fingers on the viewer's picture. A swipe presses one of its arrows, a pinch or a double tap
// enlarges it, and one finger then moves it about.
const SWIPE_PX = 48;
const TAP_PX = 10;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_SCALE = 2.5;
const LARGEST_SCALE = 4;
const WHOLE = { x: 0, y: 0, scale: 1 };

const within = (value, least, most) => Math.min(most, Math.max(least, value));

export function watchGestures(dialog) {
  const fingers = new Map();
  let picture = null;
  let pose = WHOLE;
  let start = null;
  let hasPinched = false;
  let tappedAt = -Infinity;

  // The fingers' middle, from the middle of the stage, and how far apart they are.
  function grip() {
    const [one, other = one] = fingers.values();
    const stage = picture.parentElement.getBoundingClientRect();
    return {
      x: (one.clientX + other.clientX - stage.left - stage.right) / 2,
      y: (one.clientY + other.clientY - stage.top - stage.bottom) / 2,
      span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    };
  }

  function show(next) {
    pose = next;
    picture.style.transform = `translate(${pose.x}px, ${pose.y}px) scale(${pose.scale})`;
  }

  // What was under the fingers stays under them, as far as the picture's edges allow.
  function enlarged(scale, to) {
    const grown = scale / start.pose.scale;
    const along = (axis, length) => {
      const slack = (length * (scale - 1)) / 2;
      return within(to[axis] - (start[axis] - start.pose[axis]) * grown, -slack, slack);
    };
    return { x: along("x", picture.offsetWidth), y: along("y", picture.offsetHeight), scale };
  }

  function press(event) {
    const touched = event.target.closest(".stage")?.firstElementChild;
    if (!touched || event.button) return;
    if (event.isPrimary) fingers.clear();
    if (touched !== picture || !touched.style.transform) [picture, pose] = [touched, WHOLE];
    fingers.set(event.pointerId, event);
    hasPinched = fingers.size > 1;
    start = { ...grip(), pose };
  }

  function move(event) {
    if (!fingers.has(event.pointerId) || !picture.isConnected) return;
    fingers.set(event.pointerId, event);
    const now = grip();
    if (pose.scale === 1 && !hasPinched) return show({ ...WHOLE, x: now.x - start.x });
    const spread = start.span ? now.span / start.span : 1;
    show(enlarged(within(start.pose.scale * spread, 1, LARGEST_SCALE), now));
  }

  function lift(event) {
    if (!fingers.has(event.pointerId)) return;
    if (!picture.isConnected) return fingers.clear();
    const now = grip();
    fingers.delete(event.pointerId);
    if (fingers.size) start = { ...grip(), pose };
    if (hasPinched) return;
    const [across, down] = [now.x - start.x, now.y - start.y];
    const isWhole = pose.scale === 1;
    if (isWhole) show(WHOLE);
    if (event.type === "pointercancel") return;
    if (isWhole && Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) {
      dialog.querySelector(across < 0 ? "#view-right" : "#view-left")?.click();
    } else if (Math.hypot(across, down) < TAP_PX) {
      const isSecond = event.timeStamp - tappedAt < DOUBLE_TAP_MS;
      tappedAt = isSecond ? -Infinity : event.timeStamp;
      if (isSecond) show(isWhole ? enlarged(DOUBLE_TAP_SCALE, now) : WHOLE);
    }
  }

  // Or Chrome takes a quick swipe for a fling, and spends the next tap on stopping it.
  const keep = (event) => event.target.closest(".stage") && event.preventDefault();
  dialog.addEventListener("touchmove", keep, { passive: false });
  dialog.addEventListener("pointerdown", press);
  dialog.addEventListener("pointermove", move);
  dialog.addEventListener("pointerup", lift);
  dialog.addEventListener("pointercancel", lift);
}
