// Plays through the page contract alone, for games too long to tap from outside.
window.autoplay = (() => {
  const STUCK_AFTER_MS = 20_000;
  const find = (selector) => document.querySelector(selector);
  const screen = () => find("main").dataset.screen;
  const canPress = () => !find("#app").inert && !find("main[data-guard]");
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };

  // The next thing that a player would tap, or null while the page is not ready for one.
  function next() {
    if (!canPress()) return null;
    const clue = find("[name=clue]");
    if (clue && !clue.value) {
      clue.value = ["lost", "home", "dream", "music"][below(4)];
      clue.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const cards = document.querySelectorAll(".card[aria-pressed=false]:not([aria-disabled])");
    return find("[data-primary]:enabled") ?? cards[below(cards.length || 1)] ?? null;
  }

  async function until(wanted, press = (control) => control.click()) {
    const seen = new Set();
    let shown = null;
    let since = 0;
    for (;;) {
      if (shown !== find("main")) [shown, since] = [find("main"), performance.now()];
      if (performance.now() - since > STUCK_AFTER_MS) throw new Error(`Stuck on ${screen()}.`);
      seen.add(screen());
      if (screen() === "error") throw new Error("The game crashed.");
      if (screen() === wanted && canPress()) return [...seen];
      const control = next();
      if (control) await press(control);
      else await new Promise((resolve) => setTimeout(resolve));
    }
  }

  // Shortens the pauses that guard against double taps, which have tests of their own.
  function hurry() {
    const wait = window.setTimeout;
    window.setTimeout = (job, ms, ...rest) => wait(job, ms === 600 || ms === 350 ? 0 : ms, ...rest);
  }

  return { until, hurry };
})();
